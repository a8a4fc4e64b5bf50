package uci

import (
	"context"

	"github.com/dchess/dchess/engine/search"
)

// start obeys go.
func (s *session) start(ctx context.Context, args []string) {
	if s.lost {
		// The other program is waiting for a move and must not hang.
		s.say("info string there is no position to search, as the last was refused\nbestmove (none)")
		return
	}
	began := s.config.Now()
	o, faults := readOrder(&s.pos, args)
	for _, fault := range faults {
		s.explain(fault)
	}
	ctx, cancel := context.WithCancel(ctx)
	t := &thought{began: began, cancel: cancel, done: make(chan struct{}), clockStarted: make(chan struct{})}
	work := func() { s.perft(ctx, o.numbers["perft"]) }
	if _, t.counting = o.numbers["perft"]; !t.counting {
		limits := s.limits(&o)
		t.plan = o.plan(s.pos.Turn(), s.settings.overheadMS)
		t.unbounded = o.infinite || limits.Depth == 0 && limits.Nodes == 0 && t.plan.Limit == 0 && o.numbers["mate"] <= 0
		work = func() { s.think(ctx, t, &o, limits) }
	}
	if s.thinking = t; !o.ponder {
		t.startClock()
	}
	go func() {
		defer close(t.done)
		work()
	}()
}

func (s *session) think(ctx context.Context, t *thought, o *order, limits search.Limits) {
	limits.Progress = func(r search.Result) bool {
		s.report(r, t.began)
		moves, _ := r.Lines[0].Score.Mate()
		found := moves > 0 && moves <= o.numbers["mate"]
		return !found && t.allowsAnotherDepth(r.Lines[0].Moves[0], s.config.Now())
	}
	result := s.search(ctx, limits)

	// The protocol wants no move before stop or ponderhit, however soon it is found.
	permitted := t.clockStarted
	if o.infinite {
		permitted = nil
	}
	select {
	case <-permitted:
	case <-ctx.Done():
	}
	s.announce(result, t.began)
}
