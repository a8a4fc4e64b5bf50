package puzzle

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

const (
	// Setting a puzzle or trying a move takes at most so many searches.
	searches, searchNodes = 2, 30_000

	// A task says "win" only of a decisive score. A move is given the benefit of the
	// doubt from winning up, and is said to lose the win only from worse down, since
	// a deep win can look level.
	decisive, winning, worse search.Score = 220, 160, -50
	// tolerance is the winning chance by which two moves may differ and be as good.
	tolerance = 0.08
)

// budget makes short searches, and counts their nodes.
type budget struct{ each, used int }

func newBudget(maxNodes int) *budget {
	if maxNodes <= 0 {
		return &budget{each: searchNodes}
	}
	return &budget{each: min(max(maxNodes/searches, 1), searchNodes)}
}

func (b *budget) left() int { return searches*b.each - b.used }

func (b *budget) run(ctx context.Context, pos *chess.Position, limits search.Limits) search.Result {
	limits.Nodes = b.each
	result := search.Run(ctx, pos, nil, limits)
	b.used += result.Nodes
	return result
}

// bestLine returns the best line, of those that begin with one of only if any is given.
func (b *budget) bestLine(ctx context.Context, pos *chess.Position, only ...chess.Move) search.Line {
	return b.run(ctx, pos, search.Limits{Moves: only}).Lines[0]
}

// proveMate returns the line by which m forces mate in so many moves. If there
// is none, sure says that every line was tried.
func (b *budget) proveMate(ctx context.Context, pos *chess.Position, m chess.Move, moves int) (line []chess.Move, sure bool) {
	result := b.run(ctx, pos, search.Limits{Moves: []chess.Move{m}, Mate: moves, Depth: 1})
	best := result.Lines[0]
	if mateIn, _ := best.Score.Mate(); mateIn > 0 && mateIn <= moves && justWon(pos.After(best.Moves...)) {
		return best.Moves, true
	}
	return nil, result.Nodes < b.each
}

func asGood(score, other search.Score) bool { return score.WinChance() >= other.WinChance()-tolerance }
