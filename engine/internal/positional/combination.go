package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// combination is a run of captures and checks that leaves a side with more than in the other line.
func combination(l, other tactics.Line, first int) Remark {
	end := forcedRun(l, first)
	if end < first+3 {
		return Remark{}
	}
	side := l.At(first).Turn()
	won := tactics.Settle(l.Cut(end), side)
	isKept := l.Trim(end+2, end+4).Net(side) > 0 && l.Trim(end, end+4).Net(side) > other.Trim(min(end, near), near).Net(side)
	if c := (capture{l, first, first}); c.comesAnyway(other) && !c.isAhead(other, tactics.Compared) {
		return Remark{}
	}
	if won.Net <= 0 || won.Line.Len() < end || !isKept || won.IsOffered() && !won.WinsPiece() || other.TakesPrize(won) {
		return Remark{}
	}
	r := says(72, "wins", won.Amount())
	// The loser of a piece may have a cheaper way out.
	if won.Net > tactics.LeastSacrifice {
		r.Words = "wins material"
	}
	for ply := first; ply < end; ply += 2 {
		r.Target |= l.To(ply).Bitboard()
	}
	r.Line, r.WinsMaterial = l.Cut(end), true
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

// forcedRun returns the ply at which a side has the most, in its run of captures and checks from the first ply.
func forcedRun(l tactics.Line, first int) int {
	end := first
	for ply := first; ply < min(l.Len(), far) && (l.Captures(ply) || l.At(ply+1).InCheck()); ply += 2 {
		if ply > first && (!l.IsForced(ply-1) || isCostly(l, ply-1)) {
			break
		}
		side, next := l.At(ply).Turn(), ply+l.From(ply).Exchange()
		if l.Captures(ply) && l.Cut(next).Net(side) > l.Cut(end).Net(side) {
			end = next
		}
	}
	return end
}

// isCostly reports whether a capture gives up far more than it takes, when there is no check to answer.
func isCostly(l tactics.Line, ply int) bool {
	return l.Captures(ply) && !l.At(ply).InCheck() && tactics.Gain(l.At(ply), l.Moves[ply]) < -tactics.LeastSacrifice
}
