package search

import (
	"github.com/dchess/dchess/engine/chess"
)

// pruneNode tries to settle a node without searching its moves. None of its
// guesses returns a mate, so every mate that the search reports is proved.
func (w *worker) pruneNode(n *node) (score int, pruned bool) {
	if n.principal || w.pressed(&n.frame.pos) || isMate(n.beta) {
		return 0, false
	}
	w.reconsiderReduction(n)
	if isCornered(&n.frame.pos) {
		return 0, false // no lead is safe in a mating net, and passing hides zugzwang
	}
	if n.farAboveBeta() {
		return soften(n.estimate, n.beta, 1), true
	}
	if n.depth <= razorMaxDepth && n.estimate+razorBase+razorMargin*n.depth*n.depth < n.alpha {
		// So far behind that only a capture could help.
		if score := w.quiesce(n.ply, 0, n.alpha, n.beta); score <= n.alpha || w.stopped {
			return score, true
		}
	}
	if score, pruned := w.tryPassing(n); pruned {
		return score, true
	}
	return w.tryWinningCaptures(n)
}

// reconsiderReduction gives a ply back to a much reduced move that turned out
// to improve its side's position, and takes another from one that spoils it.
func (w *worker) reconsiderReduction(n *node) {
	parent := w.frame(n.ply - 1)
	switch harm := parent.static + n.frame.static; {
	case parent.static == noScore:
	case parent.reduction >= regretMinReduction && harm < 0:
		n.depth++
	case parent.reduction > 0 && n.depth > 1 && harm > spoiltMargin:
		n.depth--
	}
}

// farAboveBeta is reverse futility: a few plies will not lose so large a lead.
func (n *node) farAboveBeta() bool {
	plies := n.depth
	if n.improving {
		plies--
	}
	return n.depth <= leadMaxDepth && n.estimate-leadBase-leadMargin*plies-n.frame.doubt*leadDoubt/100 >= n.beta
}

// tryPassing is the null move test: if the opponent cannot catch up even with
// a free move, a real move will surely do.
func (w *worker) tryPassing(n *node) (int, bool) {
	f := n.frame
	if n.depth < passMinDepth || n.estimate < n.beta || f.static < n.beta+passBase-passRelief*n.depth ||
		w.frame(n.ply-1).move == chess.NullMove || pieces(&f.pos) == 0 {
		return 0, false
	}
	reduction := passReduction + n.depth/passDepthDivisor + min((n.estimate-n.beta)/passLeadPerPly, passMaxLeadPlies)
	w.pass(n.ply)
	score := -w.search(n.ply+1, n.depth-reduction, -n.beta, -n.alpha, !n.cut)
	if score < n.beta || w.stopped {
		return 0, w.stopped
	}
	if score >= mateBound {
		score = n.beta
	}
	if n.depth > reduction && (n.depth >= passCheckedDepth || pieces(&f.pos).Count() == 1) {
		// In zugzwang the pass would be the only good move, so look for a real one.
		return score, w.searchAside(n, n.depth-reduction, n.beta, chess.NoMove) >= n.beta || w.stopped
	}
	return score, true
}

// tryWinningCaptures is ProbCut: a capture that beats beta by a wide margin in
// a shallow search will beat it in a deep one.
func (w *worker) tryWinningCaptures(n *node) (int, bool) {
	f, bar := n.frame, n.beta+probeMargin
	if n.depth < probeMinDepth || isMate(bar) || n.memo.bound != 0 && n.memo.depth > n.depth-probeReduction && n.memo.score < bar {
		return 0, false
	}
	p := picker{ply: n.ply, noQuiets: true, noLosers: true}
	for m := w.pick(&p); m != chess.NoMove; m = w.pick(&p) {
		if !f.pos.ExchangeWins(m, bar-f.static) {
			continue
		}
		f.following = w.history.repliesTo(&f.pos, m)
		w.descend(n.ply, m)
		score := -w.quiesce(n.ply+1, 0, -bar, 1-bar)
		if score >= bar && !w.stopped {
			score = -w.search(n.ply+1, n.depth-probeReduction, -bar, 1-bar, !n.cut)
		}
		w.ascend()
		if w.stopped {
			return 0, true
		}
		if score >= bar {
			w.table.store(f.pos.Hash(), n.ply, &memo{
				score: score, depth: n.depth - probeReduction + 1, move: m, bound: atLeast, principal: n.memo.principal,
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
	if pieces(pos) == 0 && n.principal || w.goal != chess.GoalMate && w.nearsGoal(pos, c.move) {
		return false
	}
	depth := max(n.depth-c.lateness/plyUnit, 0)
	if !c.quiet {
		gain := pos.Captured(c.move).Value() + c.move.Promotion().Value()
		futile := depth <= futileCaptureMaxDepth && !pos.InCheck() &&
			n.frame.static+futileCaptureBase+futileCaptureMargin*depth+gain*victimRealism/100 <= n.alpha
		return futile && !givesCheck(pos, c.move) ||
			p.stage == stageBadNoisy && !pos.ExchangeWins(c.move, -losingCaptureMargin*n.depth-c.merit/losingCaptureHistoryDivisor)
	}

	if n.seen >= n.moveAllowance() {
		// Where there is another goal, a move that nears it may be yet to come.
		if p.noQuiets = w.goal == chess.GoalMate; !p.noQuiets {
			return true
		}
	}
	if depth <= dislikedMaxDepth && c.merit < -dislikedMargin*n.depth {
		return true
	}
	depth = max(depth+c.merit/meritPerPly, 0)
	if depth <= futileMaxDepth && !pos.InCheck() && n.frame.static+futileBase+futileMargin*depth <= n.alpha && !givesCheck(pos, c.move) {
		p.noQuiets = w.goal == chess.GoalMate
		return true
	}
	return n.threats.Has(c.move.To()) && !pos.ExchangeWins(c.move, -losingQuietMargin*depth*depth)
}

// moveAllowance is how many moves a node looks at before it gives up on quiet ones.
func (n *node) moveAllowance() int {
	allowance := allowanceBase + n.depth*n.depth*allowanceGrowth/100
	if n.improving {
		return allowance
	}
	return allowance / 2
}
