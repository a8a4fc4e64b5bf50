// Package tablebase knows the exact result of every position with up to four men.
//
// It holds no state: the tables are read where they lie in the program.
package tablebase

import (
	_ "embed" // for the tables

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/table"
)

//go:generate go run ../lab tables tables.bin

//go:embed tables.bin
var tables []byte

// MaxMen is the most men, kings included, that the tables cover.
const MaxMen = table.MaxMen

const (
	fiftyMoves = 100 // in half-moves
	maxMoves   = 64  // two queens and a king have fewer
)

// A Result is what best play gives the side to move.
type Result int8

// The results.
const (
	Loss Result = iota - 1
	Draw
	Win
)

// Probe returns a position's result quickly enough for a search. It declines
// beyond the tables, and where only [Solve] can be sure: with a right to castle,
// or when the fifty-move rule might come before a win.
func Probe(pos *chess.Position) (Result, bool) {
	if !covers(pos) || pos.CastlingRights() != 0 {
		return Draw, false
	}
	result := unhurried(pos)
	if result != Draw && !hasTimeToSpare(pos) {
		return Draw, false
	}
	return result, true
}

func covers(pos *chess.Position) bool {
	return pos.Occupied().Count() <= MaxMen && pos.Variant().Goal() == chess.GoalMate
}

// hasTimeToSpare reports whether even the slowest win with these men would come in time.
func hasTimeToSpare(pos *chess.Position) bool {
	return find(table.WDL, pos, pos.Turn()).Longest() <= timeLeft(pos)
}

// timeLeft returns the half-moves within which a capture, a pawn move or mate must come.
func timeLeft(pos *chess.Position) int { return max(fiftyMoves-pos.HalfmoveClock(), 0) }

// unhurried returns the result as if the fifty-move counter were at zero. The
// tables leave out whatever a look at the captures and promotions shows.
func unhurried(pos *chess.Position) Result {
	if pos.InsufficientMaterial() {
		return Draw
	}
	if pos.CountMoves() == 0 {
		if pos.InCheck() {
			return Loss
		}
		return Draw
	}
	var (
		room [maxMoves]chess.Move
		next chess.Position
	)
	moves, best := pos.NoisyMoves(room[:0]), Loss
	if castlingMatters(pos) {
		moves = pos.QuietMoves(moves)
	} else {
		best += Result(read(find(table.WDL, pos, pos.Turn()), pos))
	}
	for _, m := range moves {
		if best == Win {
			break
		}
		next = *pos
		next.Play(m)
		best = max(best, -unhurried(&next))
	}
	return best
}

// find returns the table for a position's men with one side to move, or nil.
func find(kind table.Kind, pos *chess.Position, turn chess.Colour) table.Table {
	var men [2]chess.Piece
	for s := range (pos.Occupied() &^ pos.ByKind(chess.King)).Squares() {
		piece := pos.At(s)
		men[0], men[1] = men[1], chess.NewPiece(piece.Colour()^turn, piece.Kind())
	}
	return table.Find(tables, kind, men[0], men[1])
}

// read returns what a table holds for a position. Tables have White to move, so
// for Black the board is turned over.
func read(t table.Table, pos *chess.Position) int {
	layout, turn := table.NewLayout(t.Men()), pos.Turn()
	var squares table.Squares
	left := pos.Occupied()
	for man, piece := range layout.Men {
		if piece != chess.NoPiece {
			s := (left & pos.Pieces(piece.Colour()^turn, piece.Kind())).First()
			left &^= s.Bitboard()
			squares = squares.With(man, s^(56*chess.Square(turn)))
		}
	}
	return t.Value(layout.Index(squares))
}
