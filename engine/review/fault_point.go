package review

import (
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// point returns what the best move at p does, or else the one that follows it up by force. It leaves out
// what is true of the other line, which starts with the same side's move.
func (r *reviewer) point(p *analysis.Position, other tactics.Line) positional.Remark {
	l := p.Best()
	if l.Len() < 4 || other.Len() == 0 {
		return positional.Remark{}
	}
	if isLevel(p.Score) && l.Checks() >= 3 && other.Checks() < 3 {
		return positional.Remark{Line: l.Cut(1), Words: "holds the game with a run of checks", Worth: 150}
	}
	remarks := positional.Effects(l, 0, other)
	// Checks by one piece alone may only put the next move off.
	if l.Checks() > 1 && other.Checks() < 2 && l.Moves[2].From() != l.To(0) && !l.Takes(1, l.To(0)) && !l.Takes(3, l.To(2)) {
		remarks = append(remarks, positional.Remark{Line: l.Cut(3), Words: "chases the king with checks", Worth: 100})
	}
	if !isIdle(l) && l.Moves[0] != other.Moves[0] {
		remarks = append(remarks, r.threat(p, other))
	}
	// To take back is no attack.
	if !isIdle(l) && !p.Taken.Has(l.To(0)) {
		remarks = append(remarks, doubleAttack(l, other))
	}
	if forces(l) {
		sequels := positional.Effects(l, 2, other)
		if next := l.From(2); l.At(1).InCheck() && !isIdle(next) && !other.Plays(next.Moves[0]) {
			sequels = append(sequels, doubleAttack(next, other))
		}
		if mate, threatens := tactics.MateThreat(l.At(3)); threatens && !l.Takes(3, l.To(2)) && !other.Plays(l.Moves[2]) {
			passed := tactics.Pass(l.At(3))
			sequels = append(sequels, positional.Remark{Words: "threatens mate with " + passed.SAN(mate), Worth: 120})
		}
		// What comes next counts for less, as the other side has had a move.
		sequel := positional.Weightiest(sequels...)
		sequel.Line, sequel.Worth = l.Cut(3), sequel.Worth*4/5
		remarks = append(remarks, sequel)
	}
	return positional.Weightiest(remarks...)
}

// forces reports whether the first move of a line is a check or starts an exchange.
func forces(l tactics.Line) bool { return l.At(1).InCheck() || l.Captures(0) && l.Takes(1, l.To(0)) }

// isIdle reports whether the first move of a line has to be made, is taken straight away or costs more than it takes.
// Such a move is not about what it threatens.
func isIdle(l tactics.Line) bool {
	return l.At(0).InCheck() || l.Takes(1, l.To(0)) || l.Captures(0) && l.Cut(2).Net(l.At(0).Turn()) < 0
}

// capture is a man that is taken at a ply of a line. It must put the taker ahead, which taking back
// does not, and not soon fall in the other line too. Both lines start from one position.
func capture(l tactics.Line, ply int, other tactics.Line) positional.Remark {
	if !l.Captures(ply) || l.Takes(ply+1, l.To(ply)) || ply > 1 && l.To(ply) == l.To(ply-1) {
		return positional.Remark{}
	}
	side, victim, haul := l.At(ply).Turn(), tactics.Victim(l.Moves[ply]), tactics.Haul(l.At(ply), l.Moves[ply])
	lead := func(l tactics.Line) int { return l.Trim(ply+1, ply+firstMoves).Net(side) }
	// A pawn may be worth taking for a while. A piece that soon goes back is only traded.
	if l.Cut(ply+2).Net(side) <= 0 || haul > 1 && lead(l) < tactics.LeastSacrifice || lead(l) < lead(other) {
		return positional.Remark{}
	}
	start := victim
	if ply%2 == 1 && victim == l.To(0) {
		start = l.Moves[0].From()
	}
	if l.At(ply%2).At(victim) != l.At(ply).At(victim) || other.Cut(firstMoves).Loses(start) {
		return positional.Remark{}
	}
	words := "takes " + tactics.Call(l.At(ply), victim)
	if tactic := l.From(ply).Tactic(); tactic != "" {
		words += " and " + tactic
	}
	return positional.Remark{Line: l.Cut(ply + 1), Words: words, Worth: 60 + 30*haul, Target: victim.Bitboard()}
}

// withCapture adds to the point of a move, at a ply of a line, what the same side takes next.
func withCapture(point positional.Remark, l tactics.Line, ply int, other tactics.Line) positional.Remark {
	taken := capture(l, ply+2, other)
	switch forced := point.Words != "" && point.Line.Len() == ply+1; {
	// A piece that is simply left to be taken says more about the defence than about the move.
	case taken.Words == "" || l.At(ply+2).Captured(l.Moves[ply+2]) != chess.Pawn && !forced && !forces(l.From(ply)):
		return point
	case forced && !strings.Contains(point.Words+taken.Words, ",") && !strings.Contains(taken.Words, " and "):
		if strings.HasSuffix(point.Words, strings.TrimPrefix(taken.Words, "takes")) && strings.Count(point.Words, "the ") == 1 {
			taken.Words = "takes it"
		}
		point.Words += ", and " + taken.Words + " after " + taken.Line.From(ply+1).String()
		point.Worth = max(point.Worth, taken.Worth)
		return point
	}
	return positional.Weightiest(point, taken)
}

// threat is the mate or the tactic that the best move at p would go on to, were it not answered.
func (r *reviewer) threat(p *analysis.Position, other tactics.Line) positional.Remark {
	l := p.Best()
	switch threat := r.Threat(l.At(1), -p.Score, r.ProbeNodes/2); {
	case threat == nil:
	case threat.Mates:
		if mate, ok := tactics.MateThreat(other.At(1)); !ok || mate.To() != threat.Line.To(0) {
			return positional.Remark{Line: l.Cut(1), Words: "threatens " + threat.Words, Worth: 120}
		}
	// A pawn that can simply be exchanged threatens nothing.
	case l.Mover(0) == chess.Pawn && tactics.Bearing(l.At(1), l.At(1).Turn(), l.To(0))&l.At(1).ByKind(chess.Pawn) != 0:
	case threat.Won.Net < tactics.LeastSacrifice || threat.Won.Delay() != 2 || other.Cut(firstMoves).Plays(threat.Line.Moves[0]):
	case threat.Won.Point().IsThing:
		// The threat will be met, so what it would win goes unsaid.
		tactic, _, _ := strings.Cut(threat.Words, " that wins ")
		return positional.Remark{Line: l.Cut(1), Words: "threatens " + tactic, Worth: 55}
	case len(threat.Motifs) > 0 && threat.Won.TakesInPlace():
		return positional.Remark{Line: l.Cut(1), Words: "threatens to win " + threat.Won.Price() + " with " + threat.Line.SAN(0), Worth: 55}
	}
	return positional.Remark{}
}

// doubleAttack is the two men that the first move of a line hits. An attack on one is seldom the point of a move.
func doubleAttack(l, other tactics.Line) positional.Remark {
	targets := l.Targets()
	if len(targets) < 2 || slices.Contains(other.Targets(), targets[0]) || l.At(1).At(targets[0]).Kind() == chess.Pawn {
		return positional.Remark{}
	}
	return positional.Remark{Line: l.Cut(1), Target: targets[0].Bitboard(), Words: "attacks " + tactics.CallBoth(l.At(1), targets[0], targets[1]), Worth: 55}
}

func isLevel(score search.Score) bool { return max(score, -score) <= 30 }
