package mine

import (
	"fmt"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/remote"
	"github.com/dchess/dchess/engine/search"
)

// What another engine must see for a move to be the one answer.
const (
	judgedWinning = 150  // centipawns
	judgedGap     = 0.15 // of winning chance
)

// Doubt asks an engine that shows two lines about each of the solver's moves,
// but for the mate that ends a longer line, where any is right.
// It returns what the engine has against the puzzle, or "" if nothing.
func Doubt(judge *remote.Engine, e *collection.Entry, nodes int) (string, error) {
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
			if doubt := doubtOf(answer, pos.UCI(m)); doubt != "" {
				return fmt.Sprintf("%s: %s", pos.FEN(), doubt), nil
			}
		}
		pos.Play(m)
	}
	return "", nil
}

func doubtOf(answer remote.Answer, ours string) string {
	if answer.Best != ours {
		return fmt.Sprintf("it prefers %s to %s", answer.Best, ours)
	}
	if len(answer.Lines) < 2 {
		return "it shows no second line"
	}
	best, second := search.Score(answer.Lines[0].Score), search.Score(answer.Lines[1].Score)
	if best < judgedWinning || best.WinChance()-second.WinChance() < judgedGap {
		return fmt.Sprintf("it scores %s at %d, and the next best at %d", ours, best, second)
	}
	return ""
}

func mates(pos chess.Position, m chess.Move) bool {
	pos.Play(m)
	return pos.IsCheckmate()
}
