package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// simplification is the gain of a side that is ahead in material when pieces come off.
var simplification = feature{
	within: 5,
	value: func(pos *chess.Position, side chess.Colour) int {
		// The pieces are counted for the side that is behind, as they are its hope of a fight.
		pieces := tactics.Material(pos, side.Other()) - pos.Pieces(side.Other(), chess.Pawn).Count()
		if tactics.Lead(pos, side) < 2 {
			return -allPieces * tradeWorth
		}
		return -pieces * tradeWorth
	},
	gain: func(c change) string {
		lead := tactics.Lead(c.before, c.side)
		if lead < 2 || tactics.Lead(c.after, c.side) < max(lead-1, 2) || tactics.Lead(c.after, c.side) > lead {
			return ""
		}
		what := "pieces"
		for _, kind := range [...]chess.Kind{chess.Rook, chess.Queen} {
			if c.after.ByKind(kind).Count() <= c.before.ByKind(kind).Count()-2 {
				what = kind.String() + "s"
			}
		}
		return "trades " + what + " while " + c.owner() + " is ahead in material"
	},
}

const (
	allPieces  = 31 // in pawns
	tradeWorth = 16 // for each pawn's worth that is traded
)

var development = feature{
	value: func(pos *chess.Position, side chess.Colour) int {
		return -30 * (tactics.Minors(pos, side) & chess.RankSquares(7*int(side))).Count()
	},
	gain: func(c change) string {
		out := tactics.Minors(c.after, c.side) &^ tactics.Minors(c.before, c.side)
		switch {
		case out == 0 || PhaseOf(c.before) == Endgame || c.before.MoveNumber() > 2*lastOpeningMove:
			return ""
		case out.Several():
			return "speeds up " + c.owner() + "'s development"
		}
		return "develops " + c.owner() + "'s " + c.after.At(out.First()).Kind().String()
	},
}

// shutIn returns a side's pieces that have at most one square to go to that no pawn guards.
func shutIn(pos *chess.Position, side chess.Colour) (pieces chess.Bitboard) {
	barred := pos.ByColour(side) | chess.PawnAttacks(side.Other(), pos.Pieces(side.Other(), chess.Pawn))
	for s := range (tactics.Pieces(pos) & pos.ByColour(side) &^ chess.RankSquares(7*int(side))).Squares() {
		if !(tactics.Reach(pos, s) &^ barred).Several() {
			pieces |= s.Bitboard()
		}
	}
	return pieces
}

var mobility = feature{
	value: func(pos *chess.Position, side chess.Colour) int { return -45 * shutIn(pos, side).Count() },
	loss: func(c change) string {
		return "leaves " + tactics.Owned(c.after, (shutIn(c.after, c.side)&^shutIn(c.before, c.side)).First()) + " shut in"
	},
}

// pinned returns a side's pieces that are pinned to its king or queen by a lesser piece, and that no pawn guards.
func pinned(pos *chess.Position, side chess.Colour) (pieces chess.Bitboard) {
	for s := range (tactics.Pieces(pos) & pos.ByColour(side)).Squares() {
		by, rear, ok := tactics.Shields(pos, s)
		if ok && pos.At(rear).Kind() >= chess.Queen && !tactics.Reach(pos, s).Has(by) {
			pieces |= s.Bitboard()
		}
	}
	return pieces
}

var pins = feature{
	value: func(pos *chess.Position, side chess.Colour) int { return -55 * pinned(pos, side).Count() },
	loss: func(c change) string {
		s := (pinned(c.after, c.side) &^ pinned(c.before, c.side)).First()
		_, rear, _ := tactics.Shields(c.after, s)
		return "leaves " + tactics.Owned(c.after, s) + " pinned to " + tactics.Call(c.after, rear)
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

var bishopPair = feature{
	value: func(pos *chess.Position, side chess.Colour) int {
		if bishops := pos.Pieces(side, chess.Bishop); bishops&chess.LightSquares != 0 && bishops&^chess.LightSquares != 0 {
			return 40
		}
		return 0
	},
	loss: func(c change) string {
		if c.after.Pieces(c.side.Other(), chess.Bishop).Count() < c.before.Pieces(c.side.Other(), chess.Bishop).Count() {
			return ""
		}
		return "costs " + c.owner() + " the pair of bishops"
	},
}
