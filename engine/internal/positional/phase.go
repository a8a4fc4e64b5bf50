package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A Phase is a part of the game. They are in order.
type Phase int

// The phases.
const (
	Opening Phase = iota
	Middlegame
	Endgame
)

// Pieces are counted for both sides, without kings and pawns.
const (
	mostEndgamePieces  = 6
	leastOpeningPieces = 11
	lastOpeningMove    = 15
)

// PhaseOf returns the phase that a position belongs to.
func PhaseOf(pos *chess.Position) Phase {
	undeveloped := tactics.Minors(pos, chess.White)&chess.RankSquares(0) | tactics.Minors(pos, chess.Black)&chess.RankSquares(7)
	switch count := tactics.Pieces(pos).Count(); {
	case count <= mostEndgamePieces:
		return Endgame
	case count >= leastOpeningPieces && pos.MoveNumber() <= lastOpeningMove && undeveloped|pos.CastlingRights() != 0:
		return Opening
	}
	return Middlegame
}
