package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// undeveloped counts a side's knights and bishops on its first rank.
func undeveloped(pos *chess.Position, side chess.Colour) int {
	return (tactics.Minors(pos, side) & chess.RankSquares(7*int(side))).Count()
}

// develops reports whether the first move of a line brings one of them out, in the opening.
func develops(l tactics.Line) bool {
	side := l.At(0).Turn()
	return PhaseOf(l.At(0)) == Opening && undeveloped(l.At(1), side) < undeveloped(l.At(0), side)
}

var development = feature{
	value: func(pos *chess.Position, side chess.Colour) int { return -30 * undeveloped(pos, side) },
	gain: func(c change) Remark {
		out := tactics.Minors(c.after, c.side) &^ tactics.Minors(c.before, c.side)
		if out == 0 || c.before.Turn() != c.side || PhaseOf(c.before) == Endgame {
			return Remark{}
		}
		return says(26, "develops", owner(c.side), c.after.At(out.First()).Kind().String())
	},
}

// scope counts the squares that the piece on s can go to and that no pawn guards.
func scope(pos *chess.Position, s chess.Square) int {
	side := pos.At(s).Colour()
	barred := pos.ByColour(side) | chess.PawnAttacks(side.Other(), pos.Pieces(side.Other(), chess.Pawn))
	return (tactics.Reach(pos, s) &^ barred).Count()
}

// activity is in centipawns, and 0 for a piece with its usual scope. A knight needs to be near the centre too.
func activity(pos *chess.Position, s chess.Square) int {
	piece := pos.At(s)
	usual := [...]int{chess.Pawn: 1, chess.Knight: 4, chess.Bishop: 5, chess.Rook: 6, chess.Queen: 10, chess.King: 3}[piece.Kind()]
	value := 40 * min(scope(pos, s)-usual, usual) / usual
	if piece.Kind() == chess.Knight {
		value = value/2 + 8*(2-fromCentre(s)) + 5*(min(chess.RelativeRank(piece.Colour(), s), 5)-2)
	}
	return value
}

func isPassive(pos *chess.Position, s chess.Square) bool { return activity(pos, s) <= -16 }

// rooksOnSeventh returns the rooks there that have pawns to attack or a king to confine.
func rooksOnSeventh(pos *chess.Position, side chess.Colour) chess.Bitboard {
	seventh := chess.RankSquares(6 ^ 7*int(side))
	if pos.Pieces(side.Other(), chess.Pawn)&seventh == 0 && chess.RelativeRank(side, pos.King(side.Other())) < 7 {
		return 0
	}
	return pos.Pieces(side, chess.Rook) & seventh
}

var rookActivity = feature{
	value: func(pos *chess.Position, side chess.Colour) int { return 60 * rooksOnSeventh(pos, side).Count() },
	gain: func(c change) Remark {
		if rooksOnSeventh(c.after, c.side)&^c.before.Pieces(c.side, chess.Rook) == 0 {
			return Remark{}
		}
		return says(68, "lets", owner(c.side), "rook invade on the", [...]string{"seventh", "second"}[c.side], "rank")
	},
	loss: func(c change) Remark {
		if c.before.Turn() != c.side || c.before.Occupied().Count() != c.after.Occupied().Count() || rooksOnSeventh(c.before, c.side)&^c.after.Pieces(c.side, chess.Rook) == 0 {
			return Remark{}
		}
		return says(55, "takes the rook off the", [...]string{"seventh", "second"}[c.side], "rank")
	},
}

// rookFiles returns the first squares of the files that have a side's rook and none of its pawns.
func rookFiles(pos *chess.Position, side chess.Colour) (files chess.Bitboard) {
	for s := range pos.Pieces(side, chess.Rook).Squares() {
		if chess.FileSquares(s.File())&pos.Pieces(side, chess.Pawn) == 0 {
			files |= chess.NewSquare(s.File(), 0).Bitboard()
		}
	}
	return files
}

// facesKing reports whether a file leads to a side's king while there are pieces to attack it.
func facesKing(pos *chess.Position, side chess.Colour, file chess.Square) bool {
	return filesApart(file, pos.King(side)) <= 1 && (isCastled(pos, side) || file.File() == pos.King(side).File()) && pos.Pieces(side, chess.Rook)&chess.FileSquares(file.File()) == 0 && PhaseOf(pos) != Endgame
}

var openFiles = feature{
	value: func(pos *chess.Position, side chess.Colour) (value int) {
		for file := range rookFiles(pos, side).Squares() {
			if value += 30; facesKing(pos, side.Other(), file) {
				value += 30
			}
		}
		return value
	},
	gain: func(c change) Remark {
		// To put a rook on a file that was open already is seldom the point.
		for file := range (rookFiles(c.after, c.side) &^ rookFiles(c.before, c.side)).Squares() {
			switch {
			case chess.FileSquares(file.File())&c.before.Pieces(c.side, chess.Pawn) == 0:
			case facesKing(c.after, c.side.Other(), file) && !(chess.FileSquares(file.File()) & c.after.ByKind(chess.Pawn)).Several():
				return says(64, "opens the", fileName(file), "against", owner(c.side.Other()), "king").about(c.before.King(c.side.Other()))
			default:
				return says(28, "opens the", fileName(file), "for", owner(c.side), "rook")
			}
		}
		return Remark{}
	},
}
