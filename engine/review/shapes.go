package review

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// rankOf returns the squares of a side's rank, counted from 0 at its own end.
func rankOf(side chess.Colour, rank int) chess.Bitboard { return 0xff << (8 * (rank ^ 7*int(side))) }

// advance returns the rank of s as a side counts it.
func advance(side chess.Colour, s chess.Square) int { return s.Rank() ^ 7*int(side) }

func fileOf(s chess.Square) chess.Bitboard { return 0x0101010101010101 << s.File() }

// besides returns the files on either side of s.
func besides(s chess.Square) (files chess.Bitboard) {
	for near := range chess.KingAttacks(s).Squares() {
		files |= fileOf(near)
	}
	return files &^ fileOf(s)
}

// ahead returns the ranks in front of s, as a side sees it, up to so many.
func ahead(side chess.Colour, s chess.Square, ranks int) (squares chess.Bitboard) {
	for rank := advance(side, s) + 1; rank <= min(advance(side, s)+ranks, 7); rank++ {
		squares |= rankOf(side, rank)
	}
	return squares
}

// pawnsThat returns those of a side's pawns that pass a test.
func pawnsThat(pos *chess.Position, side chess.Colour, test func(chess.Square) bool) (pawns chess.Bitboard) {
	for s := range pos.Pieces(side, chess.Pawn).Squares() {
		if test(s) {
			pawns |= s.Bitboard()
		}
	}
	return pawns
}

func passedPawns(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return pawnsThat(pos, side, func(s chess.Square) bool {
		return (pos.ByKind(chess.Pawn)&fileOf(s)|pos.Pieces(side.Other(), chess.Pawn)&besides(s))&ahead(side, s, 7) == 0
	})
}

// runner returns the furthest of a side's passed pawns.
func runner(pos *chess.Position, side chess.Colour) (furthest chess.Square, ok bool) {
	for s := range passedPawns(pos, side).Squares() {
		if !ok || advance(side, s) > advance(side, furthest) {
			furthest, ok = s, true
		}
	}
	return furthest, ok
}

func doubledPawns(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return pawnsThat(pos, side, func(s chess.Square) bool { return (pos.Pieces(side, chess.Pawn) & fileOf(s)).Count() > 1 })
}

func isolatedPawns(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return pawnsThat(pos, side, func(s chess.Square) bool { return pos.Pieces(side, chess.Pawn)&besides(s) == 0 })
}

// shelter returns the pawns in front of a king that has stayed at home, while there is a queen to fear.
func shelter(pos *chess.Position, side chess.Colour) (pawns chess.Bitboard, matters bool) {
	king := pos.King(side)
	pawns = pos.Pieces(side, chess.Pawn) & (fileOf(king) | besides(king)) & ahead(side, king, 2)
	return pawns, advance(side, king) <= 1 && pos.Pieces(side.Other(), chess.Queen) != 0
}

func onAWing(s chess.Square) bool { return s.File() < 3 || s.File() > 4 }

// scope counts the squares that the piece on s could move to.
func scope(pos *chess.Position, s chess.Square) int {
	return (tactics.Reach(pos, s) &^ pos.ByColour(pos.At(s).Colour())).Count()
}

// steps counts a king's moves from one square to another.
func steps(a, b chess.Square) int {
	return max(a.File()-b.File(), b.File()-a.File(), a.Rank()-b.Rank(), b.Rank()-a.Rank())
}

// offCentre counts the files and ranks between s and the four central squares.
func offCentre(s chess.Square) (files, ranks int) {
	return max(3-s.File(), s.File()-4), max(3-s.Rank(), s.Rank()-4)
}

func remoteness(s chess.Square) int {
	files, ranks := offCentre(s)
	return files + ranks
}

func fileName(s chess.Square) string { return s.String()[:1] + "-file" }
