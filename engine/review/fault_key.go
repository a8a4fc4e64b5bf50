package review

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// keyShare is how much of a loss must hang on one move for that move to be the reason.
const keyShare = 0.4

// isKeyMove reports whether it is the better move, and not just any other, that makes the loss.
func (r *reviewer) isKeyMove(t turn) bool { return r.Margin(t.before) >= keyShare*t.loss() }

// isKeyReply reports whether it takes one reply to punish the move. To take back is part of the move itself.
func (r *reviewer) isKeyReply(t turn) bool {
	l := t.line()
	return l.Len() > 1 && (!l.Captures(0) || l.Exchange() == 1) && r.Margin(t.after) >= keyShare*t.loss()
}

// point words what the key move at p does at once, to follow its name and a comma. It leaves out
// what is true of the other line, which starts with the same side's move.
func (r *reviewer) point(p *analysis.Position, other tactics.Line) (string, strength) {
	l := p.Best()
	if words := positional.Sacrifice(l); words != "" {
		return "which " + words, strong
	}
	if l.Len() < 3 || other.Len() == 0 || other.Moves[0] == l.Moves[0] {
		return "", 0
	}
	if words := l.Cut(firstMoves).Tactic(); words != "" {
		return words, strong
	}
	if isLevel(p.Score) && l.Checks() >= 3 && other.Checks() < 3 {
		return "which holds the game with a run of checks", strong
	}
	if !l.Takes(1, l.To(0)) {
		if words, s := r.pressure(p, other); s > 0 {
			return words, s
		}
	}
	if positional.Attacks(l, other) {
		return "which builds up an attack on the king", fair
	}
	if words := positional.Aim(l, other); words != "" {
		return "which " + words, weak
	}
	return "", 0
}

// pressure is [reviewer.point] for what a move takes, attacks or threatens.
func (r *reviewer) pressure(p *analysis.Position, other tactics.Line) (string, strength) {
	l := p.Best()
	threat, victim, attack := r.Threat(l.At(1), -p.Score, r.ProbeNodes), tactics.Victim(l.Moves[0]), l.Attack()
	switch {
	case threat != nil && threat.Mates && !p.InCheck() && !other.ThreatensMate():
		return "which threatens " + threat.Words, strong
	case l.Captures(0) && !other.Loses(victim) && (l.At(0).At(victim).Kind() == chess.Pawn || p.Taken == 0 && piecesWon(l) > 0):
		return "which takes " + tactics.Call(l.At(0), victim), strong
	case strings.HasPrefix(attack, "forks") || strings.Contains(attack, "pin") && threat != nil:
		return "which " + attack, strong
	// The best move of a side that is worse is seldom about what it threatens.
	case threat != nil && threat.Pawns > 1 && threat.Delay == 2 && p.Score > 0 && !p.InCheck():
		return "with the threat of " + threat.Words, fair
	case strings.Contains(attack, "pin") && !l.At(1).InCheck():
		return "which " + attack, weak
	}
	return "", 0
}

// piecesWon counts pieces and not their worth, as two for a rook and a pawn are a gain.
func piecesWon(l tactics.Line) int {
	lead := func(pos *chess.Position) int {
		return 2*(tactics.Pieces(pos)&pos.ByColour(l.At(0).Turn())).Count() - tactics.Pieces(pos).Count()
	}
	return lead(l.Trim(2, firstMoves).End()) - lead(l.At(0))
}

func isLevel(score search.Score) bool { return max(score, -score) <= 30 }
