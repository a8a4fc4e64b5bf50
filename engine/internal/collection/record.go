package collection

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

type record string

func (r record) word(at int) uint16 { return uint16(r[at]) | uint16(r[at+1])<<8 }

func (r record) nibble(at, n int) byte { return r[at+n/2] >> (n % 2 * 4) & 15 }

func (r record) move(n int) chess.Move { return chess.Move(r.word(movesAt + 2*n)) }

func (r record) plies() (n int) {
	for n < MaxPlies && r.move(n) != chess.NoMove {
		n++
	}
	return n
}

func (r record) endsWith(rest []chess.Move) bool {
	first := r.plies() - len(rest)
	for n, m := range rest {
		if first < 0 || r.move(first+n) != m {
			return false
		}
	}
	return true
}

func (r record) fen() string {
	var board []byte
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch piece, last := chess.Piece(r.nibble(0, int(chess.NewSquare(file, rank)))), len(board)-1; {
			case piece != chess.NoPiece:
				board = append(board, piece.Letter())
			case file > 0 && board[last] <= '8':
				board[last]++
			default:
				board = append(board, '1')
			}
		}
		board = append(board, '/')
	}
	castling, enPassant := "", "-"
	for bit, letter := range castlingLetters {
		if r[flagsAt]>>bit&1 != 0 {
			castling += string(letter)
		}
	}
	if castling == "" {
		castling = "-"
	}
	if r[enPassantAt] != 0 {
		enPassant = chess.Square(r[enPassantAt] & 63).String()
	}
	turn := "wb"[r[flagsAt]>>len(castlingLetters)&1]
	return fmt.Sprintf("%s %c %s %s 0 %d", board[:len(board)-1], turn, castling, enPassant, r[numberAt])
}

// Pack makes a file. It does not keep the count towards the fifty-move rule.
func Pack(entries []Entry) ([]byte, error) {
	var names []string
	for i := range entries {
		names = append(names, entries[i].Themes...)
	}
	slices.Sort(names)
	if names = slices.Compact(names); len(names) > maxNames {
		return nil, fmt.Errorf("a collection holds %d themes, not %d", maxNames, len(names))
	}
	file := []byte(strings.Join(names, " ") + "\n")
	for i := range entries {
		e := &entries[i]
		if len(e.Solution) > MaxPlies || len(e.Themes) > maxThemes {
			return nil, fmt.Errorf("the puzzle at %s has too many moves or themes", e.Position.FEN())
		}
		file = e.appendRecord(file, names)
	}
	return file, nil
}

func (e *Entry) appendRecord(file []byte, names []string) []byte {
	var r [recordSize]byte
	pos := &e.Position
	for square, piece := range pos.Diagram() {
		r[square/2] |= byte(piece) << (square % 2 * 4)
	}
	r[flagsAt] = byte(pos.Turn()) << len(castlingLetters)
	for bit, rook := range []chess.Square{chess.NewSquare(7, 0), chess.NewSquare(0, 0), chess.NewSquare(7, 7), chess.NewSquare(0, 7)} {
		if pos.CastlingRights().Has(rook) {
			r[flagsAt] |= 1 << bit
		}
	}
	if square, ok := pos.EnPassant(); ok {
		r[enPassantAt] = byte(square)
	}
	r[numberAt] = byte(min(pos.MoveNumber(), math.MaxUint8))
	binary.LittleEndian.PutUint16(r[ratingAt:], uint16(e.Rating))
	for n, theme := range e.Themes {
		r[themesAt+n/2] |= byte(slices.Index(names, theme)+1) << (n % 2 * 4)
	}
	for n, m := range e.Solution {
		binary.LittleEndian.PutUint16(r[movesAt+2*n:], uint16(m))
	}
	return append(file, r[:]...)
}
