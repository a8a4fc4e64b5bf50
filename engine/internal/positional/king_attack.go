package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// kingAttack is a side that goes for the king, from a ply on. score is its own in that line, in centipawns.
func kingAttack(l, other tactics.Line, first, score int) Remark {
	if r := kingHunt(l, other, first); r.Words != "" || score <= 0 {
		return r
	}
	return buildUp(l, other, first)
}

// kingHunt is a side that soon gives two more checks or threats of mate than in the other line.
func kingHunt(l, other tactics.Line, first int) Remark {
	plies := forcing(l, first)
	if len(plies) < len(forcing(other, first))+2 || plies[0] > first+2 || plies[1] > first+near {
		return Remark{}
	}
	var r Remark
	switch side, end := l.At(first).Turn(), l.At(plies[1]+1); {
	case canAttack(l.Cut(plies[1]+4).End(), side) && attackers(end, side.Other()).Several():
		r = says(54+6*len(plies), "starts an attack on the king")
	case end.InCheck() && l.At(plies[0]+1).InCheck():
		r = says(10+6*len(plies), "chases the king")
	}
	r.Line = l.Cut(plies[1] + 1)
	return r
}

// buildUp is a side that brings men to bear on the king, which is then in much more danger than in the other line.
func buildUp(l, other tactics.Line, first int) Remark {
	const least = 60 // centipawns
	if l.Len() < first+near || PhaseOf(l.At(0)) == Opening {
		return Remark{}
	}
	defender := l.At(first).Turn().Other()
	var plies []int
	for ply := first; ply < first+near; ply += 2 {
		// To take a piece is a point in itself.
		if l.At(ply).Captured(l.Moves[ply]) > chess.Pawn || l.Takes(ply+1, l.To(ply)) {
			continue
		}
		if after := l.At(ply + 1); attackers(after, defender).Has(l.To(ply)) && kingDanger(after, defender) > kingDanger(l.At(ply), defender) {
			plies = append(plies, ply)
		}
	}
	more := func(plies int) int {
		return kingDanger(l.Trim(plies-2, plies).End(), defender) - kingDanger(other.Trim(plies-2, plies).End(), defender)
	}
	gap, moves := min(more(near), more(far)), len(plies)+len(forcing(l, first))
	if len(plies) == 0 || moves < 2 || gap < least || !attackers(l.At(plies[len(plies)-1]+1), defender).Several() {
		return Remark{}
	}
	r := says(min(16+12*moves+gap/6, 72), "builds up an attack on the king")
	r.Line = l.Cut(plies[min(len(plies)-1, 1)] + 1)
	return r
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
	if !l.Sacrifices() && !l.SacrificesExchange() {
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
