package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// attack is the tactic that the first move of a line makes, or else the men that it hits.
func attack(l tactics.Line) Remark {
	targets, after := l.Targets(), l.At(1)
	switch s, uncovers := l.Uncovers(); {
	case uncovers && after.At(s).Kind() == chess.King:
		return says(72, "is a discovered check")
	case l.Fork() != "" && (l.Takes(1, l.To(0)) || !isAnswered(l)):
		return says(60+3*lesserPrey(l), l.Fork())
	case isAnswered(l):
		return Remark{}
	case uncovers && after.At(s).Kind() != chess.Pawn:
		return says(46, "uncovers an attack on", tactics.Call(after, s))
	case len(targets) == 0:
		return Remark{}
	case after.At(targets[0]).Kind() == chess.Pawn:
		return pressure(l, targets)
	case l.Traps(targets[0]):
		return says(78, "traps", tactics.Call(after, targets[0])).about(targets[0])
	case len(targets) > 1:
		return says(70, "attacks", tactics.CallBoth(after, targets[0], targets[1])).about(targets[0])
	}
	if rear, ok := l.Skewers(targets[0]); ok {
		return says(62, "skewers", tactics.CallBoth(after, targets[0], rear)).about(targets[0])
	}
	return tempo(l, targets[0]).about(targets[0])
}

// lesserPrey returns the worth in pawns of what a double attack can hope to win.
func lesserPrey(l tactics.Line) int {
	after, targets := l.At(1), l.Targets()
	if !after.InCheck() && len(targets) > 0 {
		targets = targets[1:]
	}
	if len(targets) == 0 {
		return 0
	}
	return tactics.Pawns(after.At(targets[0]).Kind())
}

// isAnswered reports whether the piece that starts a line is taken at once or only traded, or the other side takes a dearer one instead.
func isAnswered(l tactics.Line) bool {
	return l.Takes(1, l.To(0)) || l.Captures(0) && l.Takes(3, l.To(0)) || l.At(1).Captured(l.Moves[1]) > chess.Bishop
}

// pressure is an attack on a pawn that then falls, for nothing.
func pressure(l tactics.Line, pawns []chess.Square) Remark {
	for _, s := range pawns {
		if l.Cut(far).Loses(s) && l.Trim(3, far).Net(l.At(0).Turn()) > 0 {
			return says(62, "goes after", tactics.Call(l.At(1), s)).about(s)
		}
	}
	return Remark{}
}

// tempo is an attack on a piece, with what comes of making it move.
func tempo(l tactics.Line, s chess.Square) Remark {
	before, after, piece := l.At(0), l.At(1), tactics.Call(l.At(1), s)
	var guards chess.Bitboard
	if l.Len() > 2 && l.Captures(2) && !l.Takes(3, l.To(2)) && tactics.Gain(l.At(2), l.Moves[2]) > 0 {
		guards = tactics.Reach(after, s) &^ tactics.Reach(l.At(2), l.To(1)) &^ l.To(1).Bitboard() & l.To(2).Bitboard()
	}
	switch _, pinned := l.Pin(); {
	case pinned != "":
		return Remark{}
	case l.Moves[1].From() != s || l.Captures(1):
		return says(24, "attacks", piece)
	case before.InCheck() && l.Mover(0) != chess.King && !l.Captures(0):
		return says(60, "blocks the check with gain of time on", piece)
	case !l.Captures(0) && tactics.Stake(before, l.Moves[0].From()) > 0:
		return says(46, "saves the", l.Mover(0).String(), "with gain of time on", piece)
	case guards != 0:
		return says(58, "drives", piece, "from the defence of", guards.First().String())
	case l.Mover(0) == chess.Pawn && !l.Captures(0) && PhaseOf(after) != Endgame && chess.RelativeRank(before.Turn(), l.To(0)) >= 3:
		return says(48, "gains space and time by attacking", piece)
	case develops(l):
		return says(64, "develops with gain of time on", piece)
	}
	return says(24, "gains time on", piece)
}

// pin is a piece that is newly pinned, or attacked again while it is.
func pin(l tactics.Line) Remark {
	s, words := l.Pin()
	_, _, was := tactics.Shields(l.At(0), s)
	canTrade := l.Mover(0) == l.At(1).At(s).Kind() && tactics.Reach(l.At(1), s).Has(l.To(0))
	switch {
	case words == "" || isAnswered(l) || l.At(1).InCheck() || l.Fork() != "" || canTrade:
		return Remark{}
	case tactics.Stake(l.At(1), s) > 0:
		return says(80, words).about(s)
	case was:
		return says(36, words).about(s)
	}
	return says(60, words).about(s)
}

func mateThreat(l tactics.Line) Remark {
	mate, threatens := tactics.MateThreat(l.At(1))
	if !threatens || l.Takes(1, l.To(0)) {
		return Remark{}
	}
	return says(76, "threatens mate with", tactics.Pass(l.At(1)).SAN(mate))
}

// kingHunt is a side that, from a ply on, soon gives two more checks or threats of mate than in the other line.
func kingHunt(l, other tactics.Line, first int) Remark {
	plies := forcing(l, first)
	if len(plies) < len(forcing(other, first))+2 || plies[0] > first+2 || plies[1] > first+near {
		return Remark{}
	}
	var r Remark
	switch side, end := l.At(first).Turn(), l.At(plies[1]+1); {
	case canAttack(l.Cut(plies[1]+4).End(), side) && attackers(end, side.Other()).Several():
		r = says(48+6*len(plies), "starts an attack on the king")
	case end.InCheck() && l.At(plies[0]+1).InCheck():
		r = says(18+6*len(plies), "chases the king")
	}
	r.Line = l.Cut(plies[1] + 1)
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
