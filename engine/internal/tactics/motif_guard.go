package tactics

import "github.com/dchess/dchess/engine/chess"

// exploits returns the square where the mover's next move mates, promotes, or
// wins a piece that was safer before.
func (l Line) exploits(ply int) (chess.Square, bool) {
	next := ply + 2
	if next >= l.Len() || l.To(next) == l.To(ply) || l.To(next) == l.To(ply+1) {
		return 0, false
	}
	s := l.To(next)
	if l.mates(next) || l.Moves[next].Promotion() != chess.NoKind && !l.Takes(next+1, s) {
		return s, true
	}
	return s, l.Captures(next) && Gain(l.At(next), l.Moves[next]) > Stake(l.At(ply), s)
}

func removingTheDefender(l Line, ply int) (Motif, bool) {
	s, ok := l.exploits(ply)
	if guard := Victim(l.Moves[ply]); ok && l.Captures(ply) && !l.moves(ply+2, l.To(ply)) && Reach(l.At(ply), guard).Has(s) {
		return found(RemovingTheDefender, ply+2, guard, s)
	}
	return Motif{}, false
}

func deflection(l Line, ply int) (Motif, bool) {
	s, ok := l.exploits(ply)
	if !ok {
		return Motif{}, false
	}
	after, bait := l.At(ply+1), l.To(ply)
	guard, went := l.Moves[ply+1].From(), l.To(ply+1)
	forced := went == bait || after.InCheck() || Reach(after, bait).Has(guard)
	_, skewered := skewer(l, ply)
	// A king that is hunted down leaves many squares behind, but none as a defender would.
	hunted := l.Mover(ply+1) == chess.King && !l.Captures(ply+2)
	if !forced || skewered || hunted || !Reach(after, guard).Has(s) || Reach(l.At(ply+3), went).Has(s) {
		return Motif{}, false
	}
	return found(Deflection, ply+2, guard, s, went)
}
