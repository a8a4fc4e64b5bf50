package tactics

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// menaces reports whether the attack of the piece on from calls for an answer from the one on target.
func menaces(pos *chess.Position, from, target chess.Square) bool {
	victim := pos.At(target)
	return victim.Kind() == chess.King || rank(victim.Kind()) > rank(pos.At(from).Kind()) ||
		Bearing(pos, victim.Colour(), target) == 0
}

// targetsOf returns the pieces that the one on from menaces, the dearest first.
func targetsOf(pos *chess.Position, from chess.Square) (targets []chess.Square) {
	for s := range (Reach(pos, from) & pos.ByColour(pos.At(from).Colour().Other())).Squares() {
		if menaces(pos, from, s) || Stake(pos, s) > 0 {
			targets = append(targets, s)
		}
	}
	slices.SortStableFunc(targets, func(a, b chess.Square) int { return cmp.Compare(rank(pos.At(b).Kind()), rank(pos.At(a).Kind())) })
	return targets
}

func fork(l Line, ply int) (Motif, bool) {
	after, forker := l.At(ply+1), l.To(ply)
	targets := targetsOf(after, forker)
	for _, prey := range targets {
		prize, taken := l.fate(ply+1, prey)
		switch {
		case ply == l.Len()-1: // the line stops short, as a puzzle's may
			prize, taken = ply, !l.mates(ply) && !l.Captures(ply) && Stake(after, prey) > 1 && Stake(after, forker) == 0
		case l.Takes(ply+1, forker): // the prey sells itself as dearly as it can
			taken = taken && l.moves(ply+1, prey) && prize == ply+2 && rank(after.At(prey).Kind()) > rank(after.At(forker).Kind())
		default:
			taken = taken && prize <= ply+4 && l.moves(prize, forker) && l.Takes(prize, prey)
		}
		// A pawn is a prong only if it is the one that falls, and the fork is no mere step on the way.
		prongs := slices.DeleteFunc(slices.Clone(targets), func(s chess.Square) bool { return s != prey && after.At(s).Kind() == chess.Pawn })
		if taken && len(prongs) > 1 && (after.At(prey).Kind() != chess.Pawn || ply == 0) {
			return found(Fork, prize, append([]chess.Square{forker}, prongs...)...)
		}
	}
	return Motif{}, false
}

// uncovered yields the mover's pieces that a move opens a line for, each with the enemy at its end.
func (l Line) uncovered(ply int) func(func(slider, target chess.Square) bool) {
	return func(yield func(_, _ chess.Square) bool) {
		before, after := l.At(ply), l.At(ply+1)
		stayed := sliders(before, before.Turn()) & sliders(after, before.Turn())
		for slider := range stayed.Squares() {
			opened := Reach(after, slider) &^ Reach(before, slider) & after.ByColour(after.Turn())
			if opened != 0 && !yield(slider, opened.First()) {
				return
			}
		}
	}
}

func discoveredAttack(l Line, ply int) (Motif, bool) {
	after, cover := l.At(ply+1), l.To(ply)
	for slider, target := range l.uncovered(ply) {
		kind := after.At(target).Kind()
		switch {
		case kind == chess.King:
			if prize, ok := l.nextPrize(ply); ok && !after.Checkers().Has(cover) {
				return found(DiscoveredAttack, prize, slider, target, cover)
			}
		case l.moves(ply+2, slider) && l.Takes(ply+2, target) && !l.moves(ply+1, target):
			return found(DiscoveredAttack, ply+2, slider, target, cover)
		case kind == chess.Pawn || !menaces(after, slider, target) || !l.moves(ply+1, target) || l.Takes(ply+1, cover):
		// The target flees, which leaves the piece that uncovered it free to take, or to keep what it took.
		case l.moves(ply+2, cover) && l.Captures(ply+2):
			return found(DiscoveredAttack, ply+2, slider, target, cover)
		case l.Captures(ply) && Gain(l.At(ply), l.Moves[ply]) <= 0:
			return found(DiscoveredAttack, ply, slider, target, cover)
		}
	}
	return Motif{}, false
}

func doubleCheck(l Line, ply int) (Motif, bool) {
	after := l.At(ply + 1)
	prize, ok := l.nextPrize(ply)
	if !ok || after.Checkers().Count() < 2 {
		return Motif{}, false
	}
	return found(DoubleCheck, prize, append(slices.Collect(after.Checkers().Squares()), after.King(after.Turn()))...)
}

func hangingPiece(l Line, ply int) (Motif, bool) {
	before, m := l.At(0), l.Moves[0]
	if ply > 0 || !l.Captures(0) {
		return Motif{}, false
	}
	prey, victim := Victim(m), before.Captured(m)
	kept := Lead(l.End(), before.Turn()) - Lead(before, before.Turn())
	loose := Bearing(l.At(1), before.Turn().Other(), m.To()) == 0
	gain := Gain(before, m)
	if victim == chess.Pawn || !loose {
		// A pawn, or a piece that falls to a cheaper one, is the point only if nothing more comes of it.
		loose = (loose || Pawns(victim) > rank(l.Mover(0))) && kept == gain && !l.End().IsCheckmate()
	}
	if !loose || gain <= 0 || kept < gain-1 {
		return Motif{}, false
	}
	return found(HangingPiece, 0, prey, m.From())
}

func trappedPiece(l Line, ply int) (Motif, bool) {
	after := l.At(ply + 1)
	if after.InCheck() {
		return Motif{}, false
	}
	for s := range (after.ByColour(after.Turn()) &^ after.ByKind(chess.Pawn)).Squares() {
		prize, taken := l.fate(ply+1, s)
		if _, pinned := Pinner(after, s); taken && prize <= ply+4 && !pinned && Stake(after, s) > 0 && !canFlee(after, s) {
			return found(TrappedPiece, prize, s)
		}
	}
	return Motif{}, false
}

// Escapes returns the squares that the piece on s can go to without being lost. Its side is to move.
func Escapes(pos *chess.Position, s chess.Square) (squares chess.Bitboard) {
	var room [chess.MaxMoves]chess.Move
	for _, m := range pos.LegalMoves(room[:0]) {
		if m.From() == s && Gain(pos, m) >= 0 {
			squares |= m.To().Bitboard()
		}
	}
	return squares
}

func canFlee(pos *chess.Position, s chess.Square) bool { return Escapes(pos, s) != 0 }

func promotion(l Line, ply int) (Motif, bool) {
	if l.Moves[ply].Promotion() == chess.NoKind {
		return Motif{}, false
	}
	return found(Promotion, ply, l.To(ply))
}

// LeastSacrifice is in [Pawns]: a rook for a knight, or a knight for a pawn.
const LeastSacrifice = 2

// sacrifice is material that is given up, and not simply taken back with the next move.
func sacrifice(l Line, ply int) (Motif, bool) {
	if ply+2 >= l.Len() || !l.Captures(ply+1) || l.Moves[ply].Promotion() != chess.NoKind {
		return Motif{}, false
	}
	side := l.At(0).Turn()
	if min(Lead(l.At(0), side), Lead(l.At(ply), side))-Lead(l.At(ply+3), side) < LeastSacrifice {
		return Motif{}, false
	}
	return found(Sacrifice, l.Len()-1, Victim(l.Moves[ply+1]))
}
