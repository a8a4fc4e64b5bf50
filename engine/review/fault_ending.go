package review

import (
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/tablebase"
)

var draws = map[game.Status]string{
	game.Stalemate:            "gives stalemate",
	game.InsufficientMaterial: "leaves too little to mate with",
	game.DeadPosition:         "leaves a position where nobody can mate",
	game.ThreefoldRepetition:  "draws by repetition",
	game.FivefoldRepetition:   "draws by repetition",
	game.FiftyMoves:           "draws by the fifty-move rule",
	game.SeventyFiveMoves:     "draws by the seventy-five-move rule",
}

// contrast is a fault whose words go on to say what the better move does.
func (t turn) contrast(cause Cause, played, better string) fault {
	return fault{cause: cause, words: played + ", where " + t.best() + " " + better, hint: played}
}

func (r *reviewer) allowsDraw(t turn) fault {
	if t.after.Score != 0 || t.before.Score <= 0 {
		return fault{}
	}
	if how, drawn := draws[t.after.Status]; drawn {
		return t.contrast(AllowsDraw, how, "keeps the advantage")
	}
	if l, how := r.ForcedDraw(t.after); how != "" {
		words := "allows "
		if l.Captures(0) && t.line().Cut(2).Net(t.mover()) <= -tactics.LeastSacrifice && !l.Takes(1, l.To(0)) {
			words = "loses " + tactics.Call(l.At(0), l.To(0)) + " to "
		}
		return fault{cause: AllowsDraw, words: words + l.SAN(0) + ", which " + how, refutation: l}
	}
	return fault{}
}

// spoilsEnding is a move that changes the result of an ending by the tables, or misses a forced draw.
func (r *reviewer) spoilsEnding(t turn) fault {
	is, known := r.Result(&t.after.Position)
	was, wasKnown := r.Result(&t.before.Position)
	if l, how := r.ForcedDraw(t.before); how != "" && !wasKnown {
		return fault{cause: Position, words: "misses " + t.best() + ", which " + how, hint: "misses a way to draw", better: l}
	}
	switch {
	case !known || is == tablebase.Loss || wasKnown && was == -is:
		return fault{}
	case is == tablebase.Draw && wasKnown:
		return t.contrast(AllowsDraw, "turns a won ending into a draw", "wins")
	case is == tablebase.Draw && t.before.Score > 0:
		return t.contrast(AllowsDraw, "goes into a drawn ending", "keeps the advantage")
	case is == tablebase.Draw:
		return fault{}
	case !wasKnown:
		return t.contrast(Position, "goes into a lost ending", "was better")
	case was == tablebase.Draw:
		return t.contrast(Position, "turns a drawn ending into a lost one", "holds")
	}
	return t.contrast(Position, "turns a won ending into a lost one", "wins")
}
