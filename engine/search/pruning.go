package search

import (
	"github.com/dchess/dchess/engine/chess"
)

// pruneNode tries to settle a node without searching its moves. None of its
// guesses returns a mate, so every mate that the search reports is proved.
func (w *worker) pruneNode(n *node) (score int, pruned bool) {
	if n.pv || w.underThreat(&n.frame.pos) || isMate(n.beta) {
		return 0, false
	}
	w.hindsightDepth(n)
	if kingIsTrapped(&n.frame.pos) {
		return 0, false // no lead is safe in a mating net, and passing hides zugzwang
	}
	if n.reverseFutility() {
		return blendTowardBeta(n.estimate, n.beta, 1), true
	}
	if n.depth <= razorMaxDepth && n.estimate+razorBase+razorMargin*n.depth*n.depth < n.alpha {
		// So far behind that only a capture could help.
		if score := w.quiesce(n.ply, 0, n.alpha, n.beta); score <= n.alpha || w.stopped {
			return score, true
		}
	}
	if score, pruned := w.nullMove(n); pruned {
		return score, true
	}
	return w.probCut(n)
}

// hindsightDepth gives a ply back to a much reduced move that turned out
// to improve its side's position, and takes another from one that spoils it.
func (w *worker) hindsightDepth(n *node) {
	parent := w.frame(n.ply - 1)
	switch evalSum := parent.staticEval + n.frame.staticEval; {
	case parent.staticEval == noScore:
	case parent.reduction >= hindsightMinReduction && evalSum < 0:
		n.depth++
	case parent.reduction > 0 && n.depth > 1 && evalSum > hindsightMargin:
		n.depth--
	}
}

// reverseFutility bets that a few plies will not lose so large a lead.
func (n *node) reverseFutility() bool {
	plies := n.depth
	if n.improving {
		plies--
	}
	return n.depth <= reverseFutilityMaxDepth && n.estimate-reverseFutilityBase-reverseFutilityMargin*plies-n.frame.correction*reverseFutilityCorrection/100 >= n.beta
}

// nullMove bets that if the opponent cannot catch up even with
// a free move, a real move will surely do.
func (w *worker) nullMove(n *node) (int, bool) {
	f := n.frame
	if n.depth < nullMoveMinDepth || n.estimate < n.beta || f.staticEval < n.beta+nullMoveBase-nullMoveDepthMargin*n.depth ||
		w.frame(n.ply-1).move == chess.NullMove || nonPawnPieces(&f.pos) == 0 {
		return 0, false
	}
	reduction := nullMoveReduction + n.depth/nullMoveDepthDivisor + min((n.estimate-n.beta)/nullMoveEvalDivisor, nullMoveMaxEvalPlies)
	w.makeNullMove(n.ply)
	score := -w.search(n.ply+1, n.depth-reduction, -n.beta, -n.alpha, !n.cut)
	if score < n.beta || w.stopped {
		return 0, w.stopped
	}
	if score >= mateBound {
		score = n.beta
	}
	if n.depth > reduction && (n.depth >= nullMoveVerifyDepth || nonPawnPieces(&f.pos).Count() == 1) {
		// In zugzwang the pass would be the only good move, so look for a real one.
		return score, w.searchExcluding(n, n.depth-reduction, n.beta, chess.NoMove) >= n.beta || w.stopped
	}
	return score, true
}

// probCut bets that a capture that beats beta by a wide margin in
// a shallow search will beat it in a deep one.
func (w *worker) probCut(n *node) (int, bool) {
	f, threshold := n.frame, n.beta+probCutMargin
	if n.depth < probCutMinDepth || isMate(threshold) || n.entry.bound != 0 && n.entry.depth > n.depth-probCutReduction && n.entry.score < threshold {
		return 0, false
	}
	p := picker{ply: n.ply, noQuiets: true, noBadNoisy: true}
	for m := w.pick(&p); m != chess.NoMove; m = w.pick(&p) {
		if !f.pos.ExchangeWins(m, threshold-f.staticEval) {
			continue
		}
		f.continuation = w.history.continuationOf(&f.pos, m)
		w.makeMove(n.ply, m)
		score := -w.quiesce(n.ply+1, 0, -threshold, 1-threshold)
		if score >= threshold && !w.stopped {
			score = -w.search(n.ply+1, n.depth-probCutReduction, -threshold, 1-threshold, !n.cut)
		}
		w.unmakeMove()
		if w.stopped {
			return 0, true
		}
		if score >= threshold {
			w.tt.store(f.pos.Hash(), n.ply, &ttEntry{
				score: score, depth: n.depth - probCutReduction + 1, move: m, bound: lowerBound, pv: n.entry.pv,
			})
			return score, true
		}
	}
	return 0, false
}

// pruneMove reports whether a move is too unpromising to search. It may also
// tell the picker to skip the remaining quiet moves.
func (w *worker) pruneMove(n *node, p *picker, c *candidate) bool {
	pos := &n.frame.pos
	if nonPawnPieces(pos) == 0 && n.pv || w.goal != chess.GoalMate && w.nearsGoal(pos, c.move) {
		return false
	}
	depth := max(n.depth-c.reduction/plyUnit, 0)
	if !c.quiet {
		gain := pos.Captured(c.move).Value() + c.move.Promotion().Value()
		futile := depth <= captureFutilityMaxDepth && !pos.InCheck() &&
			n.frame.staticEval+captureFutilityBase+captureFutilityMargin*depth+gain*victimValuePercent/100 <= n.alpha
		return futile && !givesCheck(pos, c.move) ||
			p.stage == stageBadNoisy && !pos.ExchangeWins(c.move, -captureSEEMargin*n.depth-c.history/captureSEEHistoryDivisor)
	}

	if n.moveCount >= n.lateMoveCount() {
		// Where there is another goal, a move that nears it may be yet to come.
		if p.noQuiets = w.goal == chess.GoalMate; !p.noQuiets {
			return true
		}
	}
	if depth <= historyPruningMaxDepth && c.history < -historyPruningMargin*n.depth {
		return true
	}
	depth = max(depth+c.history/historyPerPly, 0)
	if depth <= futilityMaxDepth && !pos.InCheck() && n.frame.staticEval+futilityBase+futilityMargin*depth <= n.alpha && !givesCheck(pos, c.move) {
		p.noQuiets = w.goal == chess.GoalMate
		return true
	}
	return n.threats.Has(c.move.To()) && !pos.ExchangeWins(c.move, -quietSEEMargin*depth*depth)
}

// lateMoveCount is how many moves a node looks at before it gives up on quiet ones.
func (n *node) lateMoveCount() int {
	count := lateMoveBase + n.depth*n.depth*lateMoveGrowth/100
	if n.improving {
		return count
	}
	return count / 2
}
