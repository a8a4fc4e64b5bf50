package positional

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// attack is the tactic that the first move of a line makes, or else the men that it hits.
func attack(l tactics.Line) Remark {
	targets, after := l.Targets(), l.At(1)
	switch s, uncovers := l.Uncovers(); {
	case uncovers && after.At(s).Kind() == chess.King:
		return says(58, "is a discovered check")
	case l.Fork() != "" && (l.Takes(1, l.To(0)) || !isAnswered(l)):
		r := says(60+3*lesserPrey(l), l.Fork())
		r.Target = tactics.Reach(after, l.To(0)) & tactics.Pieces(after) & after.ByColour(after.Turn())
		return r
	case isAnswered(l):
		return Remark{}
	case uncovers && after.At(s).Kind() != chess.Pawn:
		return says(46, "uncovers an attack on", tactics.Call(after, s)).about(s)
	case len(targets) == 0:
		return Remark{}
	case after.At(targets[0]).Kind() == chess.Pawn:
		return pressure(l, targets)
	case l.Traps(targets[0]) && l.Loses(targets[0]):
		return says(82, "traps", tactics.Call(after, targets[0])).about(targets[0])
	case l.Traps(targets[0]):
		return says(72, "leaves", tactics.Call(after, targets[0]), "no good square").about(targets[0])
	case len(targets) > 1:
		return says(64, "attacks", tactics.CallBoth(after, targets[0], targets[1])).about(targets[0])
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
			return says(58, "goes after", tactics.Call(l.At(1), s)).about(s)
		}
	}
	return Remark{}
}

// cutsOff is a move that takes the last safe square from a piece in the mover's half, which is then lost.
func cutsOff(l tactics.Line) Remark {
	after, side := l.At(1), l.At(1).Turn()
	if after.InCheck() || l.At(0).InCheck() || l.Takes(1, l.To(0)) {
		return Remark{}
	}
	for s := range (tactics.Pieces(after) & after.ByColour(side)).Squares() {
		isShutIn := tactics.Stake(after, s) == 0 && tactics.Escapes(after, s) == 0 && tactics.Escapes(tactics.Pass(l.At(0)), s) != 0
		if chess.RelativeRank(side, s) >= 4 && isShutIn && l.Loses(s) && l.Trim(4, tactics.Compared).Net(side) < 0 {
			return says(68, "cuts off the retreat of", tactics.Call(after, s)).about(s)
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
		return says(26, "attacks", piece)
	case isCornered(l):
		return says(72, "nearly traps", piece)
	case isSidelined(l):
		return says(56, "drives", piece, "to a poor square,", l.To(1).String())
	case before.InCheck() && l.Mover(0) != chess.King && !l.Captures(0):
		return says(52, "blocks the check with gain of time on", piece)
	case !l.Captures(0) && tactics.Stake(before, l.Moves[0].From()) > 0:
		return says(40, "saves the", l.Mover(0).String(), "with gain of time on", piece)
	case guards != 0:
		return says(58, "drives", piece, "from the defence of", guards.First().String())
	case l.Mover(0) == chess.Pawn && !l.Captures(0) && PhaseOf(after) != Endgame && chess.RelativeRank(before.Turn(), l.To(0)) >= 3:
		return says(48, "gains space and time by attacking", piece)
	case develops(l):
		return says(64, "develops with gain of time on", piece)
	}
	return says(22, "gains time on", piece)
}

// isCornered reports whether the reply takes a piece to its only safe square, which is not at home and has no way out.
func isCornered(l tactics.Line) bool {
	pos, to := l.At(2), l.To(1)
	return !pos.InCheck() && tactics.Escapes(l.At(1), l.Moves[1].From()).Count() == 1 && tactics.Escapes(tactics.Pass(pos), to) == 0 &&
		chess.RelativeRank(l.At(1).Turn(), to) > 0 && activity(pos, to) < 0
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
		return says(36, words).about(s)
	}
	return says(44, words).about(s)
}

func mateThreat(l tactics.Line) Remark {
	mate, threatens := tactics.MateThreat(l.At(1))
	if !threatens || l.Takes(1, l.To(0)) {
		return Remark{}
	}
	return says(76, "threatens mate with", tactics.Pass(l.At(1)).SAN(mate))
}
