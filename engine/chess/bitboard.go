package chess

import (
	"iter"
	"math/bits"
)

// Bitboard is a set of squares: bit 0 is a1 and bit 63 is h8.
type Bitboard uint64

const (
	allSquares = ^Bitboard(0)
	aFile      = Bitboard(0x0101010101010101)
	hFile      = aFile << fileH
	endRanks   = Bitboard(0xff000000000000ff)
)

// Has reports whether s is in the set.
func (b Bitboard) Has(s Square) bool { return b&s.Bitboard() != 0 }

// Count returns the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the lowest square of a set that is not empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b)) & 63) }

// Squares yields the squares from a1 to h8.
func (b Bitboard) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// last returns the highest square of a set that is not empty.
func (b Bitboard) last() Square { return Square(bits.Len64(uint64(b))-1) & 63 }

// Several reports whether the set has more than one square.
func (b Bitboard) Several() bool { return b&(b-1) != 0 }
