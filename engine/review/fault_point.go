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

// point returns what the best move at p does, or else the one that follows it up. It leaves out
// what is true of the other line, which starts with the same side's move.
func (r *reviewer) point(p *analysis.Position, other tactics.Line) (best positional.Remark) {
	l := p.Best()
	if l.Len() < 3 || other.Len() == 0 {
		return best
	}
	if isLevel(p.Score) && l.Checks() >= 3 && other.Checks() < 3 {
		return positional.Remark{Line: l.Cut(1), Words: "holds the game with a run of checks", Worth: 150}
	}
	best = r.effect(p, 0, other)
	if attack := positional.Attack(l, other); attack.Worth > best.Worth && p.Score > analysis.ClearLead/3 {
		best = attack
	}
	if l.Len() < 4 || best.Worth >= 90 {
		return best
	}
	// What comes next counts for less, as the other side has had a move.
	sequel := r.effect(p, 2, other)
	if forces(l) {
		sequel.Worth = sequel.Worth * 4 / 5
	} else {
		sequel.Worth /= 2
	}
	if sequel.Worth > best.Worth {
		return sequel
	}
	return best
}

// forces reports whether the first move of a line is a check or starts an exchange.
func forces(l tactics.Line) bool { return l.At(1).InCheck() || l.Takes(1, l.To(0)) }

// effect is what one move of p's line does at once.
func (r *reviewer) effect(p *analysis.Position, ply int, other tactics.Line) positional.Remark {
	l := p.Best()
	effects := append([]positional.Remark{capture(p, ply, other)}, positional.Effects(l, ply, other)...)
	// A move that has to be made, a piece that is taken straight away or a capture that costs more is not about what it threatens.
	idle := l.At(ply).InCheck() || l.Takes(ply+1, l.To(ply)) && (l.Mover(ply) != chess.Pawn || l.Captures(ply)) ||
		l.Captures(ply) && l.From(ply).Cut(2).Net(p.Turn()) < 0
	if !idle && l.From(ply).Tactic() == "" && (ply == 0 || forces(l) && len(l.From(ply).Targets()) > 0) {
		effects = append(effects, r.threat(p, ply, other))
	}
	return positional.Join(effects)
}

// capture is a man that a move of p's line takes and that is not just exchanged, unless it soon falls in the other line too.
func capture(p *analysis.Position, ply int, other tactics.Line) positional.Remark {
	l := p.Best()
	takesBack := ply == 0 && p.Taken.Has(l.To(0)) || ply > 0 && l.Captures(ply-1) && l.To(ply) == l.To(ply-1)
	if !l.Captures(ply) || l.Takes(ply+1, l.To(ply)) || takesBack || l.Cut(ply+2).Net(p.Turn()) < min(ply, 1) {
		return positional.Remark{}
	}
	// A pawn may be worth taking for a while. A piece that soon goes back, or that makes up for a queen, is only traded.
	haul := tactics.Haul(l.At(ply), l.Moves[ply])
	if haul > 1 && (l.Trim(ply+1, ply+firstMoves).Net(p.Turn()) < tactics.LeastSacrifice || haul >= tactics.Pawns(chess.Queen) && p.Pieces(p.Turn(), chess.Queen) == 0) {
		return positional.Remark{}
	}
	victim := tactics.Victim(l.Moves[ply])
	if l.At(0).At(victim) != l.At(ply).At(victim) || other.At(0).At(victim) == l.At(0).At(victim) && other.Cut(firstMoves).Loses(victim) {
		return positional.Remark{}
	}
	worth := 60 + 30*haul
	return positional.Remark{Line: l.Cut(ply + 1), Words: "takes " + tactics.Call(l.At(ply), victim), Worth: worth, Target: victim.Bitboard()}
}

// threat is what a move of p's line would go on to do, were it not answered. A search says what that is,
// as much that seems to hang cannot be taken.
func (r *reviewer) threat(p *analysis.Position, ply int, other tactics.Line) positional.Remark {
	l, remark := p.Best().From(ply), positional.Remark{}
	threat := r.Threat(l.At(1), -p.Score, r.ProbeNodes)
	if threat != nil && threat.Mates {
		if mate, ok := tactics.MateThreat(other.At(1)); !ok || mate.To() != threat.Line.To(0) {
			remark.Words, remark.Worth = "threatens "+threat.Words, 100
		}
	} else if threat != nil && !other.Cut(firstMoves).Plays(threat.Line.Moves[0]) {
		remark = threatened(l, other, threat.Won)
	}
	// A piece that runs from a cheaper one shows the threat as well as a search does.
	if from := l.Moves[1].From(); remark.Words == "" && slices.Contains(l.Targets(), from) && tactics.Pawns(l.Mover(1)) > tactics.Pawns(l.Mover(0)) && other.Moves[0] != l.Moves[0] {
		remark = attacked(l, other, from)
	}
	remark.Line = p.Best().Cut(ply + 1)
	return remark
}

// threatened words the material that the first move of a line threatens to win.
func threatened(l, other tactics.Line, won tactics.Trade) positional.Remark {
	target, named := won.Prize()
	play := won.Play()
	fork, forks := strings.CutPrefix(play.Tactic(), "forks ")
	switch forcing := play.Captures(0) || play.At(1).InCheck() || play.Tactic() != ""; {
	case !named:
		return positional.Remark{}
	case won.Delay() == 0 || tactics.Stake(l.At(1), target) > 0:
		return attacked(l, other, target)
	case !forcing || won.Delay() > 2*won.Net-2 || other.Moves[0] == l.Moves[0]:
		return positional.Remark{}
	case forks:
		return positional.Remark{Words: "threatens " + play.SAN(0) + ", a fork of " + fork, Worth: 30 + 25*min(won.Net, 3)}
	case won.Delay() > 2 || len(won.Motifs()) == 0:
		// Which man goes is then the defender's choice.
		return positional.Remark{Words: "threatens " + play.SAN(0), Worth: 55}
	}
	return positional.Remark{Words: "threatens to win " + tactics.Call(l.At(1), target) + " with " + play.SAN(0), Worth: 30 + 25*min(won.Net, 3)}
}

// attacked words the threat of a line's first move to take a man.
func attacked(l, other tactics.Line, target chess.Square) positional.Remark {
	victim, targets := tactics.Call(l.At(1), target), l.Targets()
	remark := positional.Remark{Words: "attacks " + victim, Worth: 45, Target: target.Bitboard()}
	isPawn, isNew := l.At(1).At(target).Kind() == chess.Pawn, slices.Contains(targets, target)
	flees, falls := l.Moves[1].From() == target, l.Cut(firstMoves+2).Loses(target) && !other.Loses(target)
	switch {
	case strings.Contains(l.Pin(), target.String()), !isNew && (isPawn || flees || slices.Contains(targets, l.Moves[1].From())):
		return positional.Remark{}
	case !isNew:
		remark.Words, remark.Worth = "threatens to take "+victim, 70
	case len(targets) > 1 && l.Mover(0) != chess.Pawn:
		remark.Words, remark.Worth = "attacks "+tactics.CallBoth(l.At(1), targets[0], targets[1]), 60
	case isPawn && l.Mover(0) == chess.Pawn:
		return positional.Remark{}
	case isPawn:
		remark.Worth = 35
	case flees && !l.Captures(1) && !falls:
		remark.Words = "gains time by driving " + victim + " away"
	}
	if falls {
		remark.Worth += 35
	}
	return remark
}

func isLevel(score search.Score) bool { return max(score, -score) <= 30 }
