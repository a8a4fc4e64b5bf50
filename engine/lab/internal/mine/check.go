package mine

import (
	"fmt"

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
	return doubt(e, func(pos *chess.Position) (verdict, bool, error) {
		v, err := ask(judge, pos, nodes)
		return v, v.meets(checkMargin), err
	})
}

// Sift is [Doubt] by the searches and margins with which puzzles are mined.
func Sift(judge *remote.Engine, e *collection.Entry, nodes int) (string, error) {
	return doubt(e, func(pos *chess.Position) (verdict, bool, error) { return onlyMove(judge, pos, nodes) })
}

func doubt(e *collection.Entry, judge func(*chess.Position) (v verdict, only bool, err error)) (string, error) {
	line := tactics.Replay(&e.Position, e.Solution...)
	for ply := 0; ply < line.Len() && (ply == 0 || !line.At(ply+1).IsCheckmate()); ply += 2 {
		switch v, only, err := judge(line.At(ply)); {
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
