package nnue

import "github.com/dchess/dchess/engine/chess"

// around returns the squares, and all that a king could step to from one of them.
func around(squares chess.Bitboard) chess.Bitboard {
	const aFile = chess.Bitboard(0x0101010101010101)
	squares |= squares&^aFile>>1 | squares<<1&^aFile
	return squares | squares<<8 | squares>>8
}

// Attacked returns the squares that a side attacks when those in occupied block the way.
func Attacked(pos *chess.Position, side chess.Colour, occupied chess.Bitboard) chess.Bitboard {
	attacked := chess.PawnAttacks(side, pos.Pieces(side, chess.Pawn)) | chess.KingAttacks(pos.King(side))
	queens := pos.Pieces(side, chess.Queen)
	for s := range pos.Pieces(side, chess.Knight).Squares() {
		attacked |= chess.KnightAttacks(s)
	}
	for s := range (pos.Pieces(side, chess.Bishop) | queens).Squares() {
		attacked |= chess.BishopAttacks(s, occupied)
	}
	for s := range (pos.Pieces(side, chess.Rook) | queens).Squares() {
		attacked |= chess.RookAttacks(s, occupied)
	}
	return attacked
}

func abs(n int) int { return max(n, -n) }
