package review

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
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

// contrast is a change of the result. Its words say how that comes about if it is plain, and what the better move does.
func (t turn) contrast(cause Cause, played, better string) fault {
	hint, reply := played, t.after.Best()
	switch {
	case reply.Len() == 0:
	case reply.Captures(0) && t.line().Trim(2, 4).Net(t.mover()) <= -tactics.LeastSacrifice:
		played += " by leaving " + tactics.Call(reply.At(0), tactics.Victim(reply.Moves[0])) + " to " + reply.SAN(0)
	case positional.TakesOpposition(t.before.Best()):
		better = "takes the opposition and " + better
	case positional.TakesOpposition(reply) && t.score() < 0:
		played += ", as " + reply.SAN(0) + " takes the opposition"
	}
	return fault{cause: cause, words: played + ", where " + t.best() + " " + better, hint: hint}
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
	after, known := r.Tables.Solve(&t.after.Position)
	before, wasKnown := r.Tables.Solve(&t.before.Position)
	if l, how := r.ForcedDraw(t.before); how != "" && !wasKnown {
		return fault{cause: Position, words: "misses " + t.best() + ", which " + how, hint: "misses a way to draw", better: l}
	}
	// An ending that only the fifty-move rule draws is no drawn ending to a reader.
	switch is, was := after.Result, before.Result; {
	case !known || is == tablebase.Loss || wasKnown && was == -is:
		return fault{}
	case is == tablebase.Draw && was == tablebase.Win && after.Cursed != tablebase.Draw:
		return t.contrast(AllowsDraw, "is too slow for the fifty-move rule", "wins in time")
	case is == tablebase.Draw && wasKnown:
		return t.contrast(AllowsDraw, "turns a won ending into a draw", "wins")
	case is == tablebase.Draw && t.before.Score > 0:
		return t.contrast(AllowsDraw, "goes into a drawn ending", "keeps the advantage")
	case is == tablebase.Draw:
		return fault{}
	case !wasKnown:
		return t.contrast(Position, "goes into a lost ending", "does better")
	case was == tablebase.Draw && before.Cursed != tablebase.Draw:
		return t.contrast(Position, "loses", "holds out until the fifty-move rule draws")
	case was == tablebase.Draw:
		return t.contrast(Position, "turns a drawn ending into a lost one", "holds")
	}
	return t.contrast(Position, "turns a won ending into a lost one", "wins")
}

// perpetual is a run of checks that keeps the game level, after one move and not the other.
func (t turn) perpetual() fault {
	holds := func(p *analysis.Position, other tactics.Line) bool {
		l := p.Best()
		return other.Checks() < 2 && isLevel(p.Score) && l.Checks() > 3
	}
	const words = "holds the game with a run of checks"
	switch played, better := t.line(), t.before.Best(); {
	case holds(t.after, better.From(1)):
		return reasons{reply: only(played.Cut(2), words)}.fault(t)
	case holds(t.before, played):
		return reasons{better: only(better.Cut(1), words)}.fault(t)
	}
	return fault{}
}

func isLevel(score search.Score) bool { return max(score, -score) <= 30 }

// pawnEnding is a trade of the last pieces that decides the game.
func (t turn) pawnEnding() fault {
	entered, missed := untilPawnEnding(t.line()), untilPawnEnding(t.before.Best())
	switch {
	case entered.Len() > 0 == (missed.Len() > 0), isOffered(entered, t.mover()), isOffered(missed, t.mover().Other()):
	case entered.Len() > 0 && t.score() <= -analysis.ClearLead && t.before.Score > -analysis.Won:
		return reasons{reply: only(entered, "goes into a lost pawn ending")}.fault(t)
	case entered.Len() > 0 && t.before.Score >= analysis.ClearLead && isLevel(t.score()):
		return reasons{reply: only(entered, "goes into a pawn ending that is only level")}.fault(t)
	case missed.Len() > 0 && t.before.Score >= analysis.ClearLead:
		return reasons{better: only(missed, "goes into a won pawn ending")}.fault(t)
	}
	return fault{}
}

// isOffered reports whether it is the loser that starts the trades of a line, when it has had time to go another way.
func isOffered(l tactics.Line, loser chess.Colour) bool {
	for ply := range l.Len() {
		if l.Captures(ply) {
			return ply > 2 && l.At(ply).Turn() == loser
		}
	}
	return false
}

// untilPawnEnding returns the start of a line, if that soon trades off the last pieces.
func untilPawnEnding(l tactics.Line) tactics.Line {
	const soon = 6
	for ply := 1; ply <= min(l.Len(), soon) && tactics.Pieces(l.At(0)) != 0; ply++ {
		if pos := l.At(ply); tactics.Pieces(pos) == 0 && pos.ByKind(chess.Pawn) != 0 {
			return l.Cut(ply)
		}
	}
	return l.Cut(0)
}
