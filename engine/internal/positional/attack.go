package positional

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// attack is the tactic that the first move of a line makes, or else the men that it hits.
func attack(l tactics.Line) Remark {
	targets, after := l.Targets(), l.At(1)
	switch forked := l.Fork(); {
	case l.DiscoversCheck():
		return says(78, "gives a discovered check").about(l.To(0))
	case forked != "" && (l.Takes(1, l.To(0)) || !isAnswered(l)):
		return fork(l, forked, targets)
	case isAnswered(l), len(targets) == 0, l.Moves[0].Promotion() != chess.NoKind:
		return Remark{}
	}
	s, prey := targets[0], tactics.Call(after, targets[0])
	switch rear, skewers := l.Skewers(s); {
	case after.At(s).Kind() == chess.Pawn:
		return pressure(l, targets)
	case l.Traps(s):
		if l.Loses(s) {
			return says(88, "traps", prey).about(s)
		}
		return says(72, "leaves", prey, "no good square").about(s)
	case len(targets) > 1:
		return says(64, "attacks", tactics.CallBoth(after, s, targets[1])).about(s)
	case skewers:
		return says(62, "skewers", tactics.CallBoth(after, s, rear)).about(s)
	}
	return tempo(l, s).about(s)
}

// fork weighs the lesser prey, which is what it can hope to win. If the line wins neither, it is only called an attack.
func fork(l tactics.Line, forked string, targets []chess.Square) Remark {
	after, lesser := l.At(1), 1
	r := says(60, "forks", forked)
	if l.Trim(3, near).Net(l.At(0).Turn()) < tactics.LeastSacrifice {
		r = says(50, "attacks", forked)
	}
	r.Target = tactics.Reach(after, l.To(0)) & tactics.Pieces(after) & after.ByColour(after.Turn())
	if after.InCheck() {
		lesser = 0
	}
	if lesser < len(targets) {
		r.Weight += 3 * tactics.Pawns(after.At(targets[lesser]).Kind())
	}
	return r
}

// laterFork is a fork that a side prepares with its moves from a ply on, and that costs a piece however it is met.
func laterFork(l, other tactics.Line, first int) Remark {
	side := l.At(first).Turn()
	lead := pieceLead(l.At(0), side)
	for ply := first + 2; ply <= min(first+4, l.Len()-3) && pieceLead(l.At(ply), side) == lead; ply += 2 {
		prey := l.From(ply).Fork()
		if prey == "" || l.Captures(ply) || other.Plays(l.Moves[ply]) {
			continue
		}
		if end := l.Trim(ply+3, ply+near); pieceLead(end.End(), side) > lead && end.Net(side) > max(other.Trim(2, far).Net(side), 0) {
			r := says(70, "forks", prey).about(l.To(ply))
			r.Line, r.WinsMaterial = l.Cut(ply+1), true
			return r
		}
	}
	return Remark{}
}

// pieceLead is a side's lead in material, leaving out the pawns.
func pieceLead(pos *chess.Position, side chess.Colour) int {
	return tactics.Lead(pos, side) - pos.Pieces(side, chess.Pawn).Count() + pos.Pieces(side.Other(), chess.Pawn).Count()
}

// isAnswered reports whether the piece that starts a line is taken at once or only traded, or the other side takes a dearer one instead.
func isAnswered(l tactics.Line) bool {
	return l.Takes(1, l.To(0)) || l.Captures(0) && l.Takes(3, l.To(0)) || l.At(1).Captured(l.Moves[1]) > chess.Bishop
}

// pressure is an attack on a pawn, which says more if the pawn then falls for nothing.
func pressure(l tactics.Line, pawns []chess.Square) Remark {
	after, first := l.At(1), pawns[0]
	if after.InCheck() {
		return says(44, "attacks the king and", tactics.Call(after, first)).about(first)
	}
	for _, s := range pawns {
		if l.Cut(far).Loses(s) && l.Trim(3, far).Net(l.At(0).Turn()) > 0 {
			return says(58, "goes after", tactics.Call(after, s)).about(s)
		}
	}
	// A capture is a point in itself, and one pawn against another is a break.
	if l.Captures(0) || l.Mover(0) == chess.Pawn && tactics.Reach(after, l.To(0)).Has(first) {
		return Remark{}
	}
	return says(28, "puts pressure on", tactics.Call(after, first)).about(first)
}

// tempo is an attack on a piece, with what comes of making it move.
func tempo(l tactics.Line, s chess.Square) Remark {
	before, after, piece := l.At(0), l.At(1), tactics.Call(l.At(1), s)
	worth := tactics.Pawns(after.At(s).Kind())
	var guards chess.Bitboard
	if l.Len() > 2 && l.Captures(2) && !l.Takes(3, l.To(2)) && tactics.Gain(l.At(2), l.Moves[2]) > 0 {
		guards = tactics.Reach(after, s) &^ tactics.Reach(l.At(2), l.To(1)) &^ l.To(1).Bitboard() & l.To(2).Bitboard()
	}
	offersTrade := l.Mover(0) == after.At(s).Kind() && tactics.Reach(after, l.To(0)).Has(s)
	switch _, pinned := l.Pin(); {
	case pinned != "" || offersTrade, l.Moves[1].From() == s && l.At(2).InCheck():
		return Remark{}
	case l.Moves[1].From() != s || l.Captures(1):
		return says(12+2*worth, "attacks", piece)
	case isSidelined(l):
		return says(66, "drives", piece, "to a poor square,", l.To(1).String())
	case before.InCheck() && l.Mover(0) != chess.King && !l.Captures(0):
		return says(62, "blocks the check with gain of time on", piece)
	case !l.Captures(0) && tactics.Stake(before, l.Moves[0].From()) > 0:
		return says(40, "saves the", l.Mover(0).String(), "with gain of time on", piece)
	case guards != 0:
		return says(66, "drives", piece, "from the defence of", guards.First().String())
	case l.Mover(0) == chess.Pawn && !l.Captures(0) && PhaseOf(after) != Endgame && chess.RelativeRank(before.Turn(), l.To(0)) >= 3:
		return says(44, "gains space and time by attacking", piece)
	case develops(l):
		return says(70, "develops with gain of time on", piece)
	}
	return says(12+worth, "gains time on", piece)
}

// isSidelined reports whether the reply takes a knight to a square where it does much less and stays, for want of a central one.
func isSidelined(l tactics.Line) bool {
	const less = 16 // centipawns
	pos, from, to := l.At(2), l.Moves[1].From(), l.To(1)
	if l.Mover(1) != chess.Knight || l.Cut(5).End().At(to) != pos.At(to) || !isPassive(pos, to) || activity(pos, to) > activity(l.At(0), from)-less {
		return false
	}
	return !slices.ContainsFunc(slices.Collect(tactics.Escapes(l.At(1), from).Squares()), func(s chess.Square) bool { return fromCentre(s) <= 1 })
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
		return Remark{}
	}
	return says(38, words).about(s)
}

func mateThreat(l tactics.Line) Remark {
	mate, threatens := tactics.MateThreat(l.At(1))
	if !threatens || l.Takes(1, l.To(0)) {
		return Remark{}
	}
	return says(76, "threatens mate with", tactics.Pass(l.At(1)).SAN(mate))
}
