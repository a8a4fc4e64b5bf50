package uci

import (
	"context"

	"github.com/dchess/dchess/engine/search"
)

// start obeys go.
func (s *session) start(ctx context.Context, args []string) {
	if s.noPosition {
		// The other program is waiting for a move and must not hang.
		s.send("info string there is no position to search, as the last was refused\nbestmove (none)")
		return
	}
	began := s.config.Now()
	g, errs := parseGo(&s.pos, args)
	for _, err := range errs {
		s.sendError(err)
	}
	ctx, cancel := context.WithCancel(ctx)
	job := &searchJob{began: began, cancel: cancel, done: make(chan struct{}), clockStarted: make(chan struct{})}
	work := func() { s.perft(ctx, g.numbers["perft"]) }
	if _, job.isPerft = g.numbers["perft"]; !job.isPerft {
		limits := s.limits(&g)
		job.plan = g.plan(s.pos.Turn(), s.settings.overheadMS)
		job.unbounded = g.infinite || limits.Depth == 0 && limits.Nodes == 0 && job.plan.Limit == 0 && g.numbers["mate"] <= 0
		work = func() { s.runSearch(ctx, job, &g, limits) }
	}
	if s.job = job; !g.ponder {
		job.startClock()
	}
	go func() {
		defer close(job.done)
		work()
	}()
}

func (s *session) runSearch(ctx context.Context, job *searchJob, g *goCommand, limits search.Limits) {
	limits.Progress = func(r search.Result) bool {
		s.sendInfo(r, job.began)
		moves, _ := r.Lines[0].Score.Mate()
		found := moves > 0 && moves <= g.numbers["mate"]
		return !found && job.allowsAnotherDepth(r.Lines[0].Moves[0], s.config.Now())
	}
	result := s.search(ctx, limits)

	// The protocol wants no move before stop or ponderhit, however soon it is found.
	permitted := job.clockStarted
	if g.infinite {
		permitted = nil
	}
	select {
	case <-permitted:
	case <-ctx.Done():
	}
	s.sendBestMove(result, job.began)
}
