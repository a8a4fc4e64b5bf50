package api

import (
	"net/http"

	"github.com/dchess/dchess/internal/service"
)

const eventStream = "text/event-stream"

// stream sends an answer as server-sent events: progress as the work goes, then
// the result. A goroutine of its own does the writing, so the search never waits
// for a slow reader, who just misses some of the progress.
type stream struct {
	x       *exchange
	latest  chan any // nil until the first progress
	written chan struct{}
}

// stream returns nil unless the client asked for events.
func (x *exchange) stream() *stream {
	if x.format != formatJSON || x.r.Method == http.MethodHead || !x.accepts(eventStream) {
		return nil
	}
	return &stream{x: x}
}

// progress sends soFar, unless later progress overtakes it.
func (s *stream) progress(soFar any) {
	if s.latest == nil {
		s.begin()
	}
	select {
	case <-s.latest:
	default:
	}
	s.latest <- soFar
}

// begin waits for the first progress, so that a request that is refused gets its own status.
func (s *stream) begin() {
	w := s.x.w
	h := w.Header()
	h["Content-Type"], h["Cache-Control"], h["Vary"], h["X-Content-Type-Options"] = []string{eventStream}, noStore, vary, noSniff
	h.Set("X-Accel-Buffering", "no") // or nginx holds the events back
	s.x.status, s.x.streaming = http.StatusOK, true
	w.WriteHeader(http.StatusOK)

	latest, written := make(chan any, 1), make(chan struct{})
	s.latest, s.written = latest, written
	go func() {
		defer close(written)
		for soFar := range latest {
			writeEvent(w, "progress", appendJSON(nil, soFar))
		}
	}()
}

// close gives up the search's slot, and only then waits for the reader.
func (s *stream) close() {
	if s.latest != nil {
		s.x.meter.leave()
		close(s.latest)
		<-s.written
		s.latest = nil
	}
}

// finish sends the result. On a nil stream it is the ordinary answer.
func (s *stream) finish(x *exchange, answer service.Readable, err error) error {
	if s == nil || err != nil {
		return x.reply(answer, err)
	}
	x.adopt(answer)
	x.encodeJSON(answer)
	if err := x.holdAnswer(); err != nil {
		return err
	}
	x.meter.payForAnswer(len(x.body))
	if s.latest == nil {
		s.begin()
	}
	s.close()
	writeEvent(x.w, "result", x.body)
	return nil
}

// writeEvent takes one line of JSON. It fails only if the client has gone, which
// ends the search too, or on a platform that sends everything at the end.
func writeEvent(w http.ResponseWriter, name string, line []byte) {
	for _, part := range [][]byte{[]byte("event: " + name + "\ndata: "), line, {'\n'}} {
		_, _ = w.Write(part)
	}
	_ = http.NewResponseController(w).Flush()
}
