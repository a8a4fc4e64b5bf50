package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// greaterDanger returns how much less safe the mover's king is late in one line than in the other.
func greaterDanger(l, other tactics.Line) int {
	side := l.At(0).Turn()
	return kingDanger(l.Trim(2, far).End(), side) - kingDanger(other.Trim(2, far).End(), side)
}

// weakensKing is a pawn that leaves the king's shelter, where the other side soon bears on the king and has the pieces to attack it.
func weakensKing(l, other tactics.Line) Remark {
	pos, later, side, from := l.At(0), l.Cut(near).End(), l.At(0).Turn(), l.Moves[0].From()
	king := pos.King(side)
	shelters := chess.Distance(king, from) <= 2 && filesApart(king, from) <= 1 && (isCastled(pos, side) || from.File() == 5)
	if l.Mover(0) != chess.Pawn || !shelters || !canAttack(later, side.Other()) || attackers(l.At(1), side)|attackers(later, side) == 0 || other.Cut(near).Plays(l.Moves[0]) {
		return Remark{}
	}
	return says(min(24+greaterDanger(l, other)/2, 44), "weakens the shelter of", owner(side), "king").about(king)
}

// opensFile is a piece that takes the last pawn off a file to its own king, for a rook that soon goes there.
func opensFile(l, other tactics.Line) Remark {
	side, s, later := l.At(0).Turn(), l.To(0), l.Cut(far).End()
	file := chess.FileSquares(s.File())
	if l.At(0).Captured(l.Moves[0]) != chess.Pawn || l.Mover(0) == chess.Pawn || l.At(2).Pieces(side.Other(), chess.Pawn)&file != 0 || other.Takes(0, s) {
		return Remark{}
	}
	if !canAttack(l.Cut(near).End(), side.Other()) || filesApart(s, later.King(side)) > 1 || later.Pieces(side.Other(), chess.Rook)&file == 0 {
		return Remark{}
	}
	return says(50, "opens the", fileName(s), "towards", owner(side), "own king").about(l.At(0).King(side))
}

// exposesKing is a king that steps nearer to the centre than it need, and is in more danger for it.
func exposesKing(l, other tactics.Line) Remark {
	side := l.At(0).Turn()
	if l.Mover(0) != chess.King || other.Mover(0) != chess.King || l.Moves[0].IsCastle() || fromCentre(l.To(0)) >= fromCentre(other.To(0)) || greaterDanger(l, other) <= 0 {
		return Remark{}
	}
	return says(50, "leaves", owner(side), "king more exposed").about(l.To(0))
}
