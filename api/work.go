package api

import (
	"context"
	"math"
	"strconv"
	"time"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/api/internal/problem"
	"github.com/dchess/dchess/api/internal/ratelimit"
)

// Work of every sort is priced in search nodes, of which a core does about this many a millisecond.
const nodesPerMillisecond = 2_000

// spending is what a request has used so far, beyond being a request.
type spending struct {
	tokens   int
	ticket   admission.Ticket
	deadline time.Time // for all its searching; zero until that begins
}

func (x *exchange) payForRequest() error {
	if x.route.free {
		return nil
	}
	if wait, ok := x.limiter.Request(x.w.Header(), x.client); !ok {
		return rateLimited(wait)
	}
	return nil
}

// pay takes more tokens, but never so many that a full bucket could not afford the request.
func (x *exchange) pay(tokens int) error {
	tokens = min(tokens, x.Burst-1-x.spent.tokens)
	wait, ok := x.limiter.Search(x.w.Header(), x.client, tokens*ratelimit.NodesPerToken)
	if !ok {
		// A retry pays again for what has been paid already.
		wait += int(math.Ceil(float64(x.spent.tokens) / x.Rate))
		x.w.Header().Set("Retry-After", strconv.Itoa(wait))
		return rateLimited(wait)
	}
	x.spent.tokens += tokens
	return nil
}

func rateLimited(wait int) error {
	return problem.RateLimited.New("", "Steady on: this address has used up its allowance for now. Send the same request again in %d s.", wait)
}

// labour pays for work that costs as much as so many nodes, and waits for room to do it.
func (x *exchange) labour(nodes int) error {
	if err := x.pay(nodes / ratelimit.NodesPerToken); err != nil {
		return err
	}
	return x.enter(nodes)
}

// enter takes a slot, which the request keeps until it answers or needs another.
// Holding two at once could leave it waiting for itself.
func (x *exchange) enter(nodes int) (err error) {
	x.leave()
	if x.spent.ticket, err = x.gate.Enter(x.r.Context(), x.client, nodes); err != nil {
		x.w.Header().Set("Retry-After", strconv.Itoa(admission.RetryAfter))
		return problem.Busy.New("", "Every board is taken just now. Send the same request again in %d s, or ask for less, such as a lower level.", admission.RetryAfter)
	}
	return nil
}

func (x *exchange) leave() {
	x.spent.ticket.Leave()
	x.spent.ticket = admission.Ticket{}
}

// searcher runs a search until ctx ends, and says how far it got.
type searcher func(ctx context.Context) (nodes int, interrupted bool)

// search pays for a search of up to budget nodes and runs it, once there is
// room. It stops at the time limit, or when the client goes away.
func (x *exchange) search(kind string, budget int, run searcher) error {
	if err := x.pay((budget + ratelimit.NodesPerToken - 1) / ratelimit.NodesPerToken); err != nil {
		return err
	}
	if err := x.enter(budget); err != nil {
		return err
	}
	if x.spent.deadline.IsZero() {
		x.spent.deadline = time.Now().Add(x.searchTimeout)
	}
	ctx, cancel := context.WithDeadline(x.r.Context(), x.spent.deadline)
	defer cancel()
	nodes, interrupted := run(ctx)
	x.meters.Search(kind, nodes, interrupted)
	x.momentary = x.momentary || interrupted
	if interrupted && ctx.Err() != nil {
		x.params.Warn("The search was cut short for time, so this is the best it had found by then.")
	}
	return nil
}
