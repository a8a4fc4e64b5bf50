package tactics

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// A Comparison is the material by which two lines from one position differ.
// Men that are won or lost in both lines count in neither trade, unless they are pieces that fall as it is made.
type Comparison struct {
	// Lost is the other side's trade in the worse line, and Won the mover's in the better one.
	Lost, Won Trade
	// Gap is how many [Pawns] the better line is ahead, both when the trades are counted and at the ends of the lines.
	Gap int
}

// Compared is the most half-moves at which two lines are set side by side.
// Further down, men are given up for reasons that have nothing to do with the first move.
const Compared = Horizon - 3

// Compare sets the line of a move beside that of a better one, counting the trades of the first so many half-moves.
func Compare(worse, better Line, plies int) Comparison {
	mover := worse.At(0).Turn()
	seen := min(plies+2, Compared)
	shared := worse.Trim(2, seen).losses() & better.Trim(1, seen).losses()
	if plies < Horizon {
		worse, better = worse.Trim(2, plies), better.Trim(1, plies)
	}
	leaving := func(out chess.Bitboard) Comparison {
		c := Comparison{Lost: settle(worse, mover.Other(), out), Won: settle(better, mover, out)}
		c.Gap = min(c.Lost.Net+c.Won.Net, better.Trim(1, seen).net(mover, 0)-worse.Trim(2, seen).net(mover, 0))
		return c
	}
	// What the move itself takes is never missed.
	pieces := shared & Pieces(worse.At(0)) &^ worse.To(0).Bitboard()
	if c := leaving(shared); !c.Lost.skips(pieces) && !c.Won.skips(pieces) {
		return c
	}
	// A piece that falls in both lines is a difference only if one of them gets much more for it.
	c := leaving(shared &^ pieces)
	if c.Gap < LeastSacrifice {
		c.Gap = 0
	}
	return c
}

// skips reports whether a gain leaves out one of the pieces, though it is taken in the very moves that make the gain.
// Anyone who plays through them would count differently.
func (t Trade) skips(pieces chess.Bitboard) bool {
	l := t.Line.Cut(t.first + t.Delay() + 2)
	for s := range pieces.Squares() {
		if ply, taken := l.fate(0, s); taken && ply >= t.first && t.Net > 0 {
			return true
		}
	}
	return false
}

// losses returns where the men started that are lost and not merely exchanged: those for which
// none as dear is taken in the whole line, and those that fall in its first moves with no recapture.
func (l Line) losses() (squares chess.Bitboard) {
	t := count(l.Trim(1, Horizon), l.At(0).Turn(), 0)
	for _, m := range slices.Concat(t.won, t.lost) {
		squares |= m.start.Bitboard()
	}
	for ply := range min(l.Len(), firstMoves) {
		if l.Captures(ply) && !l.TakesBack(ply) && !l.Takes(ply+1, l.To(ply)) {
			squares |= l.origin(Victim(l.Moves[ply]), ply, 0).Bitboard()
		}
	}
	return squares
}

// Loses reports whether the man that starts on s is taken, and not merely exchanged.
func (l Line) Loses(s chess.Square) bool { return l.losses().Has(s) }

// LosesInPlace reports whether that happens on s.
func (l Line) LosesInPlace(s chess.Square) bool {
	ply, _ := l.fate(0, s)
	return l.Loses(s) && l.Takes(ply, s)
}

// TakesPrize reports whether the first move of a line takes the dearest man that a trade from the same position wins.
func (l Line) TakesPrize(t Trade) bool { return l.Captures(0) && t.Wins(Victim(l.Moves[0])) }

// Prize returns where the dearest man that the trade wins stands at the start, if it is taken there.
func (t Trade) Prize() (chess.Square, bool) {
	if len(t.won) == 0 {
		return 0, false
	}
	return t.won[0].start, t.Line.Takes(t.won[0].ply, t.won[0].start)
}

// Reversed returns the trade as the other side counts it.
func (t Trade) Reversed() Trade {
	return Trade{Line: t.Line, Net: -t.Net, first: 1 - t.first, won: t.lost, lost: t.won, promoted: -t.promoted}
}

// Amount words a gain without naming a square: "two pawns", or "a rook for a knight".
func (t Trade) Amount() string { return t.price(false) }
