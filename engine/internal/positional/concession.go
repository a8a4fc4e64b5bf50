package positional

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// concessions are the harm that the first move of a line does by itself, and that of the other line does not.
var concessions = [...]func(l, other tactics.Line) Remark{
	earlyQueen, hole, lostTime, misplaces, blocks, weakensKing, castlesIntoIt, helps, neglectsDevelopment,
}

// earlyQueen is a queen that comes out while most of the knights and bishops are at home.
func earlyQueen(l, other tactics.Line) Remark {
	pos, side := l.At(0), l.At(0).Turn()
	if l.Mover(0) != chess.Queen || other.Mover(0) == chess.Queen || l.Captures(0) || pos.InCheck() || PhaseOf(pos) != Opening ||
		chess.RelativeRank(side, l.Moves[0].From()) != 0 || chess.RelativeRank(side, l.To(0)) < 2 || undeveloped(pos, side) < 2 {
		return Remark{}
	}
	return says(20+10*undeveloped(pos, side), "brings the queen out too early")
}

// guardable returns the squares that a side's pawns guard, or could by advancing.
func guardable(pos *chess.Position, side chess.Colour) chess.Bitboard {
	pawns := pos.Pieces(side, chess.Pawn)
	return chess.PawnAttacks(side, pawns|pawns.FrontSpan(side))
}

// hole is a square that no pawn can guard any more, and that a knight or bishop soon takes.
func hole(l, other tactics.Line) Remark {
	side := l.At(0).Turn()
	fresh := guardable(l.At(0), side) &^ guardable(l.At(1), side)
	for ply := 1; ply < min(l.Len(), far); ply += 2 {
		s := l.To(ply)
		if fresh.Has(s) && !l.Captures(ply) && tactics.Minors(l.At(ply+1), side.Other()).Has(s) && chess.RelativeRank(side, s) <= 4 && !l.Takes(ply+1, s) && !other.Plays(l.Moves[ply]) {
			return says(66-3*ply, "leaves a hole on", s.String(), "for", owner(side.Other()), l.Mover(ply).String())
		}
	}
	return Remark{}
}

// lostTime is a piece that has to move again, which gives the other side a free move.
func lostTime(l, _ tactics.Line) Remark {
	kind, from, to := l.Mover(0), l.Moves[0].From(), l.To(0)
	if kind == chess.Pawn || l.Moves[0].IsCastle() || l.At(1).InCheck() && l.Mover(1) == chess.King || l.Cut(far).Loses(from) {
		return Remark{}
	}
	for ply := 2; ply < min(l.Len(), near-1) && !l.Captures(ply-1) && !l.Captures(ply); ply += 2 {
		isDriven := slices.Contains(l.From(ply-1).Targets(), to)
		switch moves := l.Cut(ply).From(1).String(); {
		case l.Moves[ply].From() != to:
			continue
		case l.To(ply) == from && !l.Captures(0) && (isDriven || ply == 2 && (l.At(1).InCheck() || l.At(2).InCheck())):
			return says(76-8*ply, "loses time, as after", moves, "the", kind.String(), "goes back to", from.String()).about(to)
		case isDriven:
			return says(58-6*ply, "loses time, as", moves, "drives the", kind.String(), "away").about(to)
		}
		break
	}
	return Remark{}
}

// misplaces is a knight that goes to the edge of the board, and stays out of play.
func misplaces(l, other tactics.Line) Remark {
	s, later := l.To(0), l.Cut(4).End()
	if l.Mover(0) != chess.Knight || l.Captures(0) || s.File()%7 != 0 || later.At(s) != l.At(1).At(s) || other.Cut(near).Plays(l.Moves[0]) {
		return Remark{}
	}
	return says(50, "puts the knight offside")
}

// blocks is a man that gets in the way of a bishop, and stays there.
func blocks(l, other tactics.Line) Remark {
	const lost = 3 // squares
	before, later, instead := l.At(0), l.Cut(4).End(), other.Cut(4).End()
	for s := range before.Pieces(before.Turn(), chess.Bishop).Squares() {
		isFree := instead.At(s) != before.At(s) || scope(instead, s) >= scope(later, s)+lost
		isBattery := l.Mover(0) == chess.Queen && chess.RelativeRank(before.Turn(), s) > 0
		if later.At(s) == before.At(s) && !isBattery && isPassive(later, s) && scope(before, s) >= scope(l.At(1), s)+lost && scope(before, s) >= scope(later, s)+lost && isFree {
			return says(42, "blocks", tactics.Call(before, s))
		}
	}
	return Remark{}
}

