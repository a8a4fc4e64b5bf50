package review

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// The best defence often gives something up at once, so its line does not show why.
// The point is then in what happens to the answer that a person would try.

// plainAnswerFails remarks on a side's first move in a line from p, or on its next if the answer between is forced.
func (r *reviewer) plainAnswerFails(p *analysis.Position, l, other tactics.Line, first int) positional.Remark {
	for ply := first; ply <= first+2 && ply+2 <= l.Len() && ply < other.Len(); ply += 2 {
		if ply > first && !l.IsForced(ply-1) {
			break
		}
		if l.Moves[ply] == other.Moves[ply] || l.Takes(ply+1, l.To(ply)) || tactics.ThreatensMate(l.At(ply+1)) {
			continue
		}
		// A reply is not to blame for a man that the better move loses too.
		if first == 1 && l.Captures(ply+2) && other.Cut(firstMoves).Loses(l.Origin(l.To(ply+2), ply+2)) {
			break
		}
		var remark positional.Remark
		if ply == first {
			remark = r.cannotTakeBack(p, l, first)
		}
		// The best defence must cost something too, or the side line is just a blunder. An attack that both moves make is no difference.
		side, bothAttack := l.At(ply).Turn(), ply == 0 && slices.Equal(l.Targets(), other.Targets())
		if remark.Words == "" && !bothAttack && l.Trim(8, tactics.Compared).Net(side) >= other.Trim(8, tactics.Compared).Net(side) {
			remark, _ = r.cannotSave(p, l.Cut(ply+1), first)
		}
		if remark.Words != "" {
			remark.Line, remark.WinsMaterial = l.Cut(ply+1), true
			for _, s := range append(l.From(ply).Targets(), l.To(ply)) {
				remark.Target |= s.Bitboard()
			}
			return remark
		}
	}
	return positional.Remark{}
}

// cannotTakeBack is a capture at a ply of a line, which only seems to lose the man that makes it.
func (r *reviewer) cannotTakeBack(p *analysis.Position, l tactics.Line, ply int) positional.Remark {
	pos, after, to := l.At(ply), l.At(ply+1), l.To(ply)
	worth := tactics.Pawns(pos.Captured(l.Moves[ply]))
	// To take a piece is no point if the best defence gets it back another way.
	isRegained := worth > 1 && 2*l.Trim(ply+3, ply+7).Net(pos.Turn()) < worth
	if !l.Captures(ply) || l.TakesBack(ply) || isRegained || tactics.Stake(after, to) == 0 {
		return positional.Remark{}
	}
	answered, costs := r.answer(p, l.Cut(ply+1), ply, slices.Collect(tactics.Captures(after, to))...)
	if !costs {
		return positional.Remark{}
	}
	words, _ := runsInto(answered, ply, ply+1)
	if words == "" {
		return positional.Remark{}
	}
	return positional.Remark{Words: "takes " + tactics.Call(pos, tactics.Victim(l.Moves[ply])) + ", as " + words, Weight: 72 + 10*ply}
}

// cannotSave is a piece that the last move of a line attacks, and that costs something to save.
// There is a remark only if the cost is plain.
func (r *reviewer) cannotSave(p *analysis.Position, l tactics.Line, first int) (remark positional.Remark, costs bool) {
	pos, targets := l.End(), l.From(l.Len()-1).Targets()
	// A pawn may well be let go, so what it costs to save one shows nothing.
	if len(targets) == 0 || pos.InCheck() || pos.At(targets[0]).Kind() == chess.Pawn {
		return remark, false
	}
	s, attacks := targets[0], "attacks "+tactics.Call(pos, targets[0])
	saves := slices.DeleteFunc(pos.LegalMoves(nil), func(m chess.Move) bool {
		// A check only puts the question off.
		return tactics.Gain(pos, m) < 0 || pos.After(m).InCheck() || m.From() != s && tactics.Stake(pos.After(m), s) > 0
	})
	saved, costs := r.answer(p, l, first, saves...)
	if !costs {
		return remark, false
	}
	// An answer that takes as much as it then loses is only a trade, whatever came before it.
	answer := saved.From(l.Len())
	if _, mated := answer.Winner(); !mated && answer.Captures(0) && tactics.Settle(answer, pos.Turn().Other()).Net <= 0 {
		return remark, true
	}
	switch words, winsPiece := runsInto(saved, first, l.Len()); {
	case words == "":
		return remark, true
	case !winsPiece && l.Len() == 1:
		return positional.Remark{Words: attacks + ", and " + words, Weight: 36}, true
	default:
		return positional.Remark{Words: attacks + ", and " + words, Weight: 74}, true
	}
}

