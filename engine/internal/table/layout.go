// Package table is the format of the endgame tables: how positions are
// numbered, and how one value is read from a packed table. The lab writes what
// it reads, and docs/contributing/training.md describes the bytes.
package table

import "github.com/dchess/dchess/engine/chess"

// MaxMen is the most men, kings included, that a table holds.
const MaxMen = 4

// Men are the pieces of an ending, in the order in which their squares make up
// an index. With three men the first is [chess.NoPiece].
type Men [MaxMen]chess.Piece

// Squares are where [Men] stand: six bits for each, the first man's highest.
// An absent man has zero.
type Squares uint32

func shift(man int) int { return 6 * (MaxMen - 1 - man) }

// At returns the square of one man.
func (s Squares) At(man int) chess.Square { return chess.Square(s >> shift(man) & 63) }

// With returns the squares with one man moved.
func (s Squares) With(man int, to chess.Square) Squares {
	return s&^(63<<shift(man)) | Squares(to)<<shift(man)
}

// A Layout numbers the placements of some men. Those that are mirror images, or
// differ only in which of two like men is which, share a number.
type Layout struct {
	Men Men

	files  Squares        // the bits that hold the men's files
	firsts chess.Bitboard // where the first man can be in the least of the images
	pawns  bool           // with them the board has no symmetry but left to right
	alike  [2]int         // the places of two alike, or equal if there are none
}

// NewLayout returns the layout of men in that order.
func NewLayout(men Men) Layout {
	const triangle, queenside = 0x080c0e0f, 0x0f0f0f0f0f0f0f0f // a1-d1-d4, and files a to d
	l := Layout{Men: men, firsts: triangle}
	for i, piece := range men {
		if piece == chess.NoPiece {
			continue
		}
		l.files |= 7 << shift(i)
		if piece.Kind() == chess.Pawn {
			l.pawns, l.firsts = true, queenside
		}
		for j := range i {
			if men[j] == piece {
				l.alike = [2]int{j, i}
			}
		}
	}
	if men[0] == chess.NoPiece {
		l.firsts = 1
	}
	return l
}

// otherMen are the bits of all men but the first.
const otherMen Squares = 1<<(6*(MaxMen-1)) - 1

// Size returns a number above every index.
func (l *Layout) Size() int { return l.firsts.Count() << shift(0) }

// Index returns the number of a placement.
func (l *Layout) Index(s Squares) int {
	least := l.leastImage(s)
	if a, b := l.alike[0], l.alike[1]; a != b {
		least = min(least, l.leastImage(s.With(a, s.At(b)).With(b, s.At(a))))
	}
	return (l.firsts&(least.At(0).Bitboard()-1)).Count()<<shift(0) | int(least&otherMen)
}

func (l *Layout) leastImage(s Squares) Squares {
	files, ranks := l.files, l.files<<3
	if l.pawns {
		return min(s, s^files)
	}
	turned := s&files<<3 | s>>3&files
	return min(s, s^files, s^ranks, s^files^ranks, turned, turned^files, turned^ranks, turned^files^ranks)
}

// Squares undoes Index. It reports false for a number that Index never gives.
func (l *Layout) Squares(index int) (Squares, bool) {
	firsts := l.firsts
	for range index >> shift(0) {
		firsts &= firsts - 1
	}
	s := (Squares(index) & otherMen).With(0, firsts.First())
	return s, l.Index(s) == index
}
