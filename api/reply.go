package api

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

const (
	// JSON names its charset for Windows PowerShell, which otherwise reads Latin-1.
	typeJSON    = "application/json; charset=utf-8"
	typeProblem = "application/problem+json"
	typeText    = "text/plain; charset=utf-8"
	typePGN     = "application/x-chess-pgn; charset=utf-8"

	// warningHeader carries the warnings of an answer that has no place for them: PGN and pictures.
	warningHeader = "Dchess-Warning"
)

// reply writes the service's answer or refusal in the form that the request asked for.
type reply struct {
	*server
	w http.ResponseWriter
	r *http.Request

	sent params.Values
	fieldsParam
	format format
	events *stream // if they were asked for
}

func (out *reply) warn(warning string) { out.sent.Warnings = append(out.sent.Warnings, warning) }

// answerRoom saves an ordinary answer from being allocated.
var answerRoom = sync.Pool{New: func() any { return new([plainBytes]byte) }}

func (out *reply) send(answer service.Answer, err error) {
	if err == nil {
		err = out.encode(answer)
	}
	if err != nil {
		out.refuse(err)
	}
}

func (out *reply) encode(answer service.Answer) error {
	if out.format != formatJSON && out.Fields != nil {
		out.warn("Ignored fields, which only a JSON answer has.")
	}
	notes := answer.Noted()
	notes.Prepend(out.sent.Warnings)
	if picture, ok := answer.(*service.Picture); ok {
		// An SVG that is opened by itself is a document, which needs no rights at all.
		if strings.HasPrefix(picture.MediaType, "image/svg") {
			out.w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
		}
		return out.writeFile(picture.MediaType, picture.Data, notes)
	}
	if readable, ok := answer.(service.Readable); ok && out.format == formatText {
		return out.write(out.w, out.r, typeText, []byte(readable.Text()), notes.Uncacheable)
	}
	if game, ok := answer.(interface{ AppendPGN([]byte) []byte }); ok && out.format == formatPGN {
		out.w.Header().Set("Content-Disposition", `inline; filename="game.pgn"`)
		return out.writeFile(typePGN, game.AppendPGN(nil), notes)
	}
	if out.events != nil {
		return out.events.finish(appendFields(nil, answer, out.Fields))
	}
	room, _ := answerRoom.Get().(*[plainBytes]byte)
	defer answerRoom.Put(room)
	return out.write(out.w, out.r, typeJSON, appendFields(room[:0], answer, out.Fields), notes.Uncacheable)
}

func (out *reply) writeFile(contentType string, file []byte, notes *service.Notes) error {
	// Proxies refuse an answer whose headers pass a few kilobytes.
	const maxWarnings, maxLength = 5, 300
	for _, warning := range notes.Warnings[:min(len(notes.Warnings), maxWarnings)] {
		quoted := strconv.QuoteToASCII(warning)
		for runes := []rune(warning); len(quoted) > maxLength; quoted = strconv.QuoteToASCII(string(runes) + "...") {
			runes = runes[:len(runes)*3/4]
		}
		out.w.Header().Add(warningHeader, quoted)
	}
	return out.write(out.w, out.r, contentType, file, notes.Uncacheable)
}

// refuse answers with the problem that err holds. Any other error is our own fault.
func (out *reply) refuse(err error) {
	p, ok := errors.AsType[*problem.Error](err)
	if !ok {
		p = out.internalError(out.r, err)
	}
	notes := service.Notes{Warnings: p.Warnings}
	notes.Prepend(out.sent.Warnings)
	p.Warnings, p.Detail = notes.Warnings, p.Detail+advice(p, &out.sent)
	p.Locate(out.PublicURL)

	out.events.close()
	header := out.w.Header()
	header.Set("Cache-Control", "no-store")
	header.Del("Content-Disposition")
	if p.Kind == problem.Busy {
		header.Set("Retry-After", strconv.Itoa(admission.RetryAfter))
	}
	switch {
	case header.Get("Content-Type") == typeEvents: // the stream has begun
		writeEvent(out.w, "error", appendJSON(nil, p))
	case out.format == formatText:
		respond(out.w, out.r, p.Status, typeText, []byte(notes.WarningLines()+p.Detail+"\n"))
	default:
		respond(out.w, out.r, p.Status, typeProblem, appendJSON(nil, p))
	}
}
