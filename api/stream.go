package api

import "net/http"

const typeEvents = "text/event-stream"

// stream sends an answer as server-sent events: progress as the work goes, then
// the result. A goroutine of its own does the writing, so the search never waits
// for a slow reader, who just misses some of the progress.
type stream struct {
	w       http.ResponseWriter
	meter   *meter
	latest  chan any // nil until the first progress
	written chan struct{}
}

// stream returns nil unless the client asked for events.
func (out *reply) stream() *stream {
	if out.format == formatJSON && out.r.Method != http.MethodHead && acceptOf(out.r).names(typeEvents) {
		out.events = &stream{w: out.w, meter: meterOf(out.r)}
	}
	return out.events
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
	header := s.w.Header()
	header.Set("Content-Type", typeEvents)
	header.Set("Cache-Control", "no-store")
	header.Set("X-Accel-Buffering", "no") // or nginx holds the events back
	writeHeader(s.w, http.StatusOK)

	latest, written := make(chan any, 1), make(chan struct{})
	s.latest, s.written = latest, written
	go func() {
		defer close(written)
		for soFar := range latest {
			writeEvent(s.w, "progress", appendJSON(nil, soFar))
		}
	}()
}

// close gives up the search's slot, and only then waits for the reader.
func (s *stream) close() {
	if s != nil && s.latest != nil {
		s.meter.leave()
		close(s.latest)
		<-s.written
		s.latest = nil
	}
}

// finish sends the result, unless there is no room for it.
func (s *stream) finish(result []byte) error {
	if err := s.meter.holdAnswer(len(result)); err != nil {
		return err
	}
	if s.latest == nil {
		s.begin()
	}
	s.close()
	writeEvent(s.w, "result", result)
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
