package imitate

import (
	"os"
	"slices"
	"unsafe"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

// bytesOf returns the memory of values that hold no pointers. The files that
// it fills never leave the machine, so its byte order will do.
func bytesOf[T any](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(values[0])))
}

// save replaces a file in one step, so a crash leaves the old one whole.
func save(path string, content []byte) error {
	if err := os.WriteFile(path+".new", content, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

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
	evals := make([]policy.MoveEval, count)
	if file, err := os.ReadFile(path); err == nil && len(file) == len(bytesOf(evals)) {
		copy(bytesOf(evals), file)
		if first := evaluateMoves(games[:1]); slices.Equal(first, evals[:len(first)]) {
			return evals, nil
		}
	}
	evals = evaluateMoves(games)
	return evals, save(path, bytesOf(evals))
}
