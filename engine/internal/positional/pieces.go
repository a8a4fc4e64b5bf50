package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

var development = feature{
	value: func(pos *chess.Position, side chess.Colour) int {
		return -30 * (tactics.Minors(pos, side) & chess.RankSquares(7*int(side))).Count()
	},
	gain: func(c change) string {
		out := tactics.Minors(c.after, c.side) &^ tactics.Minors(c.before, c.side)
		switch {
		case out == 0 || c.before.Turn() != c.side || PhaseOf(c.before) == Endgame || c.before.MoveNumber() > 2*lastOpeningMove:
			return ""
		case out.Several():
			return "speeds up " + c.owner() + "'s development"
		}
		return "develops " + c.owner() + "'s " + c.after.At(out.First()).Kind().String()
	},
	loss: func(c change) string {
		back := tactics.Minors(c.after, c.side) &^ tactics.Minors(c.before, c.side)
		if back == 0 || PhaseOf(c.before) == Endgame {
			return ""
		}
		return "puts " + tactics.Owned(c.after, back.First()) + " out of play"
	},
}

// scope counts the squares that the piece on s can go to and that no pawn guards, were only the given men in its way.
func scope(pos *chess.Position, s chess.Square, men chess.Bitboard) int {
	side := pos.At(s).Colour()
	barred := men&pos.ByColour(side) | chess.PawnAttacks(side.Other(), pos.Pieces(side.Other(), chess.Pawn))
	return (chess.Attacks(pos.At(s), s, men) &^ barred).Count()
}

// shutIn returns a side's bishops that the pawns leave almost nowhere to go.
func shutIn(pos *chess.Position, side chess.Colour) (bishops chess.Bitboard) {
	for s := range pos.Pieces(side, chess.Bishop).Squares() {
		if scope(pos, s, pos.ByKind(chess.Pawn)) <= 2 {
			bishops |= s.Bitboard()
		}
	}
	return bishops
}

var mobility = feature{
	value: func(pos *chess.Position, side chess.Colour) int {
		// A bishop that is still at home may only be waiting its turn.
		bishops := shutIn(pos, side)
		return -35*bishops.Count() - 15*(bishops&^chess.RankSquares(7*int(side))).Count()
	},
	gain: func(c change) string {
		// In the opening, almost any move of a central pawn frees a bishop.
		if freed := shutIn(c.before, c.side) &^ shutIn(c.after, c.side) & c.after.Pieces(c.side, chess.Bishop); freed != 0 && PhaseOf(c.before) != Opening {
			return "frees " + tactics.Owned(c.after, freed.First())
		}
		return ""
	},
	loss: func(c change) string {
		return "leaves " + tactics.Owned(c.after, (shutIn(c.after, c.side)&^shutIn(c.before, c.side)).First()) + " shut in"
	},
}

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
	gain: func(c change) string {
		if rooksOnSeventh(c.after, c.side)&^c.before.Pieces(c.side, chess.Rook) == 0 {
			return ""
		}
		return "lets " + c.owner() + "'s rook invade on the " + [...]string{"seventh", "second"}[c.side] + " rank"
	},
}
