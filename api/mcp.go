package api

import (
	"bytes"
	"cmp"
	"net/http"
)

// mcp hands a request to the other transport, once it is past the limits that both share.
func (s *server) mcp(w http.ResponseWriter, r *http.Request) {
	body, err := receive(w, r)
	if err == nil {
		answer := recorder{header: http.Header{}}
		s.mcpServer().Answer(&answer, r, string(body), meterOf(r))
		err = s.forward(w, r, &answer)
	}
	if err != nil {
		(&reply{server: s, w: w, r: r}).refuse(err)
	}
}

// recorder takes down an answer, so that it is sent within the same budgets as any other.
type recorder struct {
	bytes.Buffer
	header http.Header
	status int
}

func (r *recorder) Header() http.Header { return r.header }

func (r *recorder) WriteHeader(status int) { r.status = cmp.Or(r.status, status) }

func (s *server) forward(w http.ResponseWriter, r *http.Request, answer *recorder) error {
	if err := meterOf(r).holdAnswer(answer.Len()); err != nil {
		return err
	}
	w.Header().Del("Retry-After") // a tool's refusal is not the request's
	w.Header().Set("Cache-Control", "no-store")
	respond(w, r, cmp.Or(answer.status, http.StatusOK), answer.header.Get("Content-Type"), answer.Bytes())
	return nil
}
