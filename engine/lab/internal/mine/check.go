package mine

import (
	"fmt"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/lab/remote"
)

// checkMargin is what a long search must see between the one answer and the next best move.
var checkMargin = margin{best: 150, second: remote.MateScore, gap: 0.15}

// Doubt asks an engine that shows two lines about each of the solver's moves,
// but for the mate that ends a longer line, where any is right.
// It returns what the engine has against the puzzle, or "" if nothing.
func Doubt(judge *remote.Engine, e *collection.Entry, nodes int) (string, error) {
	if err := judge.NewGame(); err != nil {
		return "", err
	}
	return doubt(e, func(pos *chess.Position, _ chess.Move) (verdict, bool, error) {
		v, err := ask(judge, pos, nodes)
		return v, v.meets(checkMargin), err
	})
}

// siftMargin is wider than checkMargin, as its searches are shorter.
var siftMargin = margin{best: 170, second: remote.MateScore, gap: 0.175}

// Sift is a cheaper [Doubt], for every puzzle, by an engine that shows one line. It searches
// the other moves alone, and for as many as so many nodes only while one of them shows promise.
func Sift(judge *remote.Engine, e *collection.Entry, nodes int) (string, error) {
	const steps, growth, promising, hardPuzzle = 3, 5, 45, 1900
	return doubt(e, func(pos *chess.Position, ours chess.Move) (v verdict, only bool, err error) {
		others := slices.DeleteFunc(pos.LegalMoves(nil), func(m chess.Move) bool { return m == ours })
		v.move = ours
		for step, limit := 1, nodes/(growth*growth); step <= steps; step, limit = step+1, limit*growth {
			second, err := ask(judge, pos, limit, others...)
			// What makes a puzzle hard also hides its second answer from the shortest search.
			if v.second = second.best; err != nil || v.second < promising && (step > 1 || e.Rating < hardPuzzle) {
				return v, true, err
			}
		}
		best, err := ask(judge, pos, nodes/3, ours)
		v.best = best.best
		return v, v.meets(siftMargin), err
	})
}

func doubt(e *collection.Entry, judge func(pos *chess.Position, ours chess.Move) (v verdict, only bool, err error)) (string, error) {
	line := tactics.Replay(&e.Position, e.Solution...)
	for ply := 0; ply < line.Len() && (ply == 0 || !line.At(ply+1).IsCheckmate()); ply += 2 {
		switch v, only, err := judge(line.At(ply), line.Moves[ply]); {
		case err != nil:
			return "", err
		case v.move != line.Moves[ply]:
			return fmt.Sprintf("%s: it prefers %s to %s", line.At(ply).FEN(), v.move, line.Moves[ply]), nil
		case !only:
			return fmt.Sprintf("%s: it scores %s at %d, and the next best at %d", line.At(ply).FEN(), v.move, v.best, v.second), nil
		}
	}
	return "", nil
}
