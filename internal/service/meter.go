package service

import (
	"context"
	"time"
)

// A Meter charges for work before it begins, and is told what it took. One serves one request.
type Meter interface {
	// Begin pays for the most that work can take, and waits for room to do it.
	// Its error is the request's refusal.
	Begin(ctx context.Context, work Work) error
	// End reports what the search that was last begun really took.
	End(spent Work, cutShort bool)
}

// Work is something that a request makes the server do.
type Work struct {
	// Search names the kind of search, such as "move". It is empty for other work.
	Search string
	Cost   Cost
}

// Unmetered is the Meter for a user who owns the machine.
type Unmetered struct{}

// Begin allows everything.
func (Unmetered) Begin(context.Context, Work) error { return nil }

// End does nothing.
func (Unmetered) End(Work, bool) {}

// pay is for work that is no search.
func (j *job) pay(ctx context.Context, cost Cost) error {
	return j.meter.Begin(ctx, Work{Cost: cost})
}

// searcher searches until ctx ends, and says how far it got. limit is 0, unless
// it may have only so many of the nodes that it asked for.
type searcher func(ctx context.Context, limit int) (nodes int, interrupted bool)

// search pays for a search of up to so many nodes and runs it, once there is
// room. It stops at the time limit, or when the client goes away.
func (j *job) search(ctx context.Context, kind string, nodes int, run searcher) error {
	limit := 0
	if left := max(j.MaxNodes-j.searched, 1); j.MaxNodes > 0 && nodes > left {
		nodes, limit = left, left
		j.Warn("This server searches at most %d nodes for one request, so it looked less far than it would have.", j.MaxNodes)
	}
	if err := j.meter.Begin(ctx, Work{kind, Cost(nodes)}); err != nil {
		return err
	}
	if j.deadline.IsZero() {
		j.deadline = time.Now().Add(j.SearchTimeout)
	}
	ctx, cancel := context.WithDeadline(ctx, j.deadline)
	defer cancel()
	nodes, interrupted := run(ctx, limit)
	j.searched += nodes
	j.meter.End(Work{kind, Cost(nodes)}, interrupted)
	j.Uncacheable = j.Uncacheable || interrupted
	if interrupted && ctx.Err() != nil {
		j.Warn("The search was cut short for time, so this is the best it had found by then.")
	}
	return nil
}
