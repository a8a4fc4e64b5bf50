package api

import (
	"cmp"
	"net/http"
	"sync"

	"github.com/dchess/dchess/internal/mcp"
	"github.com/dchess/dchess/internal/problem"
)

// mcpRoute hands requests to the other door, once they are past the limits that both share.
func mcpRoute() route {
	var once sync.Once // so that a server which no agent calls starts no slower
	var door *mcp.Server
	return route{path: "/mcp", post: true, answer: func(x *exchange) error {
		if x.r.Method != http.MethodPost {
			x.w.Header().Set("Allow", "POST, OPTIONS")
			return problem.MethodNotAllowed.New("", "/mcp is for a client of the Model Context Protocol, and takes only POST. /llms.txt says more.")
		}
		body, err := x.receiveBody()
		if err == nil {
			err = x.prepareToRead(len(body))
		}
		if err != nil {
			return err
		}
		once.Do(func() { door = mcp.New(&x.service, x.Version, x.Logger) })
		answer := recorder{x: x, header: http.Header{}}
		door.Answer(&answer, x.r, body, &x.meter)
		return answer.send()
	}}
}

// recorder takes down an answer, so that it is sent within the same budgets as any other.
type recorder struct {
	x      *exchange
	header http.Header
	status int
}

func (r *recorder) Header() http.Header { return r.header }

func (r *recorder) WriteHeader(status int) { r.status = cmp.Or(r.status, status) }

func (r *recorder) Write(data []byte) (int, error) {
	r.x.body = append(r.x.body, data...)
	return len(data), nil
}

func (r *recorder) send() error {
	x := r.x
	if x.momentary = true; cmp.Or(r.status, http.StatusOK) == http.StatusOK {
		return x.succeed(r.header["Content-Type"])
	}
	if err := x.holdAnswer(); err != nil {
		return err
	}
	x.w.Header()["Content-Type"], x.w.Header()["Cache-Control"] = r.header["Content-Type"], noStore
	x.send(r.status)
	return nil
}
