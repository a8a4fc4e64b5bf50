package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// guardable returns the squares that a side's pawns guard, or could by advancing.
func guardable(pos *chess.Position, side chess.Colour) chess.Bitboard {
	pawns := pos.Pieces(side, chess.Pawn)
	return chess.PawnAttacks(side, pawns|pawns.FrontSpan(side))
}

// Hole is a central square that no pawn can guard after the first move of a line, and that a knight
// soon takes, as it does not in the other line.
func Hole(l, other tactics.Line) Remark {
	const soon = 4
	side := l.At(0).Turn()
	fresh := guardable(l.At(0), side) &^ guardable(l.At(1), side)
	for ply := 1; ply < min(l.Len(), soon) && PhaseOf(l.At(0)) != Endgame; ply += 2 {
		s := l.To(ply)
		if fresh.Has(s) && l.Mover(ply) == chess.Knight && fromCentre(s) <= 1 && !l.Captures(ply) && !other.Plays(l.Moves[ply]) {
			return Remark{Line: l.Cut(1), Words: "leaves a hole on " + s.String() + " for " + tactics.Side(side.Other()) + "'s knight", Worth: 60}
		}
	}
	return Remark{}
}

// LostTime is a piece that goes straight back to where it came from, which gives the other side a free move.
func LostTime(l tactics.Line) Remark {
	if l.Len() < 3 || l.Captures(0) || l.Captures(1) || l.Mover(0) == chess.King || l.Moves[2].From() != l.To(0) || l.To(2) != l.Moves[0].From() {
		return Remark{}
	}
	return Remark{Line: l.Cut(1), Words: "loses time, as after " + l.SAN(1) + " the " + l.Mover(0).String() + " goes back to " + l.To(2).String(), Worth: 45}
}
