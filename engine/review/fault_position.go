package review

import (
	"cmp"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// centipawnsPerChance turns a loss into what it would be near a level score, where the features' worths hold.
const centipawnsPerChance = 1100

// A reason is a fault, with how sure a guide to the loss it is.
type reason struct {
	fault
	strength strength
}

type strength int

const (
	weak strength = iota + 1
	fair
	strong
)

const missedHint = "misses a stronger move"

// positional looks for a reason other than material. It gives none that does not account for a good part of the loss.
func (r *reviewer) positional(t turn) fault {
	played, better := t.line(), t.before.Best()
	if f := t.pawnEnding(played, better); f.cause != "" {
		return f
	}
	isKeyReply, isKeyMove := r.isKeyReply(t), r.isKeyMove(t)
	conceded, missed := positional.Compare(played, better)

	var best reason
	consider := func(s strength, f fault) {
		if s > best.strength {
			best = reason{f, s}
		}
	}
	if isKeyReply || conceded.Line.Len() > 1 && t.strengthOf(conceded) > 0 && played.From(1).Sacrifices() {
		words, s := r.point(t.after, better, 1)
		consider(s, fault{cause: Position, words: "allows " + played.SAN(1) + ", " + words})
	}
	// What comes some moves later is no reason unless the reply is what brings it.
	if l := conceded.Line; l.Len() <= 2 || l.Captures(0) || l.Captures(1) && l.Len() == 3 || isKeyReply {
		consider(t.strengthOf(conceded), t.concedes(conceded))
	}
	if isKeyMove {
		words, s := r.point(t.before, played, 0)
		consider(s, fault{cause: Position, words: "misses " + t.best() + ", " + words, hint: missedHint})
	}
	// What the better move does is no reason if other moves would have done as well.
	if s := t.strengthOf(missed); isKeyMove || s == strong && missed.Line.Len() <= 2 {
		consider(s, fault{cause: Position, words: "misses " + missed.Line.String() + ", which " + missed.Words, hint: missedHint})
	}
	if l := positional.QueenTrade(played, better); l.Len() > 0 && (isKeyReply || played.Captures(0) && !isKeyMove) {
		consider(weak, t.concedes(positional.Remark{Line: l, Words: "takes the queens off"}))
	}
	return best.fault
}

func (t turn) strengthOf(remark positional.Remark) strength {
	const leastWorth = 35
	switch fall := int(t.loss() * centipawnsPerChance); {
	case remark.Worth >= max(fall*2/3, 2*leastWorth):
		return strong
	case remark.Worth >= min(max(fall/3, leastWorth), 2*leastWorth):
		return fair
	}
	return 0
}

func (t turn) concedes(remark positional.Remark) fault {
	if l := remark.Line; l.Len() > 1 && l.Exchange() == l.Len() {
		return fault{cause: Position, words: "leads to " + l.From(1).String() + ", which " + remark.Words}
	} else if l.Len() > 1 {
		return fault{cause: Position, words: "allows " + l.From(1).String() + ", which " + remark.Words}
	}
	return fault{cause: Position, words: remark.Words}
}

// isKeyMove reports whether it is the better move, and not just any other, that makes the loss.
func (r *reviewer) isKeyMove(t turn) bool { return r.Margin(t.before) >= keyShare*t.loss() }

// isKeyReply reports whether it takes one reply to punish the move. To take back is part of the move itself.
func (r *reviewer) isKeyReply(t turn) bool {
	l := t.line()
	return l.Len() > 1 && !(l.Captures(0) && l.Exchange() > 1) && r.Margin(t.after) >= keyShare*t.loss()
}

// keyShare is how much of a loss must hang on one move for that move to be the reason.
const keyShare = 0.4

// point words what the best move at p does at once, to follow its name, unless the other line has that too.
// The move is at that ply of its own line.
func (r *reviewer) point(p *analysis.Position, other tactics.Line, ply int) (string, strength) {
	l := p.Best()
	if words := positional.Sacrifice(l); words != "" {
		return "which " + words, strong
	}
	if l.Len() < 3 || other.Len() > ply && other.Moves[ply] == l.Moves[0] && !l.Captures(0) {
		return "", 0
	}
	var threat analysis.Threat
	stays := !l.Takes(1, l.To(0))
	if stays {
		threat = *cmp.Or(r.Threat(l.At(1), -p.Score, r.ProbeNodes), &threat)
	}
	victim, attack := tactics.Victim(l.Moves[0]), l.Attack()
	direct := threat.Pawns > 1 && threat.Delay == 0 && threat.Line.Moves[0].From() == l.To(0)
	switch {
	case threat.Mates && (other.Len() <= ply || !other.From(ply).ThreatensMate()):
		return "which threatens " + threat.Words, strong
	case stays && l.Captures(0) && !other.Loses(victim):
		return "which takes " + tactics.Call(l.At(0), victim), strong
	case stays && (strings.HasPrefix(attack, "forks") || strings.Contains(attack, "pin")):
		return "which " + attack, strong
	case direct && (ply == 1 || l.Mover(0) == chess.Pawn) && !l.Captures(0) && positional.PhaseOf(l.At(0)) == positional.Opening && l.Moves[1].From() == threat.Line.To(0) && !l.Captures(1):
		return "which gains time by driving " + tactics.Call(l.At(1), l.Moves[1].From()) + " away", weak
	// The best move of a side that is worse is seldom about what it threatens.
	case threat.Pawns > 1 && threat.Delay == 2 && p.Score > 0:
		return "with the threat of " + threat.Words, fair
	case positional.TakesOpposition(l):
		return "which takes the opposition", fair
	case positional.IsBreak(l) && !positional.IsBreak(other):
		return "a strong pawn break", weak
	}
	return "", 0
}

// pawnEnding is a trade of the last pieces that decides the game.
func (t turn) pawnEnding(played, better tactics.Line) fault {
	entered, missed := untilPawnEnding(played), untilPawnEnding(better)
	switch {
	case entered.Len() > 0 == (missed.Len() > 0):
	case entered.Len() > 0 && t.score() <= -analysis.ClearLead:
		return t.concedes(positional.Remark{Line: entered, Words: "goes into a lost pawn ending"})
	case entered.Len() > 0 && t.before.Score >= analysis.ClearLead && t.score() <= 30 && t.score() >= -30:
		return t.concedes(positional.Remark{Line: entered, Words: "goes into a pawn ending that is only level"})
	case missed.Len() > 0 && t.before.Score >= analysis.ClearLead:
		return fault{cause: Position, words: "misses " + missed.String() + ", which goes into a won pawn ending", hint: "misses a stronger move"}
	}
	return fault{}
}

// untilPawnEnding returns the start of a line, if that soon trades off the last pieces.
func untilPawnEnding(l tactics.Line) tactics.Line {
	const soon = 6
	for ply := 1; ply <= min(l.Len(), soon) && tactics.Pieces(l.At(0)) != 0; ply++ {
		if pos := l.At(ply); tactics.Pieces(pos) == 0 && pos.ByKind(chess.Pawn) != 0 {
			return l.Cut(ply)
		}
	}
	return l.Cut(0)
}
