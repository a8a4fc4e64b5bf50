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

// remarks returns what a move spoils by itself, what it allows and what it misses.
// Each counts for more, the more of the loss hangs on the move that brings it about.
func (r *reviewer) remarks(t turn) (spoilt, allowed, missed positional.Remark) {
	played, better := t.line(), t.before.Best()
	byReply, byBetter := r.share(t, t.after), r.share(t, t.before)
	// To take back is part of the move itself, however bad it would be not to.
	if played.Captures(0) && played.Exchange() > 1 {
		byReply = (100 - byBetter) / 4
	}
	var spoils, allows, misses []positional.Remark
	weigh := func(list *[]positional.Remark, remark positional.Remark, percent int) {
		// Where a piece falls on the way, nothing smaller is the point.
		l := remark.Line
		pieceFalls := l.Len() > 1 && l.Len()%2 == 1 && max(l.Net(chess.White), l.Net(chess.Black)) >= tactics.Pawns(chess.Knight)
		if remark.Words != "" && (!pieceFalls || remark.Target != 0 || strings.HasPrefix(remark.Words, "threatens")) {
			remark.Worth = remark.Worth * percent / 100
			*list = append(*list, remark)
		}
	}
	reply := r.point(t.after, better.From(1))
	reply.Line = played.Cut(reply.Line.Len() + 1)
	// A reply is the likelier to be the reason if it hits the piece that moved, or what that was guarding.
	if _, unguards := t.unguards(reply); unguards || strings.Contains(reply.Words, played.To(0).String()) {
		weigh(&allows, reply, 60+max(byReply, 50))
	} else {
		weigh(&allows, reply, 60+byReply)
	}
	if s, unguards := t.unguards(positional.Remark{Line: played.Cut(2)}); unguards && reply.Words == "" && !better.Plays(played.Moves[1]) {
		weigh(&spoils, positional.Remark{Line: played.Cut(1), Words: "stops guarding " + s.String() + " and allows " + played.SAN(1), Worth: 45}, 50+byReply)
	}
	weigh(&misses, r.point(t.before, played), 50+byBetter)
	weigh(&misses, t.prevention(), 40+max(byReply, byBetter))

	conceded, achieved := positional.Compare(played, better)
	for _, remark := range [...]positional.Remark{conceded, positional.Trade(played, better, t.mover().Other()), positional.Concession(played, better)} {
		switch {
		case remark.Line.Len() <= 1:
			weigh(&spoils, remark, 130-byBetter/2)
		case played.Captures(0):
			weigh(&allows, remark, 130-byBetter/2)
		default:
			weigh(&allows, remark, 80+byReply*2/3)
		}
	}
	weigh(&misses, achieved, 40+byBetter)
	weigh(&misses, positional.Trade(better, played, t.mover()), 40+byBetter)
	return positional.Join(spoils), positional.Join(allows), positional.Join(misses)
}

// prevention is a better move that rules out the reply, which was there to be played already.
func (t turn) prevention() positional.Remark {
	l, better := t.line(), t.before.Best().Cut(1)
	if l.Len() < 2 || l.SAN(1) == better.SAN(0) || l.Captures(1) || better.Captures(0) || l.At(0).InCheck() || better.End().InCheck() {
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
	const least = 28
	spoilt, conceded, achieved := r.remarks(t)
	allowed, missed := concedes(conceded), misses(achieved)
	switch s, unguards := t.unguards(conceded); {
	case conceded.Worth < max(least, spoilt.Worth/2) && spoilt.Worth > conceded.Worth:
		allowed = concedes(spoilt)
	case spoilt.Worth >= max(least, conceded.Worth/2):
		allowed.words, allowed.worth = spoilt.Words+", and "+allowed.words, max(spoilt.Worth, conceded.Worth)+min(spoilt.Worth, conceded.Worth)/2
	case unguards:
		allowed.words = "stops guarding " + s.String() + " and " + allowed.words
	}
	if material.cause == LosesMaterial && 3*material.worth >= 2*allowed.worth {
		allowed = material
	} else if material.cause == MissesMaterial && 3*material.worth >= 2*missed.worth {
		missed = material
	}
	enough := min(max(t.fall()/4, least), 80)
	switch most := max(allowed.worth, missed.worth); {
	case material.cause == "" && (most < least || most+min(allowed.worth, missed.worth)/2 < enough):
		return fault{}
	case missed.cause == Position && missed.worth < max(least, most/2) || strings.Contains(allowed.words, ", where "):
		return allowed
	case allowed.cause == Position && allowed.worth < max(least, most/2) || !strings.HasPrefix(missed.words, "misses "):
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
	case entered.Len() > 0 && t.score() <= -analysis.ClearLead:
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
