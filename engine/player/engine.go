package player

import (
	"context"

	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// engineLevels are the searches of the levels above those of people.
var engineLevels = [MaxLevel - humanLevels]struct{ nodes, noise int }{{60_000, 26}, {200_000, 10}, {1_500_000, 0}}

const (
	// Every level has at least openingNoise for its first moves, so that games differ by seed.
	openingMoves = 6
	openingNoise = 14
	// A side that is finishingLead pawns ahead, or faces a lone king, plays without noise.
	finishingLead = 5
)

// Limits returns the search that levels 8 to 10 make, and false for the lower
// ones, which play as people do.
func (s Strength) Limits(t Turn) (search.Limits, bool) {
	if s.Elo() > 0 {
		return search.Limits{}, false
	}
	pos, level := t.Position, engineLevels[s.index-humanLevels]
	switch {
	case t.wantsLikeliest(), tactics.Lead(pos, pos.Turn()) >= finishingLead, pos.ByColour(pos.Turn().Other()).Count() == 1:
		level.noise = 0
	case pos.MoveNumber() <= openingMoves:
		level.noise = max(level.noise, openingNoise)
	}
	return search.Limits{
		Nodes: t.limitNodes(level.nodes), Moves: t.Only, Progress: t.Progress, Tables: t.Tables,
		Noise: search.Noise{Seed: uint64(t.Seed), Centipawns: level.noise},
	}, true
}

func chooseBySearch(ctx context.Context, t *Turn, limits search.Limits) Choice {
	if t.Position.CountMoves() == 1 {
		limits.Depth, limits.Nodes = 1, 1
	}
	result := search.Run(ctx, t.Position, t.History, limits)
	choice := Choice{Nodes: result.Nodes, Interrupted: result.Interrupted}
	if len(result.Lines) > 0 {
		choice.Move = result.Lines[0].Moves[0]
	}
	return choice
}
