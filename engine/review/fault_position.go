package review

import (
	"strings"

	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// difference says what the move gives away and what it misses, if that is likely to be the reason for the loss.
func (r *reviewer) difference(t turn) fault {
	played, better := t.line(), t.before.Best()
	conceded, missed := positional.Compare(played, better, int(t.score()), int(t.before.Score))
	reply, instead := r.threat(t.after, better.From(1)), r.threat(t.before, played)
	reply.Line, instead.Line = played.Cut(2), better.Cut(1)
	conceded, missed = positional.Ranked(append(conceded, reply)), positional.Ranked(append(missed, instead))
	return choose(conceded, missed).fault(t)
}

// threat is the mate or the tactic that the best move at p would go on to, were it not answered.
// The other line starts with the same side's move, and must not have it too.
func (r *reviewer) threat(p *analysis.Position, other tactics.Line) positional.Remark {
	l := p.Best()
	if l.Len() < 2 || other.Len() == 0 {
		return positional.Remark{}
	}
	// A capture, or a piece that is taken at once, is not about what it threatens. A mate in one needs no search.
	if tactics.ThreatensMate(l.At(1)) || l.Captures(0) || l.Takes(1, l.To(0)) || l.Moves[0] == other.Moves[0] {
		return positional.Remark{}
	}
	switch threat := r.Threat(l.At(1), -p.Score, r.ProbeNodes/2); {
	case threat == nil:
	case threat.Mates:
		if !tactics.ThreatensMate(other.At(1)) {
			return positional.Remark{Words: "threatens " + threat.Words, Weight: 85}
		}
	case threat.Won.Net < tactics.LeastSacrifice || threat.Won.Delay() != 2 || other.Cut(firstMoves).Plays(threat.Line.Moves[0]):
	case threat.Won.Point().IsThing:
		// The threat will be met, so what it would win goes unsaid.
		tactic, _, _ := strings.Cut(threat.Words, " that wins ")
		return positional.Remark{Words: "threatens " + tactic, Weight: 78}
	case len(threat.Motifs) > 0 && threat.Won.WinsPiece() && threat.Won.TakesInPlace() && !threat.Line.Captures(0):
		return positional.Remark{Words: "threatens to win " + threat.Won.Price() + " with " + threat.Line.SAN(0), Weight: 70}
	}
	return positional.Remark{}
}
