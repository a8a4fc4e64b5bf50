package api

import (
	"errors"

	"github.com/dchess/dchess/internal/problem"
)

// refuse answers with the problem that err holds. Any other error is our own
// fault, and only the log learns of it.
func (x *exchange) refuse(err error) {
	p, ok := errors.AsType[*problem.Error](err)
	if !ok {
		x.Logger.Error("request failed", "path", x.route.path, "error", err)
		p = problem.Internal.New("", "We blundered: the fault is ours, not yours. Your game is safe in its link.")
	}
	p.Locate(x.PublicURL)
	x.params.AddWarnings(p.Warnings...)
	p.Warnings = x.params.Warnings
	p.Detail += advice(p, &x.params)

	if x.streaming {
		writeEvent(x.w, "error", appendJSON(nil, p))
	}
	if x.status != 0 {
		return // part of another answer has gone already
	}

	h := x.w.Header()
	h["Cache-Control"], h["Content-Type"] = noStore, typeProblem
	if x.format == formatText {
		h["Content-Type"] = typeText
		x.body = append(append(x.body[:0], p.Detail...), '\n')
	} else {
		x.body = appendJSON(x.body[:0], p)
	}
	if x.bodyUnread {
		x.refuseAndDrain(p.Status)
	} else {
		x.send(p.Status)
	}
}
