// Package sample is the format of training data: a file of fixed-size records,
// each a position and its score.
package sample

import (
	"encoding/binary"

	"github.com/dchess/dchess/engine/chess"
)

// Size is the bytes in a record: the occupied squares, a half-byte for each
// piece on them, the score and the side to move.
const Size = turnAt + 1

const (
	piecesAt = 8
	scoreAt  = piecesAt + 16
	turnAt   = scoreAt + 2
)

// Sample is one record.
type Sample [Size]byte

// New packs a position with its score in centipawns for the side to move.
func New(pos *chess.Position, score int) (s Sample) {
	binary.LittleEndian.PutUint64(s[:], uint64(pos.Occupied()))
	i := 0
	for square := range pos.Occupied().Squares() {
		s[piecesAt+i/2] |= byte(pos.At(square)) << (i % 2 * 4)
		i++
	}
	binary.LittleEndian.PutUint16(s[scoreAt:], uint16(score))
	s[turnAt] = byte(pos.Turn())
	return s
}

// Occupied returns the squares that hold a piece.
func (s *Sample) Occupied() chess.Bitboard { return chess.Bitboard(binary.LittleEndian.Uint64(s[:])) }

// Piece returns the piece on the i-th occupied square, counting from a1.
func (s *Sample) Piece(i int) chess.Piece {
	return chess.Piece(s[piecesAt+i>>1&15] >> (i & 1 * 4) & 15)
}

// Score returns the centipawns for the side to move.
func (s *Sample) Score() int { return int(int16(binary.LittleEndian.Uint16(s[scoreAt:]))) }

// Turn returns the side to move.
func (s *Sample) Turn() chess.Colour { return chess.Colour(s[turnAt] & 1) }

// Valid reports whether the record names real pieces, and not too many.
func (s *Sample) Valid() bool {
	count := s.Occupied().Count()
	for i := range count {
		if kind := s.Piece(i).Kind(); kind < chess.Pawn || kind > chess.King {
			return false
		}
	}
	return count >= 2 && count <= 32
}
