package review

import (
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// difference says what the move gives away and what it misses, if that is likely to be the reason for the loss.
// Material that is only a part of the loss is the main reason, and may gain a strong one from the other line.
func (r *reviewer) difference(t turn, material fault) fault {
	if material.cause != "" {
		return material.with(t)
	}
	conceded, missed := r.remarks(t)
	why := t.reasons(conceded, missed)
	if len(why.reply) > 0 {
		if same, isAsGood := r.TryReply(t.before, t.after.PV[0]); isAsGood {
			why = t.reasons(t.unshared(conceded, same), missed)
		}
	}
	if !slices.ContainsFunc(why.all(), func(r positional.Remark) bool { return r.WinsMaterial }) {
		if f := r.byForce(t, why.weight()); f.cause != "" {
			return f.with(t)
		}
	}
	// What a line achieves says more than the timing of a move, unless it is one slight remark.
	const slight = 74
	if len(why.all()) > 1 || why.weight() >= slight {
		return why.fault(t)
	}
	if timing := positional.Timing(t.line(), t.before.Best()); timing.Weight >= t.enough() {
		return fault{cause: Position, words: timing.Words, hint: "is met by " + t.line().SAN(1)}
	}
	return why.fault(t)
}

// unshared leaves out what the reply does too in a line where it answers the better move.
func (t turn) unshared(conceded []positional.Remark, same tactics.Line) []positional.Remark {
	differs, _ := t.compare(same)
	return slices.DeleteFunc(conceded, func(r positional.Remark) bool {
		return r.Line.Len() > 1 && !r.WinsMaterial && !slices.ContainsFunc(differs, func(d positional.Remark) bool { return d.Words == r.Words })
	})
}

// reasons chooses among remarks. A line that wins a piece is about more than an attack or a pawn,
// and what it does on the way is likely to be the reason.
func (t turn) reasons(conceded, missed []positional.Remark) reasons {
	const forGain = 25
	conceded, missed = slices.Clone(conceded), slices.Clone(missed)
	reply := slices.IndexFunc(conceded, func(r positional.Remark) bool { return r.Line.Len() > 1 })
	loses := reply >= 0 && t.winsLater(t.after, t.line(), t.before.Best())
	wins := !loses && len(missed) > 0 && t.winsLater(t.before, t.before.Best(), t.line())
	if loses {
		conceded[reply].Weight += forGain
	} else if wins {
		missed[0].Weight += forGain
	}
	why := choose(positional.Ranked(conceded), positional.Ranked(missed), t.enough())
	said := why.better
	if loses {
		said = why.reply
	}
	if (loses || wins) && len(said) > 0 && !slices.ContainsFunc(said, func(r positional.Remark) bool { return r.WinsMaterial }) {
		said[len(said)-1].Words += ", and goes on to win material"
	}
	return why
}

// lostScore is how far behind a side is when little that it does matters, in centipawns.
const lostScore = 300

// enough is the weight that a comment needs. In a game that stays decided the scores are rough, and there may be no reason to find.
// So it is with an inaccuracy, which a deeper search may find no worse at all.
func (t turn) enough() int {
	switch {
	case t.before.Score <= -analysis.Won:
		return 100 // More than any comment has.
	case t.before.Score <= -lostScore:
		return 88
	case t.before.Score <= -200 || t.score() >= 250 || t.loss() < mistakeLoss:
		return 72
	}
	return 60
}

// remarks returns all that can be said of the move's line and of the better one, the weightiest first.
func (r *reviewer) remarks(t turn) (conceded, missed []positional.Remark) {
	played, better := t.line(), t.before.Best()
	conceded, missed = t.compare(better)
	reply, own := r.threat(t.after, better.From(1)), r.threat(t.before, played)
	reply.Line, own.Line = played.Cut(2), better.Cut(1)
	conceded = append(conceded, reply, r.plainAnswerFails(t.before, played, better, 1))
	missed = append(missed, own, r.plainAnswerFails(t.before, better, played, 0))
	return positional.Ranked(conceded), positional.Ranked(missed)
}

// with adds to a fault of material the weightiest remark on the line that it says nothing of, if that could well stand alone.
func (f fault) with(t turn) fault {
	enough := t.enough() + 6
	switch conceded, missed := t.compare(t.before.Best()); {
	case f.better.Len() == 0 && len(missed) > 0:
		if other := choose(nil, missed[:1], enough).fault(t); other.cause != "" {
			f.hint, f.words, f.better = f.words, instead(f.words, other.words), other.better
		}
	case f.refutation.Len() == 0 && len(conceded) > 0 && strings.HasPrefix(f.words, "misses "):
		if other := choose(conceded[:1], nil, enough).fault(t); other.cause != "" {
			f.words, f.refutation = instead(other.words, f.words), other.refutation
		}
	}
	return f
}

func (t turn) compare(better tactics.Line) (conceded, missed []positional.Remark) {
	return positional.Compare(t.line(), better, int(t.score()), int(t.before.Score))
}

// threat is the mate or the tactic that the best move at p would go on to, were it not answered.
// The other line starts with the same side's move, and must not have it too.
func (r *reviewer) threat(p *analysis.Position, other tactics.Line) positional.Remark {
	l := p.Best()
	if l.Len() < 2 || other.Len() == 0 {
		return positional.Remark{}
	}
	// A fresh capture, or a piece that is taken at once, is not about what it threatens. A mate in one needs no search.
	if tactics.ThreatensMate(l.At(1)) || l.Captures(0) && !p.Taken.Has(l.To(0)) || l.Takes(1, l.To(0)) || l.Moves[0] == other.Moves[0] {
		return positional.Remark{}
	}
	threat := r.Threat(l.At(1), -p.Score, r.ProbeNodes)
	switch {
	case threat == nil:
		return positional.Remark{}
	case threat.Mates && !tactics.ThreatensMate(other.At(1)):
		return positional.Remark{Words: "threatens " + threat.Words, Weight: 85}
	case threat.Mates, threat.Won.Net < tactics.LeastSacrifice, threat.Won.Delay() != 2, other.Cut(firstMoves).Plays(threat.Line.Moves[0]):
	case threat.Won.Point().IsThing:
		// The threat will be met, so what it would win goes unsaid.
		return positional.Remark{Words: "threatens " + threat.Won.Point().Tactic(), Weight: 62}
	case threat.Won.WinsPiece() && len(l.Targets()) == 0 && (threat.Line.At(1).InCheck() || len(threat.Line.Targets()) > 0):
		return positional.Remark{Words: "threatens to win material with " + threat.Line.SAN(0), Weight: 54}
	}
	return positional.Remark{}
}

// winsLater reports whether the side to move at p ends one line a piece or so better off than the other, and the scores bear that out.
func (t turn) winsLater(p *analysis.Position, l, other tactics.Line) bool {
	const leastFall = 130 // centipawns
	ends := func(l tactics.Line, side chess.Colour) int {
		return min(l.Trim(tactics.Compared-2, tactics.Compared).Net(side), l.Trim(tactics.Horizon-2, tactics.Horizon).Net(side))
	}
	gain := ends(l, p.Turn())
	return t.before.Score-t.score() >= leastFall && p.Score >= analysis.ClearLead/2 && min(gain, gain+ends(other, p.Turn().Other())) >= tactics.LeastSacrifice
}
