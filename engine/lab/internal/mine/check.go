package mine

import (
	"fmt"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/lab/remote"
	"github.com/dchess/dchess/engine/search"
)

// judgedWinning, in centipawns, is what another engine must see in the one answer.
const judgedWinning = 150

// The winning chance that the next best move must lose. What a short search keeps by
// the wider gap, a long one seldom doubts by the narrower.
const (
	CheckGap = 0.15
	SiftGap  = 0.23
)

// Doubt asks an engine that shows two lines about each of the solver's moves,
// but for the mate that ends a longer line, where any is right.
// It returns what the engine has against the puzzle, or "" if nothing.
func Doubt(judge *remote.Engine, e *collection.Entry, nodes int, gap float64) (string, error) {
	if err := judge.NewGame(); err != nil {
		return "", err
	}
	pos := e.Position
	for i, m := range e.Solution {
		if i%2 == 0 && (i == 0 || !mates(pos, m)) {
			if err := judge.Go("fen "+pos.FEN(), fmt.Sprint("nodes ", nodes)); err != nil {
				return "", err
			}
			answer, err := judge.Wait()
			if err != nil {
				return "", err
			}
			if doubt := doubtOf(answer, pos.UCI(m), gap); doubt != "" {
				return fmt.Sprintf("%s: %s", pos.FEN(), doubt), nil
			}
		}
		pos.Play(m)
	}
	return "", nil
}

func doubtOf(answer remote.Answer, ours string, gap float64) string {
	if answer.Best != ours {
		return fmt.Sprintf("it prefers %s to %s", answer.Best, ours)
	}
	if len(answer.Lines) < 2 {
		return "it shows no second line"
	}
	best, second := search.Score(answer.Lines[0].Score), search.Score(answer.Lines[1].Score)
	if best < judgedWinning || best.WinChance()-second.WinChance() < gap {
		return fmt.Sprintf("it scores %s at %d, and the next best at %d", ours, best, second)
	}
	return ""
}

func mates(pos chess.Position, m chess.Move) bool {
	pos.Play(m)
	return pos.IsCheckmate()
}
