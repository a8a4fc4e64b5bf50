package review

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// A reviewer holds a game's start and the position after each move.
type reviewer struct {
	*analysis.Analyser
	ratings   [2]int
	limits    limits
	moves     []chess.Move
	positions []analysis.Position
}

// newReviewer takes the moves as far as they are legal. It must be closed.
func (c Coach) newReviewer(ctx context.Context, budget int, start *chess.Position, moves []chess.Move) *reviewer {
	const leastProbes = 40
	r := &reviewer{ratings: c.Ratings, limits: c.Effort.limits(), Analyser: analysis.New(ctx, analysis.Options{
		Budget: budget, ProbeNodes: min(c.Effort.limits().probe, budget/leastProbes), Tables: c.Tables, Progress: c.Progress,
	})}
	r.positions, r.moves = analysis.Positions(start, moves)
	return r
}

// Each round searches the positions around some of the moves: first all, then the suspects, then the faults that have
// no obvious cause. A search flatters its choice, which it picked for its score, so the last checks the moves that a mistake rests on.
var rounds = [...]struct {
	picks  func(turn) bool
	search func(a *analysis.Analyser, p *analysis.Position, nodes int)
}{
	{func(turn) bool { return true }, (*analysis.Analyser).Search},
	{func(t turn) bool { return t.loss() >= inaccuracyLoss/2 }, (*analysis.Analyser).Search},
	{func(t turn) bool { return t.loss() >= inaccuracyLoss && !t.isObviousBlunder() }, (*analysis.Analyser).Search},
	{func(t turn) bool { return t.loss() >= mistakeLoss }, (*analysis.Analyser).CheckBest},
}

// isObviousBlunder reports whether a move allows a mate, or allows or misses the capture of a piece.
func (t turn) isObviousBlunder() bool {
	// A move that seems to miss a mate may only have a longer one.
	if t.before.MateIn() > 0 || t.after.MateIn() > 0 {
		return t.after.MateIn() > 0
	}
	c := tactics.Compare(t.line(), t.before.Best(), tactics.Horizon)
	return t.loss() > blunderLoss && c.Gap >= tactics.LeastSacrifice && (c.Lost.IsImmediate() || c.Won.IsImmediate())
}

// searchAll scores every position. Each round shares its part of the nodes evenly.
func (r *reviewer) searchAll() {
	for i, round := range rounds {
		plies := r.around(round.picks)
		for _, ply := range plies {
			round.search(r.Analyser, &r.positions[ply], r.Budget*r.limits.percents[i]/100/len(plies))
		}
		if r.Interrupted {
			return
		}
	}
	for ply := range r.moves {
		r.AvoidGiveaway(&r.positions[ply])
	}
}

// around returns the positions on either side of some moves. It goes from the last
// to the first, so that each search finds in the table what really came next.
func (r *reviewer) around(picks func(turn) bool) (plies []int) {
	for ply := len(r.moves); ply >= 0; ply-- {
		if ply < len(r.moves) && picks(r.turn(ply)) || ply > 0 && picks(r.turn(ply-1)) {
			plies = append(plies, ply)
		}
	}
	return plies
}

// A turn is one move with the positions on either side of it.
type turn struct {
	played        chess.Move
	before, after *analysis.Position
}

func (r *reviewer) turn(ply int) turn {
	return turn{r.moves[ply], &r.positions[ply], &r.positions[ply+1]}
}

func (t turn) mover() chess.Colour { return t.before.Turn() }

// score is the mover's, after the move.
func (t turn) score() search.Score { return -t.after.Score }

// best names the better move.
func (t turn) best() string { return t.before.SAN(t.before.PV[0]) }

// line returns the move and the best play after it.
func (t turn) line() tactics.Line { return t.before.Line(t.played).Then(t.after.PV...) }
