package deadlock

import "github.com/dchess/dchess/engine/chess"

// steps are the shortest moves of each piece from a set of squares. A slider
// gets wherever it could by a long move in several of them.
var steps = [...]func(chess.Bitboard) chess.Bitboard{
	chess.Knight: knightSteps, chess.Bishop: bishopSteps, chess.Rook: rookSteps, chess.Queen: kingSteps,
}

func lengthways(b chess.Bitboard) chess.Bitboard { return b<<8 | b>>8 }

func bishopSteps(b chess.Bitboard) chess.Bitboard { return lengthways(b.Sideways()) }
func rookSteps(b chess.Bitboard) chess.Bitboard   { return lengthways(b) | b.Sideways() }
func kingSteps(b chess.Bitboard) chess.Bitboard   { return bishopSteps(b) | rookSteps(b) }

func knightSteps(b chess.Bitboard) chess.Bitboard {
	left, right := chess.FileSquares(0)|chess.FileSquares(1), chess.FileSquares(6)|chess.FileSquares(7)
	twoAside := b&^left>>2 | b&^right<<2
	return lengthways(twoAside) | (b<<16 | b>>16).Sideways()
}

// flood returns from, and the open squares that any number of steps reach.
func flood(from chess.Bitboard, step func(chess.Bitboard) chess.Bitboard, open chess.Bitboard) chess.Bitboard {
	for edge := from; edge != 0; from |= edge {
		edge = step(edge) & open &^ from
	}
	return from
}

// march is flood for the pawns of one colour.
func march(c chess.Colour, from, open chess.Bitboard) chess.Bitboard {
	for edge := from; edge != 0; from |= edge {
		edge = edge.Forward(c) & open &^ from
	}
	return from
}
