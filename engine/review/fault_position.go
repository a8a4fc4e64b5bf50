package review

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// fall is the loss in centipawns, as it would be near a level score, where the worths of remarks hold.
func (t turn) fall() int { return int(t.loss() * 1100) }

// share returns how much of the loss hangs on p's best move, and not on just any move, as a percentage.
func (r *reviewer) share(t turn, p *analysis.Position) int {
	return min(max(int(100*r.Margin(p)/t.loss()), 0), 100)
}

// isSlight reports whether the mover stays clearly ahead, and loses so little that a deeper search may see no
// loss at all. A pawn or a feature is then not to be blamed.
func (t turn) isSlight() bool { return t.score() >= analysis.ClearLead && t.loss() < 0.1 }

// weighty returns the weightiest remark, if it is worth one part in so many of the loss.
func (t turn) weighty(parts int, remarks ...positional.Remark) positional.Remark {
	const least, plenty, decisive = 35, 100, 110
	enough := min(max(t.fall()/parts, least), plenty)
	if t.isSlight() {
		enough = decisive
	}
	if remark := positional.Weightiest(remarks...); remark.Worth >= enough {
		return remark
	}
	return positional.Remark{}
}

// proved returns the weightiest remark on p's best move, if without that move much of the loss would not be there.
func (r *reviewer) proved(t turn, p *analysis.Position, remarks ...positional.Remark) positional.Remark {
	// The slighter the remark, the more must hang on the move: a sixth for a tactic, and half for a pawn break.
	const least = 1750
	if remark := t.weighty(5, remarks...); remark.Words != "" && r.share(t, p)*remark.Worth >= least {
		return remark
	}
	return positional.Remark{}
}

// allowed returns what a move allows or spoils.
func (r *reviewer) allowed(t turn, feature positional.Remark) positional.Remark {
	played, better := t.line(), t.before.Best()
	// Where a piece falls on the way, nothing smaller is the point.
	if feature.Words != "" && feature.Line.Len() > 1 && played.Cut(feature.Line.Len()|1).Net(t.mover()) <= -tactics.Pawns(chess.Knight) {
		feature = positional.Remark{}
	}
	reply := r.point(t.after, better.From(1))
	reply.Line = played.Cut(reply.Line.Len() + 1)
	reply = withCapture(reply.With(feature), played, 1, better)
	// A reply that the move itself makes possible needs no other proof.
	if _, unguards := t.unguards(reply); !unguards {
		reply = r.proved(t, t.after, reply)
	}
	return positional.Weightiest(t.weighty(5, reply, capture(played, 1, better)),
		t.weighty(3, feature, positional.Trade(played, better, t.mover().Other()), positional.Hole(played, better), positional.LostTime(played)))
}

// missed returns what the better move does, and the move played does not.
func (r *reviewer) missed(t turn, feature positional.Remark) positional.Remark {
	played, better := t.line(), t.before.Best()
	point := withCapture(r.point(t.before, played).With(feature), better, 0, played)
	if taken := capture(better, 0, played); t.before.Taken&taken.Target == 0 {
		point = positional.Weightiest(point, taken)
	}
	return r.proved(t, t.before, point, t.weighty(3, feature, positional.Trade(better, played, t.mover())))
}

// prevention is a better move that rules out the reply, which was there to be played already.
func (t turn) prevention() positional.Remark {
	l, better := t.line(), t.before.Best().Cut(1)
	if l.Len() < 2 || l.SAN(1) == better.SAN(0) || l.Captures(1) || l.At(0).InCheck() || better.End().InCheck() {
		return positional.Remark{}
	}
	safe := func(pos *chess.Position) bool { return pos.IsLegal(l.Moves[1]) && tactics.Gain(pos, l.Moves[1]) >= 0 }
	if passed := tactics.Pass(l.At(0)); !safe(&passed) || !safe(l.At(1)) || safe(better.End()) || t.before.Best().Plays(l.Moves[1]) {
		return positional.Remark{}
	}
	return positional.Remark{Line: better, Words: "prevents " + l.SAN(1), Worth: 55}
}

