// Package player is the AI at ten levels of strength.
package player

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/eval"
	"github.com/dchess/dchess/engine/search"
)

// MaxLevel is full strength. The weakest level is 1.
const MaxLevel = 10

// skill is what a level can do. The weak ones see little and overlook things,
// but judge what they see as well as the strong, so their moves look natural.
type skill struct {
	nodes, depth    int
	whim, oversight int
}

var skills = [MaxLevel]skill{
	{nodes: 100, depth: 1, whim: 210, oversight: 90},
	{nodes: 200, depth: 1, whim: 135, oversight: 40},
	{nodes: 500, depth: 2, whim: 100, oversight: 8},
	{nodes: 2500, depth: 3, whim: 75},
	{nodes: 3500, depth: 6, whim: 70},
	{nodes: 6000, whim: 58},
	{nodes: 18_000, whim: 40},
	{nodes: 60_000, whim: 26},
	{nodes: 200_000, whim: 10},
	{nodes: 1_500_000},
}

// Every level has at least openingWhim for its first moves, so that games differ by seed.
const (
	openingMoves = 6
	openingWhim  = 14
)

// From finishingLevel, a side that is far ahead or faces a lone king stops
// making mistakes and gets on with it.
const (
	finishingLevel = 4
	finishingLead  = 450 // centipawns
)

func isFinishing(pos *chess.Position) bool {
	return eval.MaterialLead(pos, pos.Turn()) >= finishingLead || pos.ByColour(pos.Turn().Other()).Count() == 1
}

func skillAt(level int) skill { return skills[min(max(level, 1), MaxLevel)-1] }

// Nodes returns the positions that a level may look at for one move: a measure of its cost.
func Nodes(level int) int { return skillAt(level).nodes }

// Limits returns the search that a level makes in pos. A level out of range
// is taken as the nearest one.
func Limits(pos *chess.Position, level int, seed uint32) search.Limits {
	s := skillAt(level)
	if pos.MoveNumber() <= openingMoves {
		s.whim = max(s.whim, openingWhim)
	}
	if level >= finishingLevel && isFinishing(pos) {
		s.whim, s.depth = 0, 0
	}
	return search.Limits{
		Nodes: s.nodes, Depth: s.depth,
		Handicap: search.Handicap{Seed: uint64(seed), Whim: s.whim, Oversight: s.oversight},
	}
}

// Choice is the AI's move.
type Choice struct {
	// Move is [chess.NoMove] only if there is no legal move.
	Move  chess.Move
	Nodes int
	// Interrupted says that the context ended first, so Move is the best found so far.
	Interrupted bool
}

// Choose picks a move. Unless it is interrupted, the same arguments give the
// same move. history holds the hashes of the game's earlier positions, oldest first.
func Choose(ctx context.Context, pos *chess.Position, history []uint64, level int, seed uint32) Choice {
	limits := Limits(pos, level, seed)
	if pos.CountMoves() == 1 {
		limits.Depth, limits.Nodes = 1, 1
	}
	result := search.Run(ctx, pos, history, limits)
	choice := Choice{Nodes: result.Nodes, Interrupted: result.Interrupted}
	if len(result.Lines) > 0 {
		choice.Move = result.Lines[0].Moves[0]
	}
	return choice
}
