package api

import (
	"strconv"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/api/internal/caller"
	"github.com/dchess/dchess/internal/budget"
	"github.com/dchess/dchess/internal/problem"
)

// A client decides how long its body takes to arrive and its answer to leave, so
// both are held against a budget. What work needs meanwhile is bounded by its slot.
const (
	// Each request takes a connection, so behind a proxy one client could take all of its.
	requestsPerCore = 1024
	bytesPerCore    = 20 << 20
	// plainBytes holds an ordinary move and its answer, which are never refused.
	plainBytes = 16 << 10
)

func newByteBudget(total int) *budget.Budget[caller.Caller] {
	return budget.New[caller.Caller](total, plainBytes)
}

// openHolds starts counting the request, and the buffer that it inherited.
func (x *exchange) openHolds() error {
	who := x.meter.caller
	many := who.Key() != "" && !who.IsUser() || who.Key() == "" && x.clients.Trusts(x.client)
	x.place, x.held = x.requests.For(who, many), x.bytes.For(who, many)
	x.hold(0)
	if !x.place.Resize(1) {
		x.bodyUnread = x.r.ContentLength != 0
		return x.noRoom()
	}
	return nil
}

// hold reports whether there is room for so much input, and for x.body. Before
// it says no, it gives up what a small x.body has to spare.
func (x *exchange) hold(input int) bool {
	if x.held.Resize(input + cap(x.body)) {
		return true
	}
	if len(x.body) > plainBytes {
		return false
	}
	x.body = append(make([]byte, 0, len(x.body)), x.body...)
	return x.held.Resize(input + cap(x.body))
}

// holdInput finds room for so many bytes of input, until the request ends.
func (x *exchange) holdInput(size int) error {
	if !x.hold(size) {
		return x.noRoom()
	}
	x.input = size
	return nil
}

// holdAnswer finds room for x.body while it is sent. If there is none, it drops it.
func (x *exchange) holdAnswer() error {
	if x.hold(x.input) {
		return nil
	}
	x.body = nil
	x.w.Header().Del("Content-Disposition")
	return x.noRoom()
}

func (x *exchange) noRoom() error {
	x.w.Header().Set("Retry-After", strconv.Itoa(admission.RetryAfter))
	return problem.Busy.New("", "Too many requests, or too large ones, are under way just now. Let any of yours finish, and send this one again in %d s.", admission.RetryAfter)
}