// unguards returns a square that a remark on the reply turns on, and that the move has stopped guarding.
func (t turn) unguards(reply positional.Remark) (chess.Square, bool) {
	l := t.line()
	if reply.Line.Len() != 2 || l.Captures(0) && l.Exchange() > 1 {
		return 0, false
	}
	left := tactics.Reach(l.At(0), t.played.From()) &^ tactics.Reach(l.At(1), l.To(0)) &^ l.To(0).Bitboard()
	if s := reply.Target.First(); left&reply.Target != 0 {
		return s, l.To(1) == s || tactics.Pawns(l.At(1).At(s).Kind()) <= tactics.Pawns(l.Mover(1))
	}
	if l.At(0).InCheck() || !left.Has(l.To(1)) {
		return 0, false
	}
	passed := tactics.Pass(l.At(0))
	return l.To(1), passed.IsLegal(l.Moves[1]) && tactics.Gain(&passed, l.Moves[1]) < min(tactics.Gain(l.At(1), l.Moves[1]), 0)
}

func misses(remark positional.Remark) fault {
	return fault{cause: Position, words: "misses " + remark.Line.String() + ", which " + remark.Words, hint: "misses a stronger move", worth: remark.Worth}
}

func concedes(remark positional.Remark) fault {
	f := fault{cause: Position, words: remark.Words, worth: remark.Worth}
	switch l := remark.Line; {
	case l.Len() <= 1:
	case l.Captures(0) && l.Exchange() > 1:
		f.words = "leads to " + l.From(1).String() + ", which " + remark.Words
	default:
		f.words = "allows " + l.From(1).String() + ", which " + remark.Words
	}
	return f
}

// difference says what the move gives away and what it misses, as far as those account for the loss.
func (r *reviewer) difference(t turn, material fault) fault {
	conceded, achieved := positional.Compare(t.line(), t.before.Best())
	conceded, achieved = r.allowed(t, conceded), r.missed(t, achieved)
	// The slighter of two reasons is only noise beside a much weightier one.
	if 2*achieved.Worth < conceded.Worth {
		achieved = positional.Remark{}
	}
	if achieved.Words == "" && material.cause == "" {
		achieved = r.proved(t, t.after, t.prevention())
	}
	allowed, missed := concedes(conceded), misses(achieved)
	if s, unguards := t.unguards(conceded); unguards {
		allowed.words = "stops guarding " + s.String() + " and " + allowed.words
	}
	if material.cause == LosesMaterial && 5*material.worth >= 4*allowed.worth {
		allowed = material
	} else if material.cause == MissesMaterial && 5*material.worth >= 4*missed.worth {
		missed = material
	}
	switch {
	case allowed.worth == 0 && missed.worth == 0:
		return fault{}
	case missed.worth == 0 || missed.cause == Position && 2*missed.worth < allowed.worth || strings.Contains(allowed.words, ", where "):
		return allowed
	case allowed.worth == 0 || !strings.HasPrefix(missed.words, "misses ") || allowed.cause == Position && 2*allowed.worth < missed.worth:
		return missed
	}
	both := allowed
	if missed.cause != Position {
		both = missed
	}
	both.words, both.hint = allowed.words+"; better is "+strings.TrimPrefix(missed.words, "misses "), allowed.words
	return both
}

// pawnEnding is a trade of the last pieces that decides the game.
func (t turn) pawnEnding() fault {
	entered, missed := untilPawnEnding(t.line()), untilPawnEnding(t.before.Best())
	switch {
	case entered.Len() > 0 == (missed.Len() > 0), isOffered(entered, t.mover()), isOffered(missed, t.mover().Other()):
	case entered.Len() > 0 && t.score() <= -analysis.ClearLead && t.before.Score > -analysis.Won:
		return concedes(positional.Remark{Line: entered, Words: "goes into a lost pawn ending"})
	case entered.Len() > 0 && t.before.Score >= analysis.ClearLead && isLevel(t.score()):
		return concedes(positional.Remark{Line: entered, Words: "goes into a pawn ending that is only level"})
	case missed.Len() > 0 && t.before.Score >= analysis.ClearLead:
		return misses(positional.Remark{Line: missed, Words: "goes into a won pawn ending"})
	}
	return fault{}
}

// isOffered reports whether it is the loser that starts the trades of a line, when it has had time to go another way.
func isOffered(l tactics.Line, loser chess.Colour) bool {
	for ply := range l.Len() {
		if l.Captures(ply) {
			return ply > 2 && l.At(ply).Turn() == loser
		}
	}
	return false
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
