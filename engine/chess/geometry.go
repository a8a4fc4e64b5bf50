package chess

import "math/bits"

// LightSquares are the squares of h1's colour.
const LightSquares Bitboard = 0x55aa55aa55aa55aa

// FileSquares returns a file, from 0 for the a-file.
func FileSquares(file int) Bitboard { return aFile << (file & 7) }

// RankSquares returns a rank, from 0 for White's first.
func RankSquares(rank int) Bitboard { return 0xff << (8 * rank & 63) }

// RelativeRank counts ranks from a side's own end of the board, from 0.
func RelativeRank(c Colour, s Square) int { return s.Rank() ^ homeRank(c) }

// Distance returns how many moves a king needs from one square to the other.
func Distance(a, b Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

func abs(n int) int { return max(n, -n) }

// Between returns the squares strictly between two on one line, else none.
func Between(a, b Square) Bitboard { return betweenTable[a&63][b&63] }

// line returns the whole rank, file or diagonal through two squares, else none.
func line(a, b Square) Bitboard { return lineTable[a&63][b&63] }

// Forward moves every square one rank toward c's opponent.
func (b Bitboard) Forward(c Colour) Bitboard {
	return (b &^ RankSquares(homeRank(c.Other()))).pushed(c)
}

// pushed is Forward for pawns, which never stand on the rank that falls off.
func (b Bitboard) pushed(c Colour) Bitboard {
	return Bitboard(bits.RotateLeft64(uint64(b), int(pawnStep(c))))
}

// Sideways returns the squares to the left and right of those in the set.
func (b Bitboard) Sideways() Bitboard { return b.west() | b.east() }

func (b Bitboard) west() Bitboard { return b &^ aFile >> 1 }
func (b Bitboard) east() Bitboard { return b &^ hFile << 1 }

// FrontSpan returns all the squares in front of those in the set, as c sees them.
func (b Bitboard) FrontSpan(c Colour) Bitboard {
	if c == White {
		b |= b << 8
		b |= b << 16
		return (b | b<<32) << 8
	}
	b |= b >> 8
	b |= b >> 16
	return (b | b>>32) >> 8
}

// Flip returns the set with the first rank and the eighth changing places.
func (b Bitboard) Flip() Bitboard { return Bitboard(bits.ReverseBytes64(uint64(b))) }
