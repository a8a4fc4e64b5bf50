package deadlock

import "github.com/dchess/dchess/engine/chess"

const (
	aFile     chess.Bitboard = 0x0101010101010101
	hFile                    = aFile << 7
	firstRank chess.Bitboard = 0xff
	lastRank                 = firstRank << 56
)

// steps are the shortest moves of each piece from a set of squares. A slider
// gets wherever it could by a long move in several of them.
var steps = [...]func(chess.Bitboard) chess.Bitboard{
	chess.Knight: knightSteps, chess.Bishop: bishopSteps, chess.Rook: rookSteps, chess.Queen: kingSteps,
}

func sideways(b chess.Bitboard) chess.Bitboard   { return b&^aFile>>1 | b&^hFile<<1 }
func lengthways(b chess.Bitboard) chess.Bitboard { return b<<8 | b>>8 }

func bishopSteps(b chess.Bitboard) chess.Bitboard { return lengthways(sideways(b)) }
func rookSteps(b chess.Bitboard) chess.Bitboard   { return lengthways(b) | sideways(b) }
func kingSteps(b chess.Bitboard) chess.Bitboard   { return bishopSteps(b) | rookSteps(b) }

func knightSteps(b chess.Bitboard) chess.Bitboard {
	twoAside := b&^(aFile|aFile<<1)>>2 | b&^(hFile|hFile>>1)<<2
	return lengthways(twoAside) | sideways(b<<16|b>>16)
}

// flood returns from, and the open squares that any number of steps reach.
func flood(from chess.Bitboard, step func(chess.Bitboard) chess.Bitboard, open chess.Bitboard) chess.Bitboard {
	for edge := from; edge != 0; from |= edge {
		edge = step(edge) & open &^ from
	}
	return from
}

func ahead(c chess.Colour, b chess.Bitboard) chess.Bitboard {
	if c == chess.White {
		return b << 8
	}
	return b >> 8
}

// march is flood for the pawns of one colour.
func march(c chess.Colour, from, open chess.Bitboard) chess.Bitboard {
	for edge := from; edge != 0; from |= edge {
		edge = ahead(c, edge) & open &^ from
	}
	return from
}
