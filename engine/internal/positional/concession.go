package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// Concession is what the first move of a line gives up by itself, where the line shows the cost and the other has none.
func Concession(l, other tactics.Line) Remark {
	for _, find := range [...]func(tactics.Line) string{hole, lostTime} {
		if words := find(l); words != "" && find(other) == "" {
			return Remark{Line: l.Cut(1), Words: words, Worth: 50}
		}
	}
	return Remark{}
}

// guardable returns the squares that a side's pawns guard, or could by advancing.
func guardable(pos *chess.Position, side chess.Colour) chess.Bitboard {
	pawns := pos.Pieces(side, chess.Pawn)
	return chess.PawnAttacks(side, pawns|pawns.FrontSpan(side))
}

// hole is a square that no pawn can guard after the first move, and that a knight or bishop goes on to take.
func hole(l tactics.Line) string {
	side := l.At(0).Turn()
	fresh := guardable(l.At(0), side) &^ guardable(l.At(1), side)
	for ply := 1; ply < min(l.Len(), far+1) && PhaseOf(l.At(0)) != Endgame; ply += 2 {
		s, kind := l.To(ply), l.Mover(ply)
		if fresh.Has(s) && tactics.Pawns(kind) == tactics.Pawns(chess.Knight) && chess.RelativeRank(side, s) <= 4 && !l.Captures(ply) {
			return "leaves a hole on " + s.String() + " for " + tactics.Side(side.Other()) + "'s " + kind.String()
		}
	}
	return ""
}

// lostTime is a piece that soon goes back to where it came from, with nothing to show for it.
func lostTime(l tactics.Line) string {
	if l.Captures(0) || l.Mover(0) == chess.King {
		return ""
	}
	for ply := 2; ply < min(l.Len(), near); ply += 2 {
		if l.Moves[ply].From() == l.To(0) {
			if l.To(ply) != l.Moves[0].From() || l.Captures(ply) {
				break
			}
			return "loses time, as the " + l.Mover(0).String() + " soon goes back to " + l.To(ply).String()
		}
	}
	return ""
}
