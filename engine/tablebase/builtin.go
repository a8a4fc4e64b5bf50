package tablebase

import (
	_ "embed" // for the tables

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/table"
)

//go:generate go run ../lab tables tables.bin

//go:embed tables.bin
var embedded []byte

func probeBuiltIn(pos *chess.Position) (Result, bool) {
	result := builtInResult(pos)
	// Even the slowest win with these men must come in time.
	if result != Draw && find(table.WDL, pos, pos.Turn()).Longest() > timeLeft(pos) {
		return Draw, false
	}
	return result, true
}

func solveBuiltIn(pos *chess.Position) (Verdict, bool) {
	v := Verdict{Result: builtInResult(pos)}
	if v.Result == Draw {
		return v, true
	}
	v.Distance = toZeroing.measure(pos, v.Result)
	if v = v.timed(pos); v.Result == Draw {
		if pos.CastlingRights() != 0 && !castlingMatters(pos) {
			return Verdict{}, false // castling might just be in time
		}
		return v, true
	}
	winner := pos.Turn()
	if v.Result == Loss {
		winner = winner.Other()
	}
	if find(table.DTM, pos, winner) != nil {
		// With less time, the quickest mate may have to give way to a capture or a pawn move.
		if mate := toMate.measure(pos, v.Result); mate <= timeLeft(pos) {
			v.Mate = mate
		}
	}
	return v, true
}

// builtInResult returns the result as if the fifty-move counter were at zero. The
// tables leave out whatever a look at the captures and promotions shows.
func builtInResult(pos *chess.Position) Result {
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
		best = max(best, -builtInResult(&next))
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
	return table.Find(embedded, kind, men[0], men[1])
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