// answer plays out the best of some answers to the last move of a line from p.
// It reports whether the other side then wins the game, or is up on all the moves from the first ply.
func (r *reviewer) answer(p *analysis.Position, l tactics.Line, first int, answers ...chess.Move) (tactics.Line, bool) {
	if len(answers) == 0 {
		return l, false
	}
	side := l.At(first).Turn()
	found, ok := r.Probe(p, l, 2*r.ProbeNodes, answers...)
	isUp := func(l tactics.Line) bool { return tactics.Settle(l.From(first), side).Net > 0 }
	if _, mates := found.Score.Mate(); !ok || !mates && !isUp(l.Then(found.Moves...)) {
		return l, false
	}
	l = r.PlayOut(p, l.Then(found.Moves...), l.Len()+4)
	winner, won := l.Winner()
	return l, won && winner == side || isUp(l)
}

// runsInto words what the answer at a ply of such a line loses to, if that is soon plain.
func runsInto(l tactics.Line, first, at int) (words string, winsPiece bool) {
	side, sequel, words := l.At(first).Turn(), l.From(at+1), l.SAN(at)+" runs into "
	if winner, won := sequel.Winner(); won && winner == side && sequel.Len() < 2*analysis.PlainMate {
		return words + sequel.Win(), true
	}
	won := tactics.Settle(sequel, side)
	// A reader counts the men as far as the capture that is named, so that must be more than a trade.
	prize := at + 1 + won.Delay()
	if !isPlain(won) || l.TakesBack(at+1) || l.Cut(prize+l.From(prize).Exchange()).From(first).Net(side) <= 0 {
		return "", false
	}
	return words + won.Brief(), won.WinsPiece()
}

// isPlain reports whether a gain is there to be taken, or is a piece that falls to a named tactic or a run of checks.
func isPlain(won tactics.Trade) bool {
	if !won.IsNear() {
		return false
	}
	return won.IsImmediate() || won.WinsPiece() && (won.Point().IsThing || 2*won.Play().Checks() >= won.Delay())
}

// immune says why the capture that ends a line from p cannot be answered by taking back, if it looks as though it could.
// It fails if taking back seems to lose nothing.
func (r *reviewer) immune(p *analysis.Position, l, play tactics.Line) (string, bool) {
	back, gain := tactics.BestCapture(l.End(), play.To(0))
	// A piece that has only just been a pawn is worth no more.
	isWonAnyway := tactics.Gain(play.At(0), play.Moves[0]) >= tactics.LeastSacrifice && (l.Len() == 1 || l.Moves[0].Promotion() == chess.NoKind)
	if gain == 0 || play.Takes(1, play.To(0)) || isWonAnyway {
		return "", true
	}
	l = l.Then(back)
	found, ok := r.Probe(p, l, r.ProbeNodes)
	if !ok {
		return "", false
	}
	sequel, words := tactics.Replay(l.End(), found.Moves...), ", as "+l.SAN(l.Len()-1)+" runs into "
	if winner, won := sequel.Winner(); won && winner == l.End().Turn() {
		return words + sequel.Win(), true
	}
	won := tactics.Settle(sequel, l.End().Turn())
	if won.IsNear() && won.Net >= gain && (won.Delay() <= 2 || won.Promotes() && won.Line.Len() <= firstMoves) {
		return words + won.Brief(), true
	}
	// In a lost game the search may decline an even trade, as it loses all the same.
	mateIn, _ := found.Score.Mate()
	return "", mateIn > 0 && mateIn <= analysis.PlainMate || found.Score > analysis.ClearLead && tactics.Gain(play.At(0), play.Moves[0]) < 0
}
