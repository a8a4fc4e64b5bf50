package tablebase

import (
	"sort"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/table"
)

// A metric is a way to measure a win in half-moves. Its built-in tables have only the
// winner to move, and lack a bit of each distance: looking ahead gives the rest.
type metric table.Kind

const (
	toZeroing = metric(table.DTZ) // to a capture, a pawn move or mate
	toMate    = metric(table.DTM)
)

// measure returns the distance of a position that is won or lost. No win with
// four men takes fifty moves, by either metric.
func (c metric) measure(pos *chess.Position, result Result) int {
	return sort.Search(fiftyMoves, func(plies int) bool {
		if result == Win {
			return c.wonWithin(pos, plies)
		}
		return c.lostWithin(pos, plies)
	})
}

func (c metric) wonWithin(pos *chess.Position, plies int) bool {
	if c == toZeroing && winsAtOnce(pos) {
		return plies > 0
	}
	if !castlingMatters(pos) {
		t := find(table.Kind(c), pos, pos.Turn())
		if t == nil {
			return false
		}
		least := read(t, pos)
		if plies < least || builtInResult(pos) != Win {
			return false
		}
		if plies >= least+table.OmittedBit {
			return true
		}
		plies = least
	}
	return anyMove(pos, func(next chess.Position) bool { return c.moveWins(&next, plies) })
}

func (c metric) lostWithin(pos *chess.Position, plies int) bool {
	if pos.CountMoves() == 0 {
		return pos.InCheck()
	}
	return !anyMove(pos, func(next chess.Position) bool { return !c.moveLoses(&next, plies) })
}

// winsAtOnce reports whether a capture or a pawn move keeps a win.
func winsAtOnce(pos *chess.Position) bool {
	var room [maxMoves]chess.Move
	moves := pos.NoisyMoves(room[:0])
	if pos.Pieces(pos.Turn(), chess.Pawn) != 0 {
		moves = pos.QuietMoves(moves)
	}
	for _, m := range moves {
		if isZeroing(pos, m) {
			if next := after(pos, m); builtInResult(&next) == Loss {
				return true
			}
		}
	}
	return false
}

// moveWins reports whether the move that led to next wins within plies, of which it is the first.
func (c metric) moveWins(next *chess.Position, plies int) bool {
	if c.endsAt(next) {
		return plies > 0 && builtInResult(next) == Loss
	}
	return plies > 0 && c.lostWithin(next, plies-1)
}

// moveLoses reports whether the move that led to next loses within plies, of which it is the first.
func (c metric) moveLoses(next *chess.Position, plies int) bool {
	if c.endsAt(next) {
		return plies > 0 && builtInResult(next) == Win
	}
	return plies > 0 && c.wonWithin(next, plies-1)
}

func (c metric) endsAt(next *chess.Position) bool { return c == toZeroing && next.HalfmoveClock() == 0 }

// anyMove reports whether a legal move leads to a position that passes a test.
// The test takes a copy, as a pointer would move the position to the heap.
func anyMove(pos *chess.Position, test func(next chess.Position) bool) bool {
	var room [maxMoves]chess.Move
	for _, m := range pos.LegalMoves(room[:0]) {
		if test(after(pos, m)) {
			return true
		}
	}
	return false
}

// castlingMatters reports whether the tables, which know nothing of castling,
// must wait until the right to it is gone. With a king and rook alone that is
// after one move. With a third man it may be never, but then the enemy king is
// bare, and castling could only make the win a little quicker.
func castlingMatters(pos *chess.Position) bool {
	rooks := pos.CastlingRights()
	return rooks != 0 && pos.ByColour(pos.At(rooks.First()).Colour()).Count() == 2
}
