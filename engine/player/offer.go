package player

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

// DrawNodes is about the most positions that [AnswerDraw] looks at.
const DrawNodes = 10_000

// DrawAnswer is what the AI says to the offer of a draw.
type DrawAnswer struct {
	Accepted bool
	// Words are whole sentences, which give the answer and its reason.
	Words string
	Nodes int
	// Interrupted says that the context ended first, so it judged in haste.
	Interrupted bool
}

const (
	// Within levelScore centipawns neither side stands better, and from clearScore one is winning.
	levelScore = 75
	clearScore = 300
	longGame   = 30 // moves
)

// AnswerDraw judges the offer of a draw to the AI, which plays that colour.
// Either side may be to move. It accepts if it stands worse, has nothing to win
// with, or stands level in a long game, whatever its strength.
func AnswerDraw(ctx context.Context, t Turn, ai chess.Colour) DrawAnswer {
	result := search.Run(ctx, t.Position, t.History, search.Limits{Nodes: t.limitNodes(DrawNodes), Tables: t.Tables})
	answer := DrawAnswer{Words: "The game is already over.", Nodes: result.Nodes, Interrupted: result.Interrupted}
	if len(result.Lines) > 0 {
		score := result.Lines[0].Score
		if t.Position.Turn() != ai {
			score = -score
		}
		answer.Accepted, answer.Words = judgeDraw(t.Position, ai, score)
	}
	return answer
}

func judgeDraw(pos *chess.Position, ai chess.Colour, score search.Score) (accepted bool, words string) {
	switch {
	case score <= -clearScore:
		return true, "The AI accepts the draw, and gladly: it thinks that it was losing."
	case score <= -levelScore:
		return true, "The AI accepts the draw: it thinks that it stands worse."
	case !pos.CanWin(ai):
		return true, "The AI accepts the draw: it has nothing left to win with."
	case score >= clearScore:
		return false, "The AI declines the draw: it thinks that it is winning."
	case score >= levelScore:
		return false, "The AI declines the draw: it likes its position."
	case pos.MoveNumber() >= longGame:
		return true, "The AI accepts the draw: after a long game, it thinks that the position is level."
	}
	return false, "The AI declines the draw: the position looks level, but it is too early to stop."
}
