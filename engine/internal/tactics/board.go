// Package tactics sees what a player sees: what attacks what, what is pinned,
// what hangs, and which motif a line of play turns on.
//
// Values are those of [chess.Kind.Value].
package tactics

import "github.com/dchess/dchess/engine/chess"

// Reach returns the squares that the piece on s attacks or guards.
func Reach(pos *chess.Position, s chess.Square) chess.Bitboard {
	return chess.Attacks(pos.At(s), s, pos.Occupied())
}

// Bearing returns a side's pieces that bear directly on s, pinned or not.
func Bearing(pos *chess.Position, side chess.Colour, s chess.Square) chess.Bitboard {
	return pos.Attackers(s, pos.Occupied()) & pos.ByColour(side)
}

// Pawns returns a kind's worth as players count it: 1, 3, 3, 5 or 9.
func Pawns(kind chess.Kind) int { return kind.Value() / chess.Pawn.Value() }

// Material returns the worth of a side's pieces, in [Pawns].
func Material(pos *chess.Position, side chess.Colour) (total int) {
	for kind := chess.Pawn; kind < chess.King; kind++ {
		total += Pawns(kind) * pos.Pieces(side, kind).Count()
	}
	return total
}

// Lead returns how far a side is ahead, in [Pawns].
func Lead(pos *chess.Position, side chess.Colour) int {
	return Material(pos, side) - Material(pos, side.Other())
}

// Pieces returns the men of both sides, without kings and pawns.
func Pieces(pos *chess.Position) chess.Bitboard {
	return pos.Occupied() &^ pos.ByKind(chess.Pawn) &^ pos.ByKind(chess.King)
}

// Minors returns a side's knights and bishops.
func Minors(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return pos.Pieces(side, chess.Knight) | pos.Pieces(side, chess.Bishop)
}

// rank orders kinds by how much they matter, the king above all.
func rank(kind chess.Kind) int {
	if kind == chess.King {
		return Pawns(chess.Queen) + 1
	}
	return Pawns(kind)
}

func sliders(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return pos.ByColour(side) & (pos.ByKind(chess.Bishop) | pos.ByKind(chess.Rook) | pos.ByKind(chess.Queen))
}

// behind returns the piece that the slider on from would attack if front were gone, as a set.
func behind(pos *chess.Position, from, front chess.Square) chess.Bitboard {
	return chess.Attacks(pos.At(from), from, pos.Occupied()&^front.Bitboard()) &^ Reach(pos, from) & pos.Occupied()
}

// Pinner returns the piece that pins the one on s to its king.
func Pinner(pos *chess.Position, s chess.Square) (chess.Square, bool) {
	side := pos.At(s).Colour()
	for by := range (Bearing(pos, side.Other(), s) & sliders(pos, side.Other())).Squares() {
		if behind(pos, by, s).Has(pos.King(side)) {
			return by, true
		}
	}
	return 0, false
}