// greaterDanger returns how much less safe the mover's king is late in one line than in the other.
func greaterDanger(l, other tactics.Line) int {
	side := l.At(0).Turn()
	return kingDanger(l.Trim(2, far).End(), side) - kingDanger(other.Trim(2, far).End(), side)
}

// weakensKing is a pawn that leaves the king's shelter while there are pieces to attack it.
func weakensKing(l, other tactics.Line) Remark {
	pos, side, from := l.At(0), l.At(0).Turn(), l.Moves[0].From()
	king := pos.King(side)
	shelters := chess.Distance(king, from) <= 2 && filesApart(king, from) <= 1 && (isCastled(pos, side) || from.File() == 5)
	if l.Mover(0) != chess.Pawn || !shelters || !canAttack(l.Cut(near).End(), side.Other()) || other.Cut(near).Plays(l.Moves[0]) {
		return Remark{}
	}
	return says(min(24+greaterDanger(l, other)/2, 52), "weakens the shelter of", owner(side), "king").about(king)
}

// castlesIntoIt is castling that puts the king where the other side goes for it.
func castlesIntoIt(l, other tactics.Line) Remark {
	const least = 25 // centipawns
	if !l.Moves[0].IsCastle() || other.Cut(near).Plays(l.Moves[0]) || greaterDanger(l, other) < least {
		return Remark{}
	}
	return says(75, "castles into an attack")
}

// helps is a check whose only result is to improve the other side's game.
func helps(l, other tactics.Line) Remark {
	pos, side := l.At(1), l.At(1).Turn()
	switch {
	case !pos.InCheck() || l.Captures(0) || l.Captures(1) || other.Cut(4).Plays(l.Moves[1]):
	case develops(l.From(1)):
		return says(54, "only helps", tactics.Side(side), "to develop with", l.SAN(1))
	case l.Mover(1) != chess.King:
	case pos.ByKind(chess.Queen) == 0 && kingActivity.value(l.At(2), side) > kingActivity.value(pos, side), PhaseOf(pos) == Endgame && chess.RelativeRank(side, l.To(1)) > max(chess.RelativeRank(side, pos.King(side)), 3):
		return says(52, "only drives", owner(side), "king forward")
	case len(forcing(other, 0)) > len(forcing(l, 0)):
		return says(45, "lets", owner(side), "king get away with", l.SAN(1))
	}
	return Remark{}
}

// neglectsDevelopment is a quiet move in the opening that brings nothing out, where the other line gets further.
func neglectsDevelopment(l, other tactics.Line) Remark {
	pos, side := l.At(0), l.At(0).Turn()
	frees := l.Mover(0) == chess.Pawn && l.To(0).File() >= 2 && l.To(0).File() <= 4
	switch later, instead := l.Cut(near-1).End(), other.Cut(near-1).End(); {
	case pos.InCheck() || l.Captures(0) || l.Moves[0].IsCastle() || !canAttack(pos, side.Other()):
	case other.Moves[0].IsCastle() && !isCastled(later, side):
		return says(38, "leaves", owner(side), "king in the centre").about(pos.King(side))
	case develops(other) && !develops(l) && !frees && undeveloped(later, side) > undeveloped(instead, side):
		return says(30, "neglects development")
	}
	return Remark{}
}

// Unguards returns a square that a remark on the reply turns on, and that the first move of its line has stopped guarding.
func (r Remark) Unguards() (chess.Square, bool) {
	l := r.Line
	if l.Len() != 2 || l.TakesBack(1) {
		return 0, false
	}
	left := tactics.Reach(l.At(0), l.Moves[0].From()) &^ tactics.Reach(l.At(1), l.To(0)) &^ l.To(0).Bitboard()
	if men := left & r.Target & l.At(1).ByColour(l.At(0).Turn()) &^ l.At(1).ByKind(chess.King); men != 0 {
		s := men.First()
		return s, l.To(1) == s || tactics.Pawns(l.At(1).At(s).Kind()) <= tactics.Pawns(l.Mover(1))
	}
	if l.At(0).InCheck() || !left.Has(l.To(1)) {
		return 0, false
	}
	passed := tactics.Pass(l.At(0))
	return l.To(1), passed.IsLegal(l.Moves[1]) && tactics.Gain(passed, l.Moves[1]) < min(tactics.Gain(l.At(1), l.Moves[1]), 0)
}
