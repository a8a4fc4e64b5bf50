package tactics

import "github.com/dchess/dchess/engine/chess"

// Shields returns the slider that pins the piece on s, and the dearer piece
// behind, which it would then take: the king, or one that cannot be spared.
func Shields(pos *chess.Position, s chess.Square) (by, rear chess.Square, ok bool) {
	front := pos.At(s)
	for slider := range (Bearing(pos, front.Colour().Other(), s) & sliders(pos, front.Colour().Other())).Squares() {
		hidden := behind(pos, slider, s) & pos.ByColour(front.Colour())
		if hidden == 0 {
			continue
		}
		worth := rank(pos.At(hidden.First()).Kind())
		unguarded := Bearing(pos, front.Colour(), hidden.First())&^s.Bitboard() == 0
		if worth > rank(front.Kind()) && (worth > rank(pos.At(slider).Kind()) || unguarded) && (!ok || worth > rank(pos.At(rear).Kind())) {
			by, rear, ok = slider, hidden.First(), true
		}
	}
	return by, rear, ok
}

// pinnedPrey is a piece that is pinned, or attacked when pinned, and falls because it cannot run.
func pinnedPrey(l Line, ply int) (Motif, bool) {
	after, to := l.At(ply+1), l.To(ply)
	if after.InCheck() {
		return Motif{}, false
	}
	for s := range (Reach(after, to) & after.ByColour(after.Turn())).Squares() {
		by, rear, pinned := Shields(after, s)
		if !pinned || after.At(s).Kind() == chess.Pawn && (by == to || after.At(rear).Kind() != chess.King) {
			continue
		}
		if l.moves(ply+1, s) && l.moves(ply+2, by) && l.Takes(ply+2, rear) {
			return found(Pin, ply+2, by, s, rear)
		}
		if ply == l.Len()-1 && after.At(rear).Kind() == chess.King && Stake(after, s) > 1 {
			return found(Pin, ply, by, s, rear) // the line stops short, as a puzzle's may
		}
		// A piece that takes its pinner, or its attacker, only sells itself as dearly as it can.
		sold := l.moves(ply+1, s) && l.Captures(ply+1) && rank(after.At(s).Kind()) > Haul(after, l.Moves[ply+1])
		if prize, taken := l.fate(ply+1, s); taken && prize <= ply+4 && (sold || l.Takes(prize, s) && !l.Takes(ply+1, to)) {
			return found(Pin, prize, by, s, rear)
		}
	}
	return Motif{}, false
}

// pinnedGuard is a move to a square that only seems guarded, as its guard is pinned.
func pinnedGuard(l Line, ply int) (Motif, bool) {
	after, to := l.At(ply+1), l.To(ply)
	backed := Bearing(after, after.Turn().Other(), to) != 0
	for guard := range Bearing(after, after.Turn(), to).Squares() {
		by, rear, pinned := Shields(after, guard)
		if !pinned || by == to || backed && rank(after.At(guard).Kind()) >= rank(after.At(to).Kind()) && !l.mates(ply) {
			continue
		}
		if l.Takes(ply+1, to) {
			if l.moves(ply+1, guard) && l.moves(ply+2, by) && l.Takes(ply+2, rear) {
				return found(Pin, ply+2, by, guard, rear)
			}
			continue
		}
		if prize, ok := l.nextPrize(ply); ok && (after.At(rear).Kind() == chess.King || prize == ply && !l.mates(ply)) {
			return found(Pin, prize, by, guard, rear)
		}
	}
	return Motif{}, false
}

func skewer(l Line, ply int) (Motif, bool) {
	after, by, prize := l.At(ply+1), l.To(ply), ply+2
	// A check by another piece may come first, as when it drives the king from the prize's side.
	if prize < l.Len() && !l.moves(prize, by) && l.At(prize+1).InCheck() {
		prize += 2
	}
	if !l.moves(prize, by) || !l.Captures(prize) {
		return Motif{}, false
	}
	front, rear := l.Moves[ply+1].From(), l.To(prize)
	if !Reach(after, by).Has(front) || !behind(after, by, front).Has(rear) || l.origin(rear, prize, ply+1) != rear || l.Takes(ply+1, by) ||
		rank(after.At(front).Kind()) < rank(after.At(rear).Kind()) {
		return Motif{}, false
	}
	return found(Skewer, prize, by, front, rear)
}
