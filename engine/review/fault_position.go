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
	played, better := t.line(), t.before.Best()
	conceded, missed := positional.Compare(played, better, int(t.score()), int(t.before.Score))
	if material.cause != "" {
		return material.with(t, conceded, missed)
	}
	reply, own := r.threat(t.after, better.From(1)), r.threat(t.before, played)
	reply.Line, own.Line = played.Cut(2), better.Cut(1)
	conceded = positional.Ranked(append(conceded, reply, r.plainAnswerFails(t.before, played, better, 1)))
	missed = positional.Ranked(append(missed, own, r.plainAnswerFails(t.before, better, played, 0)))
	why := choose(conceded, missed)
	// A line that wins a piece is about more than an attack or a pawn.
	if said := why.winsLater(t); len(said) > 0 && !slices.ContainsFunc(said, func(r positional.Remark) bool { return r.WinsMaterial }) {
		said[len(said)-1].Words += ", and goes on to win material"
	}
	return why.fault(t)
}

// with adds to a fault of material the weightiest remark on the line that it says nothing of, if that could stand alone.
func (f fault) with(t turn, conceded, missed []positional.Remark) fault {
	switch {
	case f.better.Len() == 0 && len(missed) > 0:
		if other := choose(nil, missed[:1]).fault(t); other.cause != "" {
			f.hint, f.words, f.better = f.words, instead(f.words, other.words), other.better
		}
	case f.refutation.Len() == 0 && len(conceded) > 0 && strings.HasPrefix(f.words, "misses "):
		if other := choose(conceded[:1], nil).fault(t); other.cause != "" {
			f.words, f.refutation = instead(other.words, f.words), other.refutation
		}
	}
	return f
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
	threat := r.Threat(l.At(1), -p.Score, r.ProbeNodes)
	switch {
	case threat == nil:
		return positional.Remark{}
	case threat.Mates && !tactics.ThreatensMate(other.At(1)):
		return positional.Remark{Words: "threatens " + threat.Words, Weight: 85}
	case threat.Mates, threat.Won.Net < tactics.LeastSacrifice, threat.Won.Delay() != 2, other.Cut(firstMoves).Plays(threat.Line.Moves[0]):
	case threat.Won.Point().IsThing:
		// The threat will be met, so what it would win goes unsaid.
		return positional.Remark{Words: "threatens " + threat.Won.Point().Tactic(), Weight: 78}
	case threat.Won.WinsPiece() && len(l.Targets()) == 0 && (threat.Line.At(1).InCheck() || len(threat.Line.Targets()) > 0):
		return positional.Remark{Words: "threatens to win material with " + threat.Line.SAN(0), Weight: 64}
	}
	return positional.Remark{}
}

// winsLater returns the remarks on a line that ends up with material, if the scores bear that out.
func (why reasons) winsLater(t turn) []positional.Remark {
	const leastFall = 200 // centipawns
	ends := func(l tactics.Line, side chess.Colour) int {
		return min(l.Trim(tactics.Compared-2, tactics.Compared).Net(side), l.Trim(tactics.Horizon-2, tactics.Horizon).Net(side))
	}
	isUp := func(l, other tactics.Line, side chess.Colour) bool {
		return min(ends(l, side), ends(l, side)+ends(other, side.Other())) >= tactics.LeastSacrifice
	}
	switch played, better := t.line(), t.before.Best(); {
	case t.before.Score-t.score() < leastFall:
	case t.after.Score >= analysis.ClearLead && len(why.reply) > 0 && isUp(played, better, t.mover().Other()):
		return why.reply
	case t.before.Score >= analysis.ClearLead && isUp(better, played, t.mover()):
		return why.better
	}
	return nil
}
