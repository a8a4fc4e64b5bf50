package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// effects are what a line's first move may do at once, each with its usual worth in centipawns.
// Each returns its words, or "".
var effects = [...]struct {
	worth int
	words func(tactics.Line) string
}{
	{130, Sacrifice}, {110, tactics.Line.Tactic}, {90, pushesPasser}, {90, kingMove}, {60, pins}, {60, outpost}, {35, pawnBreak},
}

// Effects returns what a move of a line does at once, leaving out what the same side soon does in the other line too.
// Both lines start with that side's move.
func Effects(l tactics.Line, ply int, other tactics.Line) (remarks []Remark) {
	if l.Len() < ply+2 {
		return nil
	}
	for _, e := range effects {
		words := e.words(l.From(ply))
		for at := 0; at <= ply+2 && at+2 <= other.Len(); at += 2 {
			if words != "" && e.words(other.From(at)) == words {
				words = ""
			}
		}
		if words != "" {
			remarks = append(remarks, Remark{Line: l.Cut(ply + 1), Words: words, Worth: e.worth})
		}
	}
	return remarks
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
		if kingDanger(l.At(ply), defender)-kingDanger(l.At(0), defender) >= leastAttack && checks(l) > 0 {
			return words + " for an attack on the king" + example
		}
	}
	if l.Trim(near, far).Net(defender) <= 0 && !l.SacrificesExchange() || l.At(0).InCheck() || tactics.Stake(l.At(0), l.Moves[0].From()) > 0 {
		return ""
	}
	return words + example
}

// checks counts those that the first side in a line soon gives.
func checks(l tactics.Line) (count int) {
	for ply := 1; ply <= min(l.Len(), far+2); ply += 2 {
		if l.At(ply).InCheck() {
			count++
		}
	}
	return count
}

func pins(l tactics.Line) string {
	if l.Takes(1, l.To(0)) || l.At(1).InCheck() || l.Tactic() != "" {
		return ""
	}
	return l.Pin()
}

// outpost is a knight that makes for a central square in the other half, which a pawn guards and none drives it from.
func outpost(l tactics.Line) string {
	side, s := l.At(0).Turn(), l.Moves[0].From()
	for ply := 0; ply < min(l.Len(), near+1) && l.Mover(0) == chess.Knight && !l.Takes(max(ply-1, 0), s); ply += 2 {
		if l.Moves[ply].From() != s {
			continue
		}
		s = l.To(ply)
		pos, later := l.At(ply+1), l.Cut(ply+5).End()
		guarded := tactics.Bearing(pos, side, s)&pos.ByKind(chess.Pawn) != 0
		stays := later.Pieces(side, chess.Knight).Has(s) || l.Takes(ply+1, s) && l.Mover(ply+1) == chess.Bishop
		switch {
		case !guarded || !stays || l.Captures(ply) || chess.RelativeRank(side, s) < 4 || s.File() < 2 || s.File() > 5:
		case ply == 0:
			return "gives the knight a strong post on " + s.String()
		case s != l.To(0):
			return "heads for a strong post on " + s.String()
		}
	}
	return ""
}

// pawnBreak is a pawn's advance against another pawn.
func pawnBreak(l tactics.Line) string {
	hit := tactics.Reach(l.At(1), l.To(0)) & l.At(1).Pieces(l.At(1).Turn(), chess.Pawn)
	if l.Mover(0) != chess.Pawn || l.Captures(0) || hit == 0 {
		return ""
	}
	return "is a pawn break against " + hit.First().String()
}

// pushesPasser is a passed pawn that, in an ending, advances in the other half and is not lost for it.
func pushesPasser(l tactics.Line) string {
	side, to := l.At(0).Turn(), l.To(0)
	if PhaseOf(l.At(0)) != Endgame || !passed(l.At(1), side).Has(to) || chess.RelativeRank(side, to) < 4 || l.Captures(0) || l.Takes(1, to) {
		return ""
	}
	return "takes " + tactics.Side(side) + "'s passed pawn on to " + to.String()
}

// TakesOpposition reports whether a line starts with a king's move to face the other, in a pawn ending.
func TakesOpposition(l tactics.Line) bool {
	pos := l.At(1)
	a, b := pos.King(chess.White), pos.King(chess.Black)
	return l.Mover(0) == chess.King && !l.Captures(0) && tactics.Pieces(pos) == 0 && chess.Distance(a, b) == 2 && (a.File() == b.File() || a.Rank() == b.Rank())
}

// kingMove is a king that, in an ending, takes the opposition or heads for a passed pawn beyond the middle of the board.
func kingMove(l tactics.Line) string {
	pos := l.At(0)
	if TakesOpposition(l) {
		return "takes the opposition"
	}
	if l.Mover(0) != chess.King || PhaseOf(pos) != Endgame || pos.InCheck() {
		return ""
	}
	for _, side := range [...]chess.Colour{pos.Turn().Other(), pos.Turn()} {
		for s := range passed(pos, side).Squares() {
			if is := chess.Distance(l.To(0), s); chess.RelativeRank(side, s) >= 4 && is <= 3 && is < chess.Distance(l.Moves[0].From(), s) {
				return "brings the king nearer to the passed pawn on " + s.String()
			}
		}
	}
	return ""
}
