package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// kingAttack is a side that goes for the king, from a ply on, with more of its moves than in the other line.
// score is its own in that line, in centipawns.
func kingAttack(l, other tactics.Line, first, score int) Remark {
	const hopeless, leastDanger = -100, 50
	plies := assault(l, first)
	more := len(plies) - len(assault(other, first))
	if len(plies) < 2 || more < 1 || plies[1] > first+4 || score <= hopeless || !canAttack(l.Cut(first+far).End(), l.At(first).Turn()) {
		return Remark{}
	}
	defender := l.At(first).Turn().Other()
	if plies[1] > first+2 && (len(plies) < 3 || !attackers(l.At(plies[1]+1), defender).Several()) {
		return Remark{}
	}
	threats := len(forcing(l, first))
	if threats == 0 && kingDanger(l.At(plies[1]+1), defender) < leastDanger {
		return Remark{}
	}
	r := says(34+3*len(plies)+3*more+6*min(threats, 2), "starts an attack on the king")
	if r.Line = l.Cut(plies[1] + 1); plies[0] == first && !l.Captures(plies[1]) && l.Moves[plies[1]] != l.Moves[first] {
		r.Line, r.Words = l.Cut(first+1), r.Words+", with "+l.SAN(plies[1])+" to come"
	}
	return r.about(l.At(first).King(defender))
}

// assault returns the plies at which a side checks, or brings a man to bear on the king.
// To take a piece is a point in itself, so it ends there.
func assault(l tactics.Line, first int) (plies []int) {
	for ply := first; ply < min(l.Len(), first+far) && l.Cut(ply).Net(l.At(ply).Turn()) < tactics.LeastSacrifice; ply += 2 {
		if canAttack(l.Cut(ply+4).End(), l.At(ply).Turn()) && aimsAtKing(l.From(ply)) {
			plies = append(plies, ply)
		}
	}
	return plies
}

func aimsAtKing(l tactics.Line) bool {
	before, after, from, to := l.At(0), l.At(1), l.Moves[0].From(), l.To(0)
	king := after.King(after.Turn())
	switch kind, zone := l.Mover(0), chess.KingAttacks(king); {
	case l.Takes(1, to) && kind != chess.Pawn:
		return chess.Distance(to, king) <= 2 && tactics.Gain(before, l.Moves[0]) < 0
	case kind == chess.King, before.Captured(l.Moves[0]) > chess.Pawn:
		return false
	case after.InCheck(), tactics.ThreatensMate(after):
		return true
	default:
		return (tactics.Reach(after, to) & zone).Count() > (tactics.Reach(before, from) & zone).Count()
	}
}

// forcing returns the plies at which a side checks or threatens mate, and does not merely trade.
func forcing(l tactics.Line, first int) (plies []int) {
	for ply := first; ply < min(l.Len(), first+far); ply += 2 {
		if (tactics.ThreatensMate(l.At(ply+1)) && !l.At(ply).InCheck() || l.At(ply+1).InCheck()) && !l.Takes(ply+1, l.To(ply)) {
			plies = append(plies, ply)
		}
	}
	return plies
}

// Sacrifice words the first move of a line if it gives up a piece, and what that is for if it is plain.
func Sacrifice(l tactics.Line) string {
	const leastAttack = 60
	// A piece that comes straight back was only lent.
	if isLent := l.Cut(5).Net(l.At(0).Turn()) > 0 && !l.Captures(5); isLent || !l.Sacrifices() && !l.SacrificesExchange() {
		return ""
	}
	words, defender := "sacrifices the "+l.Mover(0).String(), l.At(1).Turn()
	if l.SacrificesExchange() {
		words = "sacrifices the exchange"
	}
	example := ", as in " + l.Trim(3, near-1).String()
	for ply := 2; ply <= min(l.Len(), far); ply++ {
		if kingDanger(l.At(ply), defender)-kingDanger(l.At(0), defender) >= leastAttack && len(forcing(l, 0)) > 0 {
			return words + " for an attack on the king" + example
		}
	}
	if l.Trim(near, far).Net(defender) <= 0 && !l.SacrificesExchange() || l.At(0).InCheck() || tactics.Stake(l.At(0), l.Moves[0].From()) > 0 {
		return ""
	}
	return words + example
}
