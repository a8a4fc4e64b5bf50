package api

import (
	"cmp"
	"net/http"

	"github.com/dchess/dchess/internal/problem"
)

// These parameters are about how an answer is written, so the service never sees them.
type (
	formatParam struct {
		Format string `json:"format" want:"json, text or pgn"`
	}
	fieldsParam struct {
		Fields []string `json:"fields" want:"the names of fields, such as fen,reply"`
	}
)

// bind fills req from the query and then the body. If it cannot, it sends the
// refusal. offered is nil for a route whose answer has a type of its own.
func (s *server) bind(w http.ResponseWriter, r *http.Request, req any, offered []format) (out *reply, ok bool) {
	out = &reply{server: s, w: w, r: r}
	targets := []any{req, new(formatParam), &out.fieldsParam}
	if offered == nil {
		targets = targets[:2]
	}
	unreadable := cmp.Or(out.sent.ReadQuery(r.URL.RawQuery), out.readBody())
	if err := cmp.Or(unreadable, out.chooseFormat(offered), out.sent.Bind(targets...)); err != nil {
		out.refuse(err)
		return nil, false
	}
	return out, true
}

func (out *reply) readBody() error {
	if out.r.Method != http.MethodPost && out.r.ContentLength > 0 {
		out.warn("Ignored the body, which only a POST may have.")
	}
	body, err := receive(out.w, out.r)
	if err != nil || len(body) == 0 {
		return err
	}
	return out.sent.ReadBody(body, out.r.Header.Get("Content-Type"))
}

// refuse answers a request that has not been bound. It reads a little of it all
// the same, to learn the format that the client would like.
func (s *server) refuse(w http.ResponseWriter, r *http.Request, p *problem.Error) {
	out := &reply{server: s, w: w, r: r}
	_ = out.sent.ReadQuery(r.URL.RawQuery)
	if p.Kind != problem.Busy && r.ContentLength > 0 && int(r.ContentLength)+len(r.URL.RawQuery) <= plainBytes {
		_ = out.readBody()
	}
	_ = out.chooseFormat(nil)
	out.refuse(p)
}
