package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// isCentral reports whether a square is on the files from c to f.
func isCentral(s chess.Square) bool { return s.File() >= 2 && s.File() <= 5 }

// pawnBreak is a pawn's advance against another pawn, with what it is for.
func pawnBreak(l tactics.Line) Remark {
	pos, defender := l.At(1), l.At(1).Turn()
	hit := tactics.Reach(pos, l.To(0)) & pos.Pieces(defender, chess.Pawn)
	if l.Mover(0) != chess.Pawn || l.Captures(0) || hit == 0 || l.At(0).InCheck() || tactics.Pieces(pos) == 0 {
		return Remark{}
	}
	s, later, central := hit.First(), l.Cut(near).End(), isCentral(l.To(0))
	king := pos.King(defender)
	switch opens := later.ByKind(chess.Pawn).Count() < pos.ByKind(chess.Pawn).Count() && canAttack(pos, defender.Other()); {
	case opens && central && isCentral(s) && isInCentre(pos, defender) && isInCentre(later, defender) && !canCastle(pos) && !isInCentre(later, defender.Other()):
		return says(80, "opens the centre while", owner(defender), "king is still there")
	case opens && isCastled(pos, defender) && chess.Distance(s, king) <= 3 && filesApart(l.To(0), king) <= 1:
		return says(66, "opens lines against", owner(defender), "king")
	case central && centralPawns(pos, defender)&hit != 0:
		return says(52, "strikes at", owner(defender), "centre")
	}
	return says(40, "is a pawn break against", s.String())
}

// claimsCentre is a pawn that takes up the centre in the opening, and stays there.
func claimsCentre(l tactics.Line) Remark {
	pos, side, to := l.At(1), l.At(0).Turn(), l.To(0)
	isBreak := tactics.Reach(pos, to)&pos.ByColour(side.Other()) != 0
	isLost := l.Cut(near).Loses(l.Moves[0].From()) || l.Takes(1, to)
	if PhaseOf(pos) != Opening || !centralPawns(pos, side).Has(to) || chess.RelativeRank(side, to) != 3 || l.Captures(0) || isBreak || isLost {
		return Remark{}
	}
	return says(50, "claims the centre")
}

// pushesPasser is a passed pawn that advances in the other half, and is not lost for it.
func pushesPasser(l tactics.Line) Remark {
	side, to := l.At(0).Turn(), l.To(0)
	if !passed(l.At(1), side).Has(to) || chess.RelativeRank(side, to) < 4 || l.Captures(0) || l.Takes(1, to) {
		return Remark{}
	}
	return says(12*chess.RelativeRank(side, to), "takes", owner(side), "passed pawn on to", to.String())
}

// TakesOpposition reports whether a line starts with a king's move to face the other, in a pawn ending.
func TakesOpposition(l tactics.Line) bool {
	pos := l.At(1)
	a, b := pos.King(chess.White), pos.King(chess.Black)
	return l.Mover(0) == chess.King && !l.Captures(0) && tactics.Pieces(pos) == 0 && chess.Distance(a, b) == 2 && (a.File() == b.File() || a.Rank() == b.Rank())
}
