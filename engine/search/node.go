package search

import (
	"github.com/dchess/dchess/engine/chess"
)

// node is one position being searched.
type node struct {
	frame       *frame
	ply, depth  int
	alpha, beta int
	// excluded is a move to leave out, to learn whether it is the only good one.
	excluded chess.Move
	// A PV node has an open window, so its exact score and line matter.
	// Of the others, a cut node is one that is expected to be refuted.
	pv, cut bool

	entry     ttEntry
	estimate  int  // the best guess at the score without searching
	improving bool // the static score is higher than on the last turn
	quietHistories

	best                    int
	bestMove                chess.Move
	moveCount               int // moves picked, whether searched or pruned
	triedQuiets, triedNoisy int
}

// search returns the score of the position at ply. A score at or outside
// (alpha, beta) is only a bound. Once w.stopped is set, it means nothing.
func (w *worker) search(ply, depth, alpha, beta int, cut bool) int {
	if depth <= 0 || ply >= maxPly {
		return w.quiesce(ply, 0, alpha, beta)
	}
	f := w.frame(ply)
	if score, over := w.terminalScore(f, ply); over || w.stopped {
		return score
	}
	if w.tbCutoff(f) {
		w.evaluate(ply)
		return f.staticEval
	}
	pv := beta-alpha > 1
	// No mate from here can beat a shorter one already found. The slack of one
	// keeps a mating line inside the window, so that it is recorded to its end.
	if alpha, beta = max(alpha, ply-mate-1), min(beta, mate-ply); alpha >= beta {
		return alpha
	}

	if !pv && beta <= draw && w.canRepeat(ply) {
		return draw
	}

	var n node
	n.frame, n.ply, n.depth, n.alpha, n.beta, n.pv, n.cut = f, ply, min(depth, maxDepth), alpha, beta, pv, cut
	w.tt.probe(&n.entry, f.pos.Hash(), ply)
	if n.ttCutoff() {
		return n.entry.score
	}
	w.evaluateNode(&n)
	if score, pruned := w.pruneNode(&n); pruned {
		return score
	}
	if n.entry.move == chess.NoMove && n.depth >= iirMinDepth && (n.pv || n.cut) {
		// With no move to start from this would be slow (internal iterative reduction).
		n.depth--
	}
	w.searchMoves(&n)
	if n.best >= n.beta && !n.pv {
		n.best = blendTowardBeta(n.best, n.beta, n.depth)
	}
	if !w.stopped {
		w.storeNode(&n)
	}
	return n.best
}

// blendTowardBeta takes a score that passes beta part of the way back to it, since a
// shallow search overstates how far it has passed. At depth 1 that is halfway.
func blendTowardBeta(score, beta, depth int) int {
	if isMate(score) || isMate(beta) {
		return score
	}
	return (score*depth + beta) / (depth + 1)
}

func (n *node) ttCutoff() bool {
	// The hash leaves out the fifty-move counter, so near the limit an entry may be wrong.
	const trustedUntil = fiftyMoves - 10
	return !n.pv && n.entry.depth >= n.depth && n.entry.cutsOff(n.beta) && n.frame.pos.HalfmoveClock() < trustedUntil
}

// evaluateNode judges the node without searching it.
func (w *worker) evaluateNode(n *node) {
	f := n.frame
	w.evaluate(n.ply)
	w.frame(n.ply+1).killer, w.frame(n.ply+2).cutoffs = chess.NoMove, 0
	// Another position may have left the entry: 16 bits of the hash tell them apart.
	if n.entry.move != chess.NoMove && !f.pos.IsLegal(n.entry.move) {
		n.entry = ttEntry{}
	}
	n.entry.pv = n.entry.pv || n.pv
	if f.pos.InCheck() {
		return
	}
	n.estimate = n.entry.adjustEval(f.staticEval)
	w.updateEvalHistory(n)

	earlier := w.frame(n.ply - 2).staticEval
	if earlier == noScore {
		earlier = w.frame(n.ply - 4).staticEval
	}
	n.improving = earlier == noScore || f.staticEval > earlier
}

// adjustEval returns the entry's score where it is a better guess than static.
func (m *ttEntry) adjustEval(staticEval int) int {
	if m.cutsOff(staticEval) && !isMate(m.score) {
		return m.score
	}
	return staticEval
}

// searchMoves tries the node's moves until one refutes it.
func (w *worker) searchMoves(n *node) {
	f := n.frame
	n.quietHistories = w.quietHistories(n.ply, f.findThreats())
	p := picker{ply: n.ply, ttMove: n.entry.move, killer: f.killer}
	n.best = -infinity
	var c candidate
	for c.move = w.pick(&p); c.move != chess.NoMove; c.move = w.pick(&p) {
		if c.move == n.excluded {
			continue
		}
		n.moveCount++
		w.classify(n, &c)
		if n.best > -mateBound && w.pruneMove(n, &p, &c) {
			continue
		}
		extension, multiCut := w.singularExtension(n, c.move)
		if multiCut || w.stopped {
			return
		}
		score := w.searchMove(n, &c, n.depth-1+extension)
		if w.stopped || w.updateBest(n, &c, score) {
			break
		}
	}
	if n.moveCount == 0 {
		n.best = n.scoreWithoutMoves()
	}
}

// searchExcluding asks whether a move other than excluded reaches threshold at a lesser
// depth. It must come before the node lists its own moves, whose memory it uses.
func (w *worker) searchExcluding(n *node, depth, threshold int, excluded chess.Move) int {
	aside := *n
	aside.depth, aside.alpha, aside.beta, aside.excluded = depth, threshold-1, threshold, excluded
	aside.pv, aside.moveCount = false, 0
	w.searchMoves(&aside)
	return aside.best
}

func (n *node) scoreWithoutMoves() int {
	if n.excluded != chess.NoMove {
		return n.alpha
	}
	return noMoveScore(&n.frame.pos, n.ply)
}

// updateBest takes in a move's score and reports whether it refutes the node.
func (w *worker) updateBest(n *node, c *candidate, score int) bool {
	f := n.frame
	n.best = max(n.best, score)
	switch {
	case score > n.alpha:
		n.alpha, n.bestMove = score, c.move
		if n.pv {
			f.line.set(c.move, &w.frame(n.ply+1).line)
		}
		if score >= n.beta {
			f.cutoffs++
			w.updateHistories(n)
			return true
		}
		if n.depth >= alphaRaiseMinDepth && n.depth <= alphaRaiseMaxDepth && !isMate(score) {
			n.depth-- // with one good move in hand, the rest matter less
		}
	case c.quiet && n.triedQuiets < maxTried:
		f.quiets[n.triedQuiets] = c.move
		n.triedQuiets++
	case !c.quiet && n.triedNoisy < maxTried:
		f.noisy[n.triedNoisy] = c.move
		n.triedNoisy++
	}
	return false
}

// storeNode passes a finished node's result to the table and the histories.
func (w *worker) storeNode(n *node) {
	b := exact
	switch {
	case n.best >= n.beta:
		b = lowerBound
	case n.bestMove == chess.NoMove:
		b = upperBound
		w.rewardPriorMove(n)
	}
	w.updateCorrections(n, b)
	w.tt.store(n.frame.pos.Hash(), n.ply,
		&ttEntry{score: n.best, depth: n.depth, move: n.bestMove, bound: b, pv: n.entry.pv})
}
