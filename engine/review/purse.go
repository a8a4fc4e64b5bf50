package review

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

type searcher interface {
	Search(ctx context.Context, pos *chess.Position, history []uint64, limits search.Limits) search.Result
}

// A purse pays for the searches of one review or explanation, and reports how far they have got.
type purse struct {
	ctx      context.Context //nolint:containedctx // A purse lasts for one call.
	searcher searcher
	progress func(done, total int)

	budget, spent int
	// glance is the price of checking a detail.
	glance      int
	done        int
	interrupted bool
}

const (
	progressSteps = 100
	leastGlance   = 300
	leastGlances  = 24
)

func (c Coach) purse(ctx context.Context, s searcher, budget int) *purse {
	return &purse{ctx: ctx, searcher: s, progress: c.Progress, budget: budget, glance: min(c.Effort.allowance().glance, budget/leastGlances)}
}

func (p *purse) left() int { return p.budget - p.spent }

// search returns the best line among moves, or if there are none, among all. pos must have a legal move.
func (p *purse) search(pos *chess.Position, history []uint64, nodes int, moves []chess.Move) search.Line {
	limits := search.Limits{Nodes: max(nodes, 1), Moves: moves}
	if nodes < leastGlance {
		limits.Depth = 1
	}
	result := p.searcher.Search(p.ctx, pos, history, limits)
	p.spent += result.Nodes
	p.interrupted = p.interrupted || result.Interrupted
	p.report(min(int(int64(p.spent)*progressSteps/int64(p.budget)), progressSteps-1))
	return result.Lines[0]
}

// share makes glances cheaper if there would not be enough for so many.
func (p *purse) share(glances int) { p.glance = max(min(p.glance, p.left()/glances), leastGlance) }

func (p *purse) affords(nodes int) bool { return !p.interrupted && nodes+chess.MaxMoves <= p.left() }

func (p *purse) report(done int) {
	if done > p.done && p.progress != nil {
		p.done = done
		p.progress(done, progressSteps)
	}
}
