package nnue

import "github.com/dchess/dchess/engine/chess"

// around returns the squares, and all that a king could step to from one of them.
func around(squares chess.Bitboard) chess.Bitboard {
	squares |= squares.Sideways()
	return squares | squares<<8 | squares>>8
}

// attacked returns the squares that a side attacks when those in occupied block the way.
func attacked(pos *chess.Position, side chess.Colour, occupied chess.Bitboard) (squares chess.Bitboard) {
	for s := range pos.ByColour(side).Squares() {
		squares |= chess.Attacks(pos.At(s), s, occupied)
	}
	return squares
}

func abs(n int) int { return max(n, -n) }
