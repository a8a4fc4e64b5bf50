package review

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
)

const (
	// onlyMoveGap is the winning chance that every other move must lose.
	onlyMoveGap = 0.15
	// leastHope is the winning chance below which no move is a good one.
	leastHope = 0.40
	// maxSolution is in half-moves.
	maxSolution = 7
)

// isOnlyMove reports whether, so many half-moves into a line from p, only the line's move keeps p's score.
func (r *reviewer) isOnlyMove(p *analysis.Position, l tactics.Line, ply int) bool {
	chance := p.Score.WinChance()
	// Most candidates fail a short search. One that passes gets a longer one.
	return chance >= leastHope && !slices.ContainsFunc([]int{r.ProbeNodes / 2, 4 * r.ProbeNodes}, func(nodes int) bool {
		second, ok := r.RunnerUp(p, l.Cut(ply), l.Moves[ply], nodes)
		return !ok || chance-second.Score.WinChance() < onlyMoveGap
	})
}

// solution returns the start of a line from p, for as long as each move is the only good one.
func (r *reviewer) solution(p *analysis.Position, l tactics.Line) []chess.Move {
	plies := 0
	for ply := 0; ply < min(l.Len(), maxSolution); ply += 2 {
		// In a puzzle, any move that wins at once is right.
		if _, won := l.Cut(ply + 1).Winner(); !won && !r.isOnlyMove(p, l, ply) {
			break
		}
		plies = ply + 1
	}
	return l.Cut(plies).Moves
}
