package explain

import (
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// An Idea is a pawn structure or a standard ending.
type Idea struct {
	// Name is such as "isolated_queen_pawn" or "lucena".
	Name string
	// Squares hold the men that make it.
	Squares []chess.Square
	// Comment names it, and gives the plan.
	Comment string
}

// A view is a position as one side sees it, from its own end of the board. Patterns and plans
// are written as if that side were White.
type view struct {
	pos  *chess.Position
	side chess.Colour
	// score is the side's.
	score search.Score
}

func (v view) turned(set chess.Bitboard) chess.Bitboard {
	if v.side == chess.Black {
		return set.Flip()
	}
	return set
}

func (v view) own(kind chess.Kind) chess.Bitboard { return v.turned(v.pos.Pieces(v.side, kind)) }

func (v view) other(kind chess.Kind) chess.Bitboard {
	return v.turned(v.pos.Pieces(v.side.Other(), kind))
}

// idea turns a plan's squares and sides to fit the position.
func (v view) idea(name string, squares chess.Bitboard, plan string) Idea {
	if v.side == chess.Black {
		plan = swapSides.Replace(plan)
	}
	return Idea{name, slices.Collect(v.turned(squares).Squares()), plan}
}

// swapSides relies on plans having digits only in the names of squares.
var swapSides = strings.NewReplacer("White", "Black", "Black", "White", "1", "8", "2", "7", "3", "6", "4", "5", "5", "4", "6", "3", "7", "2", "8", "1")

func ideasOf(pos *chess.Position, forWhite search.Score) (ideas []Idea) {
	// The plans are those of ordinary chess, and are beside the point when a piece is about to be taken.
	if _, gain := tactics.Grab(pos); gain > 1 || pos.Variant().Goal() != chess.GoalMate {
		return nil
	}
	for _, v := range [...]view{{pos, chess.White, forWhite}, {pos, chess.Black, -forWhite}} {
		for _, find := range [...]func() (Idea, bool){v.structure, v.ending} {
			if idea, ok := find(); ok {
				ideas = append(ideas, idea)
			}
		}
	}
	return ideas
}
