package review

import (
	"context"

	"github.com/dchess/dchess/engine/explain"
	"github.com/dchess/dchess/engine/game"
)

// An Explanation is a position in facts and words.
type Explanation struct {
	explain.Position
	// LastMove is the verdict on the move that led here, or nil if none did.
	LastMove *Move
	Nodes    int
	// Interrupted says that the context ended first, so what is said is hasty.
	Interrupted bool
}

// Explain describes the current position of a game, which it does not change.
func (c Coach) Explain(ctx context.Context, g *game.Game) Explanation {
	// percent of the nodes go to this position, and as many to the one before.
	const percent = 22
	r := c.newReviewer(ctx, c.ExplainNodes(), g.Start(), g.Moves())
	defer r.Close()
	last := len(r.moves)
	for ply := last; ply >= max(last-1, 0); ply-- {
		r.Search(&r.positions[ply], r.Budget*percent/100)
		r.AvoidGiveaway(&r.positions[ply])
	}
	e := Explanation{Position: explain.Describe(r.Analyser, &r.positions[last], g.Outcome())}
	if last > 0 {
		e.LastMove = &r.verdicts(last - 1)[0]
	}
	e.Nodes, e.Interrupted = r.Spent, r.Interrupted
	return e
}
