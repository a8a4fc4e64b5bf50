package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// pawnsThat returns those of a side's pawns that pass a test.
func pawnsThat(pos *chess.Position, side chess.Colour, test func(chess.Square) bool) (pawns chess.Bitboard) {
	for s := range pos.Pieces(side, chess.Pawn).Squares() {
		if test(s) {
			pawns |= s.Bitboard()
		}
	}
	return pawns
}

func passed(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return pawnsThat(pos, side, func(s chess.Square) bool {
		path := s.Bitboard().FrontSpan(side)
		return pos.ByKind(chess.Pawn)&path|pos.Pieces(side.Other(), chess.Pawn)&path.Sideways() == 0
	})
}

func doubled(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return pawnsThat(pos, side, func(s chess.Square) bool { return pos.Pieces(side, chess.Pawn)&s.Bitboard().FrontSpan(side) != 0 })
}

func isolated(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return pawnsThat(pos, side, func(s chess.Square) bool {
		return pos.Pieces(side, chess.Pawn)&chess.FileSquares(s.File()).Sideways() == 0
	})
}

// furthest returns the square of a set that is nearest to a side's last rank.
func furthest(set chess.Bitboard, side chess.Colour) chess.Square {
	best := set.First()
	for s := range set.Squares() {
		if chess.RelativeRank(side, s) > chess.RelativeRank(side, best) {
			best = s
		}
	}
	return best
}

func fileName(s chess.Square) string { return s.String()[:1] + "-file" }

var passedPawns = feature{
	value: func(pos *chess.Position, side chess.Colour) (value int) {
		for s := range passed(pos, side).Squares() {
			worth := [8]int{0, 10, 12, 20, 55, 110, 170}[chess.RelativeRank(side, s)]
			if s.Bitboard().Forward(side)&pos.ByColour(side.Other()) != 0 {
				worth /= 2
			}
			if PhaseOf(pos) == Endgame {
				worth += worth / 2
			}
			value += worth
		}
		return value
	},
	gain: func(c change) Remark {
		was, is := passed(c.before, c.side), passed(c.after, c.side)
		switch fresh := is &^ was &^ was.FrontSpan(c.side); {
		case fresh != 0 && c.after.Turn() != c.side && tactics.Stake(c.after, furthest(fresh, c.side)) > 0: // It can just be taken.
		case fresh != 0:
			return says(24, "gives", tactics.Side(c.side), "a passed pawn on", furthest(fresh, c.side).String())
		case is&^was != 0:
			return says(45, "takes", owner(c.side), "passed pawn on to", furthest(is&^was, c.side).String())
		}
		return Remark{}
	},
	loss: func(c change) Remark {
		was, is := passed(c.before, c.side), passed(c.after, c.side)
		switch gone := was &^ c.after.Pieces(c.side, chess.Pawn) &^ is.FrontSpan(c.side.Other()); {
		case c.after.Pieces(c.side, chess.Queen).Count() > c.before.Pieces(c.side, chess.Queen).Count():
		case gone != 0:
			return says(75, "costs", tactics.Side(c.side), "the passed pawn on", furthest(gone, c.side).String()).about(furthest(gone, c.side))
		case is != 0 && furthest(is, c.side).Bitboard().Forward(c.side)&c.after.ByColour(c.side.Other()) != 0:
			return says(45, "blocks", owner(c.side), "passed pawn on", furthest(is, c.side).String())
		}
		return Remark{}
	},
}

var pawnWeaknesses = feature{
	value: func(pos *chess.Position, side chess.Colour) int {
		return -35*doubled(pos, side).Count() - 25*(isolated(pos, side)&^doubled(pos, side)).Count()
	},
	loss: func(c change) Remark {
		if was, is := doubled(c.before, c.side), doubled(c.after, c.side); is.Count() > was.Count() {
			weight := 36
			// A trade of pieces that doubles them is often made for that.
			if tactics.Pieces(c.before).Count()-tactics.Pieces(c.after).Count() == 2 {
				weight = 46
			}
			return says(weight, "leaves", tactics.Side(c.side), "with doubled pawns on the", fileName((is &^ was).First()))
		}
		if fresh := isolated(c.after, c.side) &^ isolated(c.before, c.side); fresh != 0 {
			return says(14, "leaves", tactics.Side(c.side), "with an isolated pawn on", fresh.First().String())
		}
		return Remark{}
	},
}

// centralPawns are those on the d- and e-files, from the fourth rank on.
func centralPawns(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return pawnsThat(pos, side, func(s chess.Square) bool { return (s.File() == 3 || s.File() == 4) && chess.RelativeRank(side, s) >= 3 })
}

var centre = feature{
	value: func(pos *chess.Position, side chess.Colour) int {
		return 35 * centralPawns(pos, side).Count()
	},
	gain: func(c change) Remark { return centreOf(c.after, c.side) },
	loss: func(c change) Remark { return centreOf(c.after, c.side.Other()) },
}

func centreOf(pos *chess.Position, side chess.Colour) Remark {
	if PhaseOf(pos) != Opening || centralPawns(pos, side).Count() <= centralPawns(pos, side.Other()).Count() {
		return Remark{}
	}
	return says(42, "gives", tactics.Side(side), "the stronger pawn centre")
}
