package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// outpost is a knight that makes for a central square in the other half, which a pawn guards and none drives it from.
func outpost(l tactics.Line) Remark {
	if l.Len() < 4 || l.Mover(0) != chess.Knight || l.Moves[2].From() != l.To(0) || l.Takes(1, l.To(0)) || l.Captures(2) {
		return Remark{}
	}
	side, s, pos := l.At(0).Turn(), l.To(2), l.At(3)
	isGuarded := tactics.Bearing(pos, side, s)&pos.ByKind(chess.Pawn) != 0
	if !isGuarded || !l.Cut(near+1).End().Pieces(side, chess.Knight).Has(s) || chess.RelativeRank(side, s) < 4 || !isCentral(s) {
		return Remark{}
	}
	return says(30, "heads for a strong post on", s.String())
}

// isCentral reports whether a square is on the files from c to f.
func isCentral(s chess.Square) bool { return s.File() >= 2 && s.File() <= 5 }

// pawnBreak is a pawn's advance against another pawn, with what it is for.
func pawnBreak(l tactics.Line) Remark {
	pos, defender := l.At(1), l.At(1).Turn()
	hit := tactics.Reach(pos, l.To(0)) & pos.Pieces(defender, chess.Pawn)
	if l.Mover(0) != chess.Pawn || l.Captures(0) || hit == 0 || l.At(0).InCheck() {
		return Remark{}
	}
	s, later, central := hit.First(), l.Cut(near).End(), isCentral(l.To(0))
	king := pos.King(defender)
	switch opens := later.ByKind(chess.Pawn).Count() < pos.ByKind(chess.Pawn).Count() && canAttack(pos, defender.Other()); {
	case opens && central && isInCentre(pos, defender) && isInCentre(later, defender) && !canCastle(pos) && !isInCentre(later, defender.Other()):
		return says(80, "opens the centre while", owner(defender), "king is still there")
	case opens && isCastled(pos, defender) && chess.Distance(s, king) <= 3 && filesApart(s, king) <= 2 && filesApart(l.To(0), king) <= 1:
		return says(56, "opens lines against", owner(defender), "king")
	case central && centralPawns(pos, defender)&hit != 0:
		return says(60, "strikes at", owner(defender), "centre")
	}
	return says(46, "is a pawn break against", s.String())
}

// gainsSpace is a pawn that takes up the centre in the opening, or goes past the middle of the board to cramp the other side.
func gainsSpace(l tactics.Line) Remark {
	pos, side, to := l.At(1), l.At(0).Turn(), l.To(0)
	isBreak := tactics.Reach(pos, to)&pos.ByColour(side.Other()) != 0
	switch rank := chess.RelativeRank(side, to); {
	case l.Mover(0) != chess.Pawn || l.Captures(0) || isBreak || l.Cut(near).Loses(l.Moves[0].From()) || l.Takes(1, to) || PhaseOf(pos) == Endgame:
	case rank == 3 && PhaseOf(pos) == Opening && centralPawns(pos, side).Has(to):
		return says(40, "claims the centre")
	case rank >= 4 && isCentral(to) && !passed(pos, side).Has(to):
		return says(15*rank-12, "gains space and cramps", tactics.Side(side.Other()))
	}
	return Remark{}
}

// pushesPasser is a passed pawn that advances in the other half, or in an ending up to it, and is not lost for it.
func pushesPasser(l tactics.Line) Remark {
	side, to, least := l.At(0).Turn(), l.To(0), 4
	if PhaseOf(l.At(0)) == Endgame {
		least = 3
	}
	if !passed(l.At(1), side).Has(to) || chess.RelativeRank(side, to) < least || l.Captures(0) || l.Takes(1, to) {
		return Remark{}
	}
	return says(15*chess.RelativeRank(side, to), "takes", owner(side), "passed pawn on to", to.String())
}

// TakesOpposition reports whether a line starts with a king's move to face the other, in a pawn ending.
func TakesOpposition(l tactics.Line) bool {
	pos := l.At(1)
	a, b := pos.King(chess.White), pos.King(chess.Black)
	return l.Mover(0) == chess.King && !l.Captures(0) && tactics.Pieces(pos) == 0 && chess.Distance(a, b) == 2 && (a.File() == b.File() || a.Rank() == b.Rank())
}

func opposition(l tactics.Line) Remark {
	if !TakesOpposition(l) {
		return Remark{}
	}
	return says(60, "takes the opposition")
}
