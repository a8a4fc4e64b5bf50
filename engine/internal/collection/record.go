package collection

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// MaxPlies is the most half-moves in a solution.
const MaxPlies = 39

// A record starts at the first of these bytes. It owes nothing to how package
// chess numbers pieces or moves, or hashes positions. It holds:
//
//   - its key, of four bytes, and its rating, of two;
//   - a count, and so many numbers of themes;
//   - the occupied squares, a1 lowest, and a half-byte for the piece on each;
//   - a byte of flags, the en passant square or 0, and the move number;
//   - a count, and so many moves of two bytes.
//
// The count towards the fifty-move rule is not kept.
type record []byte

const (
	ratingAt = 4
	themesAt = ratingAt + 2

	pieceLetters = "PNBRQKpnbrqk"
	// The flags are a bit for each of these, and then one for Black to move.
	castlingLetters = "KQkq"
)

func (r record) key() uint32    { return order.Uint32(r) }
func (r record) rating() int    { return int(order.Uint16(r[ratingAt:])) }
func (r record) themes() []byte { return r[themesAt+1:][:r[themesAt]] }

// key is of the board that a solution ends with, since that is the same from every step of it.
func key(end *chess.Position) uint32 { return crc32.ChecksumIEEE(appendBoard(nil, end)) }

func appendBoard(r []byte, pos *chess.Position) []byte {
	r = order.AppendUint64(r, uint64(pos.Occupied()))
	n := 0
	for square := range pos.Occupied().Squares() {
		if n%2 == 0 {
			r = append(r, 0)
		}
		r[len(r)-1] |= byte(strings.IndexByte(pieceLetters, pos.At(square).Letter())) << (n % 2 * 4)
		n++
	}
	return r
}

// moveCode is a move's squares, with castling as the king taking the rook, and what it promotes to.
func moveCode(m chess.Move) uint16 {
	promotion := 1 + slices.Index([]chess.Kind{chess.Knight, chess.Bishop, chess.Rook, chess.Queen}, m.Promotion())
	return uint16(m.From()) | uint16(m.To())<<6 | uint16(promotion)<<12
}

// appendPuzzle appends all of a record that follows its themes.
func appendPuzzle(r []byte, e *Entry) []byte {
	pos := &e.Position
	var flags, enPassant byte
	for bit, rook := range []chess.Square{chess.NewSquare(7, 0), chess.NewSquare(0, 0), chess.NewSquare(7, 7), chess.NewSquare(0, 7)} {
		if pos.CastlingRights().Has(rook) {
			flags |= 1 << bit
		}
	}
	if pos.Turn() == chess.Black {
		flags |= 1 << len(castlingLetters)
	}
	if square, ok := pos.EnPassant(); ok {
		enPassant = byte(square)
	}
	r = append(appendBoard(r, pos), flags, enPassant, byte(min(pos.MoveNumber(), math.MaxUint8)), byte(len(e.Solution)))
	for _, m := range e.Solution {
		r = order.AppendUint16(r, moveCode(m))
	}
	return r
}

func (r record) unpack(themes []string) (e Entry, err error) {
	e.Rating, e.Themes = r.rating(), []string{}
	for _, number := range r.themes() {
		e.Themes = append(e.Themes, themes[number])
	}
	fen, rest := readFEN(r[themesAt+1+len(e.Themes):])
	if e.Position, err = chess.ParseFEN(fen, chess.Standard); err != nil {
		return e, err
	}
	if rest[0]%2 == 0 {
		return e, errors.New("it does not end with the solver's move")
	}
	var room [chess.MaxMoves]chess.Move
	pos := e.Position
	for n := range int(rest[0]) {
		legal, code := pos.LegalMoves(room[:0]), order.Uint16(rest[1+2*n:])
		i := slices.IndexFunc(legal, func(m chess.Move) bool { return moveCode(m) == code })
		if i < 0 {
			return e, fmt.Errorf("its half-move %d is not legal", n+1)
		}
		e.Solution = append(e.Solution, legal[i])
		pos.Play(legal[i])
	}
	return e, nil
}

func readFEN(r []byte) (fen string, rest []byte) {
	occupied, pieces := chess.Bitboard(order.Uint64(r)), r[8:]
	var board []byte
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch square, last := chess.NewSquare(file, rank), len(board)-1; {
			case occupied.Has(square):
				n := (occupied & (square.Bitboard() - 1)).Count()
				board = append(board, pieceLetters[pieces[n/2]>>(n%2*4)&15])
			case file > 0 && board[last] <= '8':
				board[last]++
			default:
				board = append(board, '1')
			}
		}
		board = append(board, '/')
	}
	rest = pieces[(occupied.Count()+1)/2:]
	flags, castling, enPassant := rest[0], "", "-"
	for bit, letter := range castlingLetters {
		if flags>>bit&1 != 0 {
			castling += string(letter)
		}
	}
	if rest[1] != 0 {
		enPassant = chess.Square(rest[1] & 63).String()
	}
	turn := "wb"[flags>>len(castlingLetters)&1]
	return fmt.Sprintf("%s %c %s %s 0 %d", board[:len(board)-1], turn, cmp.Or(castling, "-"), enPassant, rest[2]), rest[3:]
}
