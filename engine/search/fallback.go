package search

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
)

// scoreRemainingRoots finishes a first depth that was cut short. Each move that has no line
// yet gets one for a single node.
func (w *worker) scoreRemainingRoots() {
	for i := range w.roots {
		root := &w.roots[i]
		if root.line.length > 0 {
			continue
		}
		// A search that found the move no better than another left a bound.
		root.score = min(w.fallbackScore(root.move), max(root.score, -nnue.MaxScore))
		root.line.set(root.move, &w.frame(1).line)
	}
	sortRoots(w.roots)
}

// fallbackScore sees the end of the game, but no reply.
func (w *worker) fallbackScore(m chess.Move) int {
	child := w.makeMove(0, m)
	defer w.unmakeMove()
	if score, over := w.terminalScore(child, 1); over {
		return -score
	}
	if child.pos.CountMoves() == 0 {
		return -noMoveScore(&child.pos, 1)
	}
	return -w.evaluator.Score(&child.pos) - child.largestCapture()
}

// largestCapture returns the value of the largest piece that the side to move can win.
func (f *frame) largestCapture() (value int) {
	for _, m := range f.pos.NoisyMoves(f.moves[:0]) {
		if f.pos.ExchangeWins(m, 1) {
			value = max(value, f.pos.Captured(m).Value())
		}
	}
	return value
}
