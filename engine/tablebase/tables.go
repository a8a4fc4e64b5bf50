package tablebase

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/endgame"
)

// Tables answers from the built-in tables. A nil *Tables is ready for use, by
// any number of goroutines.
type Tables struct{}

// MaxMen returns the most men, kings included, of any table.
func (t *Tables) MaxMen() int { return MaxMen }

// Probe is [Probe].
func (t *Tables) Probe(pos *chess.Position) (Result, bool) { return Probe(pos) }

// Solve is [Solve].
func (t *Tables) Solve(pos *chess.Position) (Verdict, bool) { return Solve(pos) }

// BestMoves is [BestMoves].
func (t *Tables) BestMoves(pos *chess.Position, history []uint64, moves []chess.Move) []chess.Move {
	return BestMoves(pos, history, moves)
}

// Line is [Line].
func (t *Tables) Line(pos *chess.Position, moves []chess.Move) []chess.Move { return Line(pos, moves) }

// Drawn is [endgame.Drawn].
func Drawn(pos *chess.Position, leader chess.Colour) bool { return endgame.Drawn(pos, leader) }
