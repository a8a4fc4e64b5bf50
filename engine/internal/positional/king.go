package positional

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// bareFiles counts the files at and beside a king that have no pawn of its own close in front.
func bareFiles(pos *chess.Position, side chess.Colour) (count int) {
	king := pos.King(side).Bitboard()
	for s := range (king | king.Sideways()).Squares() {
		path := s.Bitboard() | s.Bitboard().FrontSpan(side)
		if pawns := path & pos.Pieces(side, chess.Pawn); pawns == 0 || chess.Distance(s, furthest(pawns, side.Other())) > 2 {
			count++
		}
	}
	return count
}

// canAttack reports whether a side has the force for a mating attack: a queen and another piece.
func canAttack(pos *chess.Position, side chess.Colour) bool {
	return pos.Pieces(side, chess.Queen) != 0 && (tactics.Pieces(pos) & pos.ByColour(side)).Several()
}

// attackers returns the men that bear on the squares around a side's king, also from behind their own queen.
func attackers(pos *chess.Position, side chess.Colour) (men chess.Bitboard) {
	occupied := pos.Occupied() &^ pos.Pieces(side.Other(), chess.Queen)
	for s := range chess.KingAttacks(pos.King(side)).Squares() {
		men |= pos.Attackers(s, occupied) & pos.ByColour(side.Other()) &^ pos.ByKind(chess.King)
	}
	return men
}

// kingDanger grows with the square of what adds to it, as the parts of an attack help each other.
func kingDanger(pos *chess.Position, side chess.Colour) int {
	if !canAttack(pos, side.Other()) {
		return 0
	}
	king := pos.King(side)
	units := 2*bareFiles(pos, side) + 3*min(max(chess.RelativeRank(side, king)-1, 0), 2)
	for s := range attackers(pos, side).Squares() {
		units += [...]int{chess.Pawn: 2, chess.Knight: 3, chess.Bishop: 2, chess.Rook: 3, chess.Queen: 4}[pos.At(s).Kind()]
	}
	for s := range chess.KingAttacks(king).Squares() {
		if tactics.Bearing(pos, side.Other(), s) != 0 && tactics.Bearing(pos, side, s)&^pos.ByKind(chess.Queen) == king.Bitboard() {
			units++
		}
	}
	if attackers(pos, side) == 0 {
		return units * units / 2
	}
	return units*units + 20*bareFiles(pos, side)
}

var kingSafety = feature{
	value: func(pos *chess.Position, side chess.Colour) int { return -kingDanger(pos, side) },
	loss: func(c change) Remark {
		was, is := c.before.King(c.side), c.after.King(c.side)
		fourthRank := chess.RankSquares(3 + int(c.side))
		switch shelter := (chess.KingAttacks(was) | chess.KingAttacks(was).Forward(c.side)) &^ fourthRank; {
		case isCastled(c.before, c.side) && c.after.Pieces(c.side, chess.Pawn)&shelter != c.before.Pieces(c.side, chess.Pawn)&shelter && c.after.Occupied().Count() < c.before.Occupied().Count():
			return says(70, "opens up", owner(c.side), "king to attack").about(was)
		case chess.RelativeRank(c.side, is) > max(chess.RelativeRank(c.side, was), 1):
			return says(55, "brings", owner(c.side), "king out into the open")
		}
		return Remark{}
	},
}

// isCastled reports whether a king is on a wing, and shuts no rook of its own in the corner.
func isCastled(pos *chess.Position, side chess.Colour) bool {
	king := pos.King(side)
	for rook := range (pos.Pieces(side, chess.Rook) & chess.RankSquares(king.Rank())).Squares() {
		if king.File() > 4 && rook.File() > king.File() || king.File() < 3 && rook.File() < king.File() {
			return false
		}
	}
	return king.File() < 3 || king.File() > 5
}

func isInCentre(pos *chess.Position, side chess.Colour) bool {
	file := pos.King(side).File()
	return file == 3 || file == 4
}

func mayCastle(pos *chess.Position, side chess.Colour) bool {
	return pos.CastlingRights()&pos.ByColour(side) != 0
}

// canCastle reports whether the side to move can do so at once.
func canCastle(pos *chess.Position) bool {
	return slices.ContainsFunc(pos.LegalMoves(nil), chess.Move.IsCastle)
}

// barsCastling returns the bishops that cover the king's way to the short side.
func barsCastling(pos *chess.Position, side chess.Colour) (bishops chess.Bitboard) {
	way := chess.RankSquares(7*int(side)) & (chess.FileSquares(5) | chess.FileSquares(6))
	for s := range pos.Pieces(side.Other(), chess.Bishop).Squares() {
		if tactics.Reach(pos, s)&way != 0 && pos.CastlingRights()&pos.ByColour(side)&chess.FileSquares(7) != 0 {
			bishops |= s.Bitboard()
		}
	}
	return bishops
}

var castling = feature{
	value: func(pos *chess.Position, side chess.Colour) int {
		switch {
		case !canAttack(pos, side.Other()) || isCastled(pos, side):
			return 0
		case barsCastling(pos, side) != 0:
			return -85
		case mayCastle(pos, side):
			return -30
		}
		return -110
	},
	gain: func(c change) Remark {
		// Castling that comes only some moves later is the point of none of them.
		if moved := c.before.ByColour(c.side) ^ c.after.ByColour(c.side); mayCastle(c.before, c.side) && isCastled(c.after, c.side) && moved&^chess.RankSquares(7*int(c.side)) == 0 && c.before.Turn() == c.side {
			return says(56, "gets", owner(c.side), "king out of the centre").about(c.before.King(c.side))
		}
		return Remark{}
	},
	loss: func(c change) Remark {
		if bishops := barsCastling(c.after, c.side); bishops != 0 && !c.after.InCheck() {
			return says(55, "lets", tactics.Call(c.after, bishops.First()), "keep", tactics.Side(c.side), "from castling short")
		}
		if mayCastle(c.before, c.side) && !mayCastle(c.after, c.side) {
			return says(58, "costs", tactics.Side(c.side), "the right to castle")
		}
		return Remark{}
	},
}

// fromCentre counts the files and ranks between s and the four central squares.
func fromCentre(s chess.Square) int {
	return max(3-s.File(), s.File()-4) + max(3-s.Rank(), s.Rank()-4)
}

var kingActivity = feature{
	value: func(pos *chess.Position, side chess.Colour) int {
		if king := pos.King(side); pos.Variant().Goal() == chess.GoalHill {
			return -60 * fromCentre(king)
		} else if PhaseOf(pos) == Endgame && pos.ByKind(chess.Queen) == 0 {
			return 12*min(chess.RelativeRank(side, king), 5) - 15*fromCentre(king)
		}
		return -45 // about what a king at home has, so that reaching an ending is no gain in itself
	},
	gain: func(c change) Remark {
		was, is := c.before.King(c.side), c.after.King(c.side)
		advances := fromCentre(is) < fromCentre(was) || chess.RelativeRank(c.side, is) > chess.RelativeRank(c.side, was)
		if advances && c.before.Occupied().Count() == c.after.Occupied().Count() {
			return says(60, "brings", owner(c.side), "king into play on", is.String())
		}
		return Remark{}
	},
}
