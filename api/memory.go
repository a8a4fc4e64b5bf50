package api

import (
	"context"
	"net/http"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

// A client decides how long its body takes to arrive and its answer to leave, so
// both are held against a budget. What work needs meanwhile is bounded by its slot.
const (
	// Each request takes a connection, so behind a proxy one client could take all of its.
	requestsPerCore = 1024
	bytesPerCore    = 20 << 20
	// plainBytes holds an ordinary move and its answer, which are never refused and are no work to read.
	plainBytes = 16 << 10
	// ordinaryGameBytes is 400 half-moves, which are too few to count as memory.
	ordinaryGameBytes = 2 << 10
	// parsedPerByte is what a byte of densely annotated moves becomes.
	parsedPerByte = 24
	// Past hugeBytes that could be a client's whole budget, though it seldom is. Such
	// a request keeps its slot to the end instead, so only a few exist at once.
	hugeBytes = 160 << 10
)

// reserveMemory counts the request, and frees all that it holds at the end.
func (s *server) reserveMemory(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m := meterOf(r)
		many := m.caller.Key() != "" && !m.caller.IsUser() || m.caller.Key() == "" && s.clients.Trusts(m.address)
		m.memory = s.bytes.For(m.caller, many)
		place := s.requests.For(m.caller, many)
		defer func() {
			m.leave()
			m.memory.Release()
			place.Release()
		}()
		if !place.Resize(1) {
			w.Header().Set("Connection", "close")
			s.refuse(w, r, noRoom())
			return
		}
		next.ServeHTTP(w, r)
	})
}

// hold finds room for so many more bytes, until the request ends.
func (m *meter) hold(bytes int) error {
	if !m.memory.Resize(m.held + bytes) {
		return noRoom()
	}
	m.held += bytes
	return nil
}

// holdAnswer finds room for an answer that is sure to be sent, and pays for it.
func (m *meter) holdAnswer(bytes int) error {
	err := m.hold(bytes)
	if err == nil {
		m.payForAnswer(bytes)
	}
	return err
}

// prepareToRead finds the time to read so many bytes of input, and room for the
// game that they become, which lasts through any wait for a search.
func (m *meter) prepareToRead(ctx context.Context, size int) error {
	if size > ordinaryGameBytes && size <= hugeBytes {
		if err := m.hold(size * parsedPerByte); err != nil {
			return err
		}
	}
	if size <= plainBytes {
		return nil
	}
	// A large PGN takes as long as a search, so it waits its turn like one.
	err := m.Begin(ctx, service.Work{Cost: service.CostOfReading(size)})
	m.keepsSlot = size > hugeBytes
	return err
}

func noRoom() *problem.Error {
	return problem.Busy.New("", "Too many requests, or too large ones, are under way just now. Let any of yours finish, and send this one again in %d s.", admission.RetryAfter)
}
