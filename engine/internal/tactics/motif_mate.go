package tactics

import "github.com/dchess/dchess/engine/chess"

func mate(l Line, ply int) (Motif, bool) {
	if !l.mates(ply) {
		return Motif{}, false
	}
	end := l.End()
	return found(Mate, ply, end.Checkers().First(), end.King(end.Turn()))
}

// backRankMate is along the king's own first rank, with its own men in the way of every step forward.
func backRankMate(l Line, ply int) (Motif, bool) {
	m, ok := mate(l, ply)
	if !ok {
		return Motif{}, false
	}
	end, checker, king := l.End(), m.Squares[0], m.Squares[1]
	home := 7 * int(end.Turn())
	exits := chess.KingAttacks(king) &^ chess.RankSquares(home)
	m.Name = BackRankMate
	return m, king.Rank() == home && checker.Rank() == home && exits&^end.ByColour(end.Turn()) == 0
}

func smotheredMate(l Line, ply int) (Motif, bool) {
	m, ok := mate(l, ply)
	m.Name = SmotheredMate
	return m, ok && chess.KingAttacks(m.Squares[1])&^l.End().ByColour(l.End().Turn()) == 0
}
