package api

import (
	"context"
	"net/http"
	"net/netip"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/api/internal/caller"
	"github.com/dchess/dchess/api/internal/ratelimit"
	"github.com/dchess/dchess/internal/budget"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

// What one token buys, beyond the one for being a request.
const (
	nodesPerToken       = 150_000
	answerBytesPerToken = 250_000
)

// meter is the [service.Meter] of one request: it takes the caller's tokens, and
// finds a slot for the work and room for the bytes.
type meter struct {
	*server
	header http.Header // of the answer

	caller   caller.Caller
	address  netip.Addr
	wrongKey bool

	bill      ratelimit.Bill
	advance   int // the tokens paid for the work that was last begun
	ticket    admission.Ticket
	keepsSlot bool // all further work is done in the slot that it has
	memory    budget.Hold[caller.Caller]
	held      int // bytes
}

type meterKey struct{}

func meterOf(r *http.Request) *meter {
	m, _ := r.Context().Value(meterKey{}).(*meter)
	return m
}

// limitRate charges a token for being a request. One with a wrong key pays too, from its address's bucket.
func (s *server) limitRate(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m := meterOf(r)
		m.bill = s.limiter.Open(m.caller, w.Header())
		if refusal := m.pay(1); refusal != nil {
			s.refuse(w, r, refusal)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// tokensFor charges a search for each token that it begins, and other work only for whole ones.
func tokensFor(work service.Work) int {
	if work.Search != "" {
		return max((int(work.Cost)+nodesPerToken-1)/nodesPerToken, 1)
	}
	return int(work.Cost) / nodesPerToken
}

// Begin takes the most that work can cost, so that no bucket is ever overdrawn by searches.
func (m *meter) Begin(ctx context.Context, work service.Work) error {
	m.advance = tokensFor(work)
	if refusal := m.pay(m.advance); refusal != nil {
		return refusal
	}
	if err := m.enter(ctx, int(work.Cost)); err != nil {
		m.bill.Refund(m.advance)
		return err
	}
	return nil
}

// End gives back what a search did not need. One that was cut short gets nothing
// back: it held its slot for all the time there was, however few its nodes.
func (m *meter) End(spent service.Work, cutShort bool) {
	m.countSearch(spent, cutShort)
	if unused := m.advance - tokensFor(spent); unused > 0 && !cutShort {
		m.bill.Refund(unused)
	}
}

func (m *meter) pay(tokens int) *problem.Error {
	refusal := m.bill.Pay(tokens)
	if refusal == nil {
		return nil
	}
	whose := "this address"
	if refusal.Owner.IsUser() {
		whose = "this user"
	} else if refusal.Owner.Key() != "" {
		whose = "this API key"
	}
	return problem.RateLimited.New("", "Steady on: %s has used up its allowance for now. Send the same request again in %d s.", whose, refusal.RetryAfter)
}

// payForAnswer never refuses, as that would throw away work that is done.
func (m *meter) payForAnswer(bytes int) { m.bill.Owe(bytes / answerBytesPerToken) }

// enter takes a slot, which the request keeps until it answers or needs another.
// Holding two at once could leave it waiting for itself.
func (m *meter) enter(ctx context.Context, nodes int) (err error) {
	if m.keepsSlot {
		return nil
	}
	m.leave()
	if m.ticket, err = m.gate.Enter(ctx, m.caller, nodes); err != nil {
		return problem.Busy.New("", "Every board is taken just now. Send the same request again in %d s, or ask for less, such as a lower level.", admission.RetryAfter)
	}
	return nil
}

func (m *meter) leave() {
	m.ticket.Leave()
	m.ticket = admission.Ticket{}
}
