package puzzle

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

const (
	// Posing or trying takes at most so many looks.
	looks, lookNodes = 2, 30_000

	winning, nearlyLevel search.Score = 220, 90
	// tolerance is the winning chance by which two moves may differ and be as good.
	tolerance = 0.08
)

// eye makes short searches, and counts their cost.
type eye struct{ each, used int }

func newEye(maxNodes int) *eye {
	if maxNodes <= 0 {
		return &eye{each: lookNodes}
	}
	return &eye{each: min(max(maxNodes/looks, 1), lookNodes)}
}

// look returns the best line, of those that begin with one of only if any is given.
func (e *eye) look(ctx context.Context, pos *chess.Position, only ...chess.Move) search.Line {
	result := search.Run(ctx, pos, nil, search.Limits{Nodes: e.each, Moves: only})
	e.used += result.Nodes
	return result.Lines[0]
}

func asGood(score, other search.Score) bool { return score.WinChance() >= other.WinChance()-tolerance }
