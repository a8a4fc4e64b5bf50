package search

import "github.com/dchess/dchess/engine/chess"

// What the search knows of the ways to win other than mate.

// nearHill are the hill and the squares beside it.
const nearHill = chess.Bitboard(0x00003c3c3c3c0000)

// nearsGoal reports whether a move is a step toward the variant's own goal.
// Such a move is as forcing as a capture, and is never pruned.
func (w *worker) nearsGoal(pos *chess.Position, m chess.Move) bool {
	switch w.goal {
	case chess.GoalChecks:
		return givesCheck(pos, m)
	case chess.GoalHill:
		return m.From() == pos.King(pos.Turn()) && nearHill.Has(m.To())
	case chess.GoalMate:
	}
	return false
}

// searchesChecks reports whether quiescence must try the moves that near the goal.
// Those onto the hill are left to [worker.terminalScore].
func (w *worker) searchesChecks(pos *chess.Position, qDepth int) bool {
	return w.goal == chess.GoalChecks && (qDepth < 2 || pos.ChecksLeft(pos.Turn()) == 1)
}

// underThreat reports that the side to move must answer a threat, and so cannot
// count on its static score.
func (w *worker) underThreat(pos *chess.Position) bool {
	return pos.InCheck() || w.goal == chess.GoalHill && canReachHill(pos, pos.Turn().Other())
}

// canReachHill reports whether a side's king could step onto the hill.
func canReachHill(pos *chess.Position, side chess.Colour) bool {
	return anyIsSafe(pos, side, kingNeighbours(pos, side)&chess.Hill)
}

// setHillMove sets the frame's line to a step onto the hill, which there must be.
func (f *frame) setHillMove() {
	for _, m := range f.pos.LegalMoves(f.moves[:0]) {
		if m.From() == f.pos.King(f.pos.Turn()) && chess.Hill.Has(m.To()) {
			f.line.moves[0], f.line.length = m, 1
		}
	}
}

// mayWin reports whether a move could end the game in the mover's favour.
func (w *worker) mayWin(pos *chess.Position, m chess.Move) bool {
	return givesCheck(pos, m) || w.goal == chess.GoalHill && chess.Hill.Has(m.To())
}
