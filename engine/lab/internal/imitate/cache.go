package imitate

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/checkpoint"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

func evaluateMoves(games []people.Game) (evals []policy.MoveEval) {
	evaluator := new(policy.Evaluator)
	var buffer [chess.MaxMoves]chess.Move
	for _, g := range games {
		for moment := range g.Moments() {
			evals = evaluator.Evaluate(&moment.Position, moment.Position.LegalMoves(buffer[:0]), evals)
		}
	}
	return evals
}

// cachedEvals returns the scores of every legal move of the games, of which there
// are count. They cost more than all else in training, so they are kept in a
// file, which is made anew if the games or the engine's evaluation have changed.
func cachedEvals(games []people.Game, count int, path string) ([]policy.MoveEval, error) {
	var evals []policy.MoveEval
	if first := evaluateMoves(games[:1]); checkpoint.Load(path, &evals) == nil && len(evals) == count && slices.Equal(first, evals[:len(first)]) {
		return evals, nil
	}
	evals = evaluateMoves(games)
	return evals, checkpoint.Save(path, evals)
}
