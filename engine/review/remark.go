package review

import (
	"fmt"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A remark is something that a move does and that can be checked on the board. The zero value is none.
type remark struct {
	weight weight
	// words follow the name of the move.
	words string
}

// A weight says how likely a remark is to be the point of a move.
type weight int

const (
	slight weight = 10 * (iota + 1)
	modest
	fair
	strong
	weighty
	decisive
)

// A play is the first move of a line, with what the remarks need to know of it.
type play struct {
	tactics.Line
	// end follows the captures that come straight after the move.
	before, after, end *chess.Position
	side, foe          chess.Colour
	kind               chess.Kind
	from, to           chess.Square
	// stays says that the piece is neither taken at once nor could be at a profit.
	stays bool
}

// An observer makes one kind of remark.
type observer func(p *play) remark

func playOf(l tactics.Line) *play {
	p := &play{
		Line: l, before: l.At(0), after: l.At(1), end: l.At(exchangeLength(l)),
		side: l.At(0).Turn(), foe: l.At(1).Turn(), kind: l.Mover(0), from: l.Moves[0].From(), to: l.To(0),
	}
	p.stays = !l.Takes(1, p.to) && tactics.Stake(p.after, p.to) == 0
	return p
}

// exchangeLength counts the first move of a line and the captures on its square that follow.
func exchangeLength(l tactics.Line) int {
	plies := min(l.Len(), 1)
	for plies > 0 && l.Takes(plies, l.To(0)) {
		plies++
	}
	return plies
}

// chief returns the weightiest remark on a line's first move, leaving out any that goes for the other line's too.
func chief(l, other tactics.Line, observers ...[]observer) (best remark) {
	if l.Len() == 0 {
		return best
	}
	p := playOf(l)
	var rival *play
	if other.Len() > 0 {
		rival = playOf(other)
	}
	for _, group := range observers {
		for _, observe := range group {
			if r := observe(p); r.weight > best.weight && (rival == nil || observe(rival).weight <= r.weight-slight) {
				best = r
			}
		}
	}
	return best
}

// positional says what a move changes on the board, where no tactic explains it:
// the harm that it does, what it lets the reply do, or what the better move would have done.
// Unless the other side has just offered a chance, there was less to miss than to allow.
func (t turn) positional(offered bool) string {
	actual, better := t.actual(), t.before.replay()
	reply := replyIn(actual)
	harm, allowed, missed := chief(actual, better, harms), chief(reply, replyIn(better), blows), chief(better, actual, blows, cares)
	if !offered && allowed.weight >= fair {
		allowed.weight += slight
	}

	// A trifle is not offered as the reason for a collapse.
	least := slight
	if t.loss() >= 2*blunderLoss {
		least = modest
	}
	switch most := max(harm.weight, allowed.weight, missed.weight, least); most {
	case harm.weight:
		return harm.words + ", where " + t.best() + " was better"
	case missed.weight:
		return "misses " + t.best() + ", which " + missed.words
	case allowed.weight:
		return "allows " + reply.SAN(0) + ", which " + allowed.words
	}
	return fmt.Sprintf("drops %s's winning chance from %.0f%% to %.0f%%, where %s was better",
		title(t.mover()), 100*t.before.score.WinChance(), 100*(-t.after.score).WinChance(), t.best())
}

// replyIn returns a line from its second move, unless that is a recapture, which is part of the first.
func replyIn(l tactics.Line) tactics.Line {
	if l.Captures(0) && l.Takes(1, l.To(0)) {
		return l.Cut(0)
	}
	return l.From(1)
}

func remarkIf(holds bool, w weight, words string) remark {
	if !holds {
		return remark{}
	}
	return remark{w, words}
}

// fresh returns a square of a kind of pawn that a side has more of at the end of the exchange.
func (p *play) fresh(find func(*chess.Position, chess.Colour) chess.Bitboard, side chess.Colour) (chess.Square, bool) {
	was, is := find(p.before, side), find(p.end, side)
	return (is &^ was).First(), is.Count() > was.Count()
}

// weakens words the damage that the exchange does to a side's pawns.
func (p *play) weakens(side chess.Colour) remark {
	if s, ok := p.fresh(doubledPawns, side); ok {
		return remark{modest + 4, "leaves " + title(side) + " with doubled pawns on the " + fileName(s)}
	}
	s, ok := p.fresh(isolatedPawns, side)
	return remarkIf(ok && p.end != p.after, modest+2, "leaves "+title(side)+" with an isolated pawn on "+s.String())
}

// passes words a passed pawn that the exchange gives a side. One that has far to go counts for less.
func (p *play) passes(side chess.Colour) remark {
	s, ok := p.fresh(passedPawns, side)
	return remarkIf(ok, modest+5+weight(10*min(advance(side, s)-1, 2)), "gives "+title(side)+" a passed pawn on "+s.String())
}

// trades reports whether the move takes a piece and is taken back, with nothing won or lost.
func (p *play) trades() bool {
	return p.Captures(0) && p.Takes(1, p.to) && p.kind != chess.Pawn && tactics.Lead(p.before, p.side) == tactics.Lead(p.end, p.side)
}
