package search

import "github.com/dchess/dchess/engine/chess"

// checkingSquares returns, by kind, where a piece would attack the enemy king from.
func checkingSquares(pos *chess.Position) (squares [8]chess.Bitboard) {
	them := pos.Turn().Other()
	king := pos.King(them)
	squares[chess.Pawn] = chess.PawnAttacks(them, king.Bitboard())
	squares[chess.Knight] = chess.KnightAttacks(king)
	squares[chess.Bishop] = chess.BishopAttacks(king, pos.Occupied())
	squares[chess.Rook] = chess.RookAttacks(king, pos.Occupied())
	squares[chess.Queen] = squares[chess.Bishop] | squares[chess.Rook]
	return squares
}

// findThreats sets the frame's dangers, and returns all that the opponent attacks.
func (f *frame) findThreats() chess.Bitboard {
	pos := &f.pos
	them, occupied := pos.Turn().Other(), pos.Occupied()
	attacked := chess.PawnAttacks(them, pos.Pieces(them, chess.Pawn))
	f.attackedByLesser[chess.Knight], f.attackedByLesser[chess.Bishop] = attacked, attacked
	for s := range pos.Pieces(them, chess.Knight).Squares() {
		attacked |= chess.KnightAttacks(s)
	}
	for s := range pos.Pieces(them, chess.Bishop).Squares() {
		attacked |= chess.BishopAttacks(s, occupied)
	}
	f.attackedByLesser[chess.Rook] = attacked
	for s := range pos.Pieces(them, chess.Rook).Squares() {
		attacked |= chess.RookAttacks(s, occupied)
	}
	f.attackedByLesser[chess.Queen] = attacked
	for s := range pos.Pieces(them, chess.Queen).Squares() {
		attacked |= chess.BishopAttacks(s, occupied) | chess.RookAttacks(s, occupied)
	}
	f.attacked = attacked | chess.KingAttacks(pos.King(them))
	return f.attacked
}

func givesCheck(pos *chess.Position, m chess.Move) bool {
	next := *pos
	next.Play(m)
	return next.InCheck()
}

// kingNeighbours returns the squares beside a side's king that its own men leave free.
func kingNeighbours(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return chess.KingAttacks(pos.King(side)) &^ pos.ByColour(side)
}

// isAttacked reports whether a side's king would be in check on a square.
func isAttacked(pos *chess.Position, side chess.Colour, s chess.Square) bool {
	return pos.Attackers(s, pos.Occupied()&^pos.Pieces(side, chess.King))&^pos.ByColour(side) != 0
}

func anyIsSafe(pos *chess.Position, side chess.Colour, squares chess.Bitboard) bool {
	for s := range squares.Squares() {
		if !isAttacked(pos, side, s) {
			return true
		}
	}
	return false
}

// kingIsTrapped reports whether the enemy attacks every free square beside the mover's king.
// One that is walled in by its own men alone, as at the start, is not.
func kingIsTrapped(pos *chess.Position) bool {
	squares := kingNeighbours(pos, pos.Turn())
	return squares != 0 && !anyIsSafe(pos, pos.Turn(), squares)
}
