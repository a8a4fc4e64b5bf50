package positional

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// concessions are the harm that the first move of a line does by itself, and that of the other line does not.
var concessions = [...]func(l, other tactics.Line) Remark{
	earlyQueen, hole, lostTime, misplaces, retreats, blocks, helpsKing, neglectsDevelopment, releasesTension,
	weakensKing, opensFile, exposesKing,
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
	if l.Captures(0) || l.Takes(1, l.To(0)) {
		return Remark{}
	}
	side := l.At(0).Turn()
	fresh := guardable(l.At(0), side) &^ guardable(l.At(1), side)
	for ply := 1; ply < min(l.Len(), far); ply += 2 {
		s := l.To(ply)
		if fresh.Has(s) && !l.Captures(ply) && tactics.Minors(l.At(ply+1), side.Other()).Has(s) && chess.RelativeRank(side, s) <= 4 && !l.Takes(ply+1, s) && !other.Plays(l.Moves[ply]) {
			return says(46-ply, "leaves a hole on", s.String(), "for", owner(side.Other()), l.Mover(ply).String())
		}
	}
	return Remark{}
}

// lostTime is a piece that has to move again, which gives the other side a free move.
func lostTime(l, _ tactics.Line) Remark {
	kind, from, to := l.Mover(0), l.Moves[0].From(), l.To(0)
	if kind == chess.Pawn || kind == chess.King || l.At(1).InCheck() && l.Mover(1) == chess.King {
		return Remark{}
	}
	for ply := 2; ply < min(l.Len(), near-1) && !l.Captures(ply-1) && !l.Captures(ply); ply += 2 {
		isDriven := slices.Contains(l.From(ply-1).Targets(), to) && (ply == 2 || l.Mover(ply-1) != kind)
		switch moves := l.Cut(ply).From(1).String(); {
		case l.Moves[ply].From() != to:
			continue
		case l.To(ply) == from && !l.Captures(0) && (isDriven || ply == 2 && (l.At(1).InCheck() || l.At(2).InCheck())):
			return says(76-8*ply, "loses time, as after", moves, "the", kind.String(), "goes back to", from.String()).about(to)
		case isDriven:
			return says(52-4*ply, "loses time, as", moves, "drives the", kind.String(), "away").about(to)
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
	return says(42, "puts the knight offside")
}

// retreats is a knight or bishop that goes back to the first rank, and stays there.
func retreats(l, other tactics.Line) Remark {
	side, s := l.At(0).Turn(), l.To(0)
	stays := (tactics.Minors(l.At(1), side) & tactics.Minors(l.Cut(4).End(), side)).Has(s)
	mustGoBack := other.Moves[0].From() == l.Moves[0].From() && chess.RelativeRank(side, other.To(0)) == 0
	if chess.RelativeRank(side, s) > 0 || !stays || l.Captures(0) || mustGoBack || !isPassive(l.Cut(4).End(), s) {
		return Remark{}
	}
	return says(40, "takes the", l.Mover(0).String(), "out of play, to the back rank").about(s)
}

// blocks is a man that stands where a knight or a pawn has to go, in the opening.
func blocks(l, other tactics.Line) Remark {
	s := l.To(0)
	if PhaseOf(l.At(0)) != Opening || l.Captures(0) || l.Moves[0].IsCastle() || l.Cut(4).End().At(s) != l.At(1).At(s) {
		return Remark{}
	}
	for ply := 0; ply < min(other.Len(), near-1); ply += 2 {
		switch from, kind := other.Moves[ply].From(), other.Mover(ply); {
		case kind == l.Mover(0) || other.Captures(ply):
		case kind == chess.Pawn && (other.To(ply) == s || chess.Between(from, other.To(ply)).Has(s)):
			return says(52-2*ply, "blocks the", from.String()[:1]+"-pawn")
		case kind == chess.Knight && other.To(ply) == s:
			return says(46-2*ply, "takes", s.String(), "from the knight")
		}
	}
	return Remark{}
}

// helpsKing is a check that only brings the other king into play.
func helpsKing(l, other tactics.Line) Remark {
	pos, side := l.At(1), l.At(1).Turn()
	if !pos.InCheck() || l.Captures(0) || l.Captures(1) || l.Mover(1) != chess.King || other.Cut(4).Plays(l.Moves[1]) {
		return Remark{}
	}
	centralises := pos.ByKind(chess.Queen) == 0 && kingActivity.value(l.At(2), side) > kingActivity.value(pos, side)
	advances := PhaseOf(pos) == Endgame && chess.RelativeRank(side, l.To(1)) > max(chess.RelativeRank(side, pos.King(side)), 3)
	if !centralises && !advances {
		return Remark{}
	}
	way := "towards the centre"
	if chess.RelativeRank(side, l.To(1)) > chess.RelativeRank(side, pos.King(side)) {
		way = "forward"
	}
	return says(58, "only drives", owner(side), "king", way)
}

// neglectsDevelopment is a quiet move in the opening that brings nothing out, where the other line gets further.
func neglectsDevelopment(l, other tactics.Line) Remark {
	pos, side := l.At(0), l.At(0).Turn()
	frees := l.Mover(0) == chess.Pawn && l.To(0).File() >= 2 && l.To(0).File() <= 4
	switch later, instead := l.Cut(near-1).End(), other.Cut(near-1).End(); {
	case pos.InCheck() || l.At(1).InCheck() || l.Captures(0) || l.Moves[0].IsCastle() || !canAttack(pos, side.Other()):
	case l.Mover(0) == chess.Pawn && l.To(0).File()%7 == 0 && len(l.Targets()) == 0 && other.To(0).File()%7 != 0 && undeveloped(pos, side) > 1 && PhaseOf(pos) == Opening:
		return says(54, "spends a move on the wing while", owner(side), "pieces are undeveloped")
	case other.Moves[0].IsCastle() && !isCastled(later, side):
		return says(38, "leaves", owner(side), "king in the centre").about(pos.King(side))
	case develops(other) && !develops(l) && !frees && undeveloped(later, side) > undeveloped(instead, side):
		return says(44, "neglects development")
	}
	return Remark{}
}

// releasesTension is a pawn in the centre that faces another, and trades itself or pushes past. The other line keeps both where they are.
func releasesTension(l, other tactics.Line) Remark {
	pos, side, from := l.At(0), l.At(0).Turn(), l.Moves[0].From()
	faced := tactics.Reach(pos, from) & pos.Pieces(side.Other(), chess.Pawn)
	isCentre := (centralPawns(pos, side).Has(from) || centralPawns(pos, side.Other())&faced != 0) && isCentral(from)
	switch blocked := l.To(0).Bitboard().Forward(side)&pos.ByKind(chess.Pawn) != 0; {
	case l.Mover(0) != chess.Pawn || faced == 0 || !isCentre || PhaseOf(pos) == Endgame || other.Moves[0].From() == from || other.Cut(near-1).Plays(l.Moves[0]):
	case faced.Has(l.To(0)) && l.TakesBack(1) && !other.Captures(0):
		return says(58, "releases the tension in the centre")
	case !l.Captures(0) && blocked && tactics.Reach(l.At(1), l.To(0))&pos.ByColour(side.Other()) == 0:
		return says(58, "closes the centre")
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
