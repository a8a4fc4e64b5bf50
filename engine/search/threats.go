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

// survey sets the frame's dangers, and returns all that the opponent attacks.
func (f *frame) survey() chess.Bitboard {
	pos := &f.pos
	them, occupied := pos.Turn().Other(), pos.Occupied()
	attacked := chess.PawnAttacks(them, pos.Pieces(them, chess.Pawn))
	f.dangers[chess.Knight], f.dangers[chess.Bishop] = attacked, attacked
	for s := range pos.Pieces(them, chess.Knight).Squares() {
		attacked |= chess.KnightAttacks(s)
	}
	for s := range pos.Pieces(them, chess.Bishop).Squares() {
		attacked |= chess.BishopAttacks(s, occupied)
	}
	f.dangers[chess.Rook] = attacked
	for s := range pos.Pieces(them, chess.Rook).Squares() {
		attacked |= chess.RookAttacks(s, occupied)
	}
	f.dangers[chess.Queen] = attacked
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

// doors returns the squares beside a side's king that its own men leave free.
func doors(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return chess.KingAttacks(pos.King(side)) &^ pos.ByColour(side)
}

// isBarred reports whether a side's king would be in check on a square.
func isBarred(pos *chess.Position, side chess.Colour, s chess.Square) bool {
	return pos.Attackers(s, pos.Occupied()&^pos.Pieces(side, chess.King))&^pos.ByColour(side) != 0
}

func anyIsOpen(pos *chess.Position, side chess.Colour, squares chess.Bitboard) bool {
	for s := range squares.Squares() {
		if !isBarred(pos, side, s) {
			return true
		}
	}
	return false
}

// isCornered reports whether the enemy bars every door of the mover's king.
// One that is walled in by its own men alone, as at the start, is not.
func isCornered(pos *chess.Position) bool {
	doors := doors(pos, pos.Turn())
	return doors != 0 && !anyIsOpen(pos, pos.Turn(), doors)
}
