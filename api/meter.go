package api

import (
	"context"
	"math"
	"net/http"
	"net/netip"
	"strconv"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/api/internal/ratelimit"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

// meter is the [service.Meter] of one request: it takes the client's tokens and
// finds a slot for the work.
type meter struct {
	*server
	header http.Header // of the answer
	client netip.Addr

	tokens int // paid so far, beyond the one for being a request
	ticket admission.Ticket
}

func (m *meter) payForRequest() error {
	if wait, ok := m.limiter.Request(m.header, m.client); !ok {
		return rateLimited(wait)
	}
	return nil
}

// Begin charges a search for each token that it may begin, and other work only for whole ones.
func (m *meter) Begin(ctx context.Context, work service.Work) error {
	cost := int(work.Cost)
	tokens := cost / ratelimit.NodesPerToken
	if work.Search != "" {
		tokens = (cost + ratelimit.NodesPerToken - 1) / ratelimit.NodesPerToken
	}
	if err := m.pay(tokens); err != nil {
		return err
	}
	return m.enter(ctx, cost)
}

// End counts the search.
func (m *meter) End(spent service.Work, cutShort bool) {
	m.meters.Search(spent.Search, int(spent.Cost), cutShort)
}

// pay takes more tokens, but never so many that a full bucket could not afford the request.
func (m *meter) pay(tokens int) error {
	tokens = min(tokens, m.Burst-1-m.tokens)
	wait, ok := m.limiter.Search(m.header, m.client, tokens*ratelimit.NodesPerToken)
	if !ok {
		// A retry pays again for what has been paid already.
		wait += int(math.Ceil(float64(m.tokens) / m.Rate))
		m.header.Set("Retry-After", strconv.Itoa(wait))
		return rateLimited(wait)
	}
	m.tokens += tokens
	return nil
}

func rateLimited(wait int) error {
	return problem.RateLimited.New("", "Steady on: this address has used up its allowance for now. Send the same request again in %d s.", wait)
}

// enter takes a slot, which the request keeps until it answers or needs another.
// Holding two at once could leave it waiting for itself.
func (m *meter) enter(ctx context.Context, nodes int) (err error) {
	m.leave()
	if m.ticket, err = m.gate.Enter(ctx, m.client, nodes); err != nil {
		m.header.Set("Retry-After", strconv.Itoa(admission.RetryAfter))
		return problem.Busy.New("", "Every board is taken just now. Send the same request again in %d s, or ask for less, such as a lower level.", admission.RetryAfter)
	}
	return nil
}

func (m *meter) leave() {
	m.ticket.Leave()
	m.ticket = admission.Ticket{}
}
