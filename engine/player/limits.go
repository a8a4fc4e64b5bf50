package player

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// skill is a search, held back by a [search.Handicap].
type skill struct {
	nodes, depth    int
	whim, oversight int
}

// The AI plays by the last three. The others serve only [Limits].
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
	finishingLead  = 5 // pawns
)

func isFinishing(pos *chess.Position) bool {
	return tactics.Lead(pos, pos.Turn()) >= finishingLead || pos.ByColour(pos.Turn().Other()).Count() == 1
}

// Limits returns the search that levels 8 to 10 make in pos. The lower levels
// play as people do, which no search describes: for them it returns a weakened
// search to stand in. A level out of range is taken as the nearest one.
func Limits(pos *chess.Position, level int, seed uint32) search.Limits {
	s := skills[AtLevel(level).rung]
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
