package positional

import "github.com/dchess/dchess/engine/internal/tactics"

// An effect is something that the first move of a line may do at once. It leaves the remark's line unset.
type effect func(tactics.Line) Remark

var (
	effects   = [...]effect{attack, pin, mateThreat, pushesPasser}
	pawnPlans = [...]effect{claimsCentre, pawnBreak}
)

// effectsOf returns what a side does with its moves from a ply on, and does not do as soon in the other line.
// Both lines start from one position.
func effectsOf(sought []effect, l, other tactics.Line, first int) (remarks []Remark) {
	for ply := first; ply <= min(first+2, l.Len()-2); ply += 2 {
		for _, e := range sought {
			r := e.unless(l.From(ply), other.From(first), ply-first)
			// A reply that can come after both moves is seldom the difference.
			if r.Line = l.Cut(ply + 1); ply == 1 && r.Words != "" && (other.Cut(2).Plays(l.Moves[1]) || e.survives(r, l, other)) {
				r.Weight -= r.Weight / 3
			}
			remarks = append(remarks, r)
		}
	}
	return remarks
}

// unless returns the effect in one line, unless the side that starts the other has it there by a ply.
// If it has it a move later, the remark is only on the order of the moves.
func (e effect) unless(l, other tactics.Line, by int) Remark {
	const order = 30
	r := e(l)
	for ply := 0; ply <= by+2 && ply+2 <= other.Len() && r.Words != ""; ply += 2 {
		o := e(other.From(ply))
		if isMilder := o.Weight < r.Weight && l.Moves[0] != other.Moves[ply]; o.Words != r.Words && (o.Target&r.Target == 0 || isMilder) {
			continue
		}
		if r.Weight -= order; ply <= by {
			return Remark{}
		}
	}
	return r
}

// survives reports whether the reply in a line would be as safe, and do the same, after the first move of the other.
func (e effect) survives(r Remark, l, other tactics.Line) bool {
	instead := other.Cut(1).Then(l.Moves[1:]...).From(1)
	return instead.Len() > 1 && isAsGood(l.Moves[1], l.At(1), instead.At(0)) && e(instead).Words == r.Words
}
