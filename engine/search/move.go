package search

import "github.com/dchess/dchess/engine/chess"

// candidate is a move about to be searched.
type candidate struct {
	move    chess.Move
	quiet   bool
	history int // its score in the histories
	// reduction is how far to reduce it for its place in the order, in 1/plyUnit plies.
	reduction int
}

func (w *worker) classify(n *node, c *candidate) {
	c.quiet = isQuiet(&n.frame.pos, c.move)
	c.reduction = lmrBase + logarithms[n.depth]*logarithms[n.moveCount]*lmrWeight/plyUnit
	if c.quiet {
		c.history = n.quietScore(n.frame.pos.At(c.move.From()), c.move.From(), c.move.To())
	} else {
		c.history = int(*w.history.noisyScore(&n.frame.pos, c.move))
		c.reduction -= lmrNoisy
	}
}

// searchMove returns a move's score. All but the first are expected to fail,
// so they get a null window and, if late, less depth. One that surprises is
// searched again.
func (w *worker) searchMove(n *node, c *candidate, depth int) (score int) {
	f, next := n.frame, n.ply+1
	f.continuation = w.history.continuationOf(&f.pos, c.move)
	child := w.makeMove(n.ply, c.move)
	if child.pos.InCheck() && depth < n.depth && n.ply < 2*w.rootDepth && child.pos.CountMoves() <= forcedMaxReplies {
		depth++ // so forcing a check costs little to follow
	}
	switch {
	case n.moveCount > 1 && n.depth >= lmrMinDepth:
		score = w.searchReduced(n, c, depth, &child.pos)
	case n.moveCount > 1 || !n.pv:
		score = -w.search(next, depth, -n.alpha-1, -n.alpha, !n.cut)
	}
	if n.pv && (n.moveCount == 1 || score > n.alpha) && !w.stopped {
		score = -w.search(next, depth, -n.beta, -n.alpha, false)
	}
	w.unmakeMove()
	return score
}

func (w *worker) searchReduced(n *node, c *candidate, depth int, after *chess.Position) int {
	reduced := min(max(depth-w.reduction(n, c, after), 1), depth)
	n.frame.reduction = depth - reduced
	score := -w.search(n.ply+1, reduced, -n.alpha-1, -n.alpha, true)
	n.frame.reduction = 0
	if score <= n.alpha || reduced == depth || w.stopped {
		return score
	}
	switch {
	case score > n.best+deeperMargin+depth && n.ply > 0:
		depth++
	case score < n.best+shallowerMargin:
		depth--
	}
	if depth == reduced {
		return score
	}
	return -w.search(n.ply+1, depth, -n.alpha-1, -n.alpha, !n.cut)
}

// reduction returns the plies to take off a late move.
func (w *worker) reduction(n *node, c *candidate, after *chess.Position) int {
	r := c.reduction - c.history*plyUnit/historyPerPly - n.frame.correction*lmrCorrection - w.tacticalRelief(n, c, after)
	if n.entry.pv {
		r -= lmrPV
	}
	if n.cut {
		r += lmrCutNode
	}
	if w.frame(n.ply+1).cutoffs > lmrCutoffCount {
		r += lmrManyCutoffs
	}
	if !n.improving {
		r += lmrNotImproving
	}
	if c.quiet && n.entry.move != chess.NoMove && !isQuiet(&n.frame.pos, n.entry.move) {
		r += lmrNoisyTTMove
	}
	return r / plyUnit
}

// tacticalRelief returns the reduction that a move is spared for being part of an attack.
func (w *worker) tacticalRelief(n *node, c *candidate, after *chess.Position) (relief int) {
	switch {
	case after.InCheck():
		relief = lmrCheck
	case kingIsTrapped(after):
		relief = lmrTrappedKing
	}
	if n.ply == 0 && (after.InCheck() || !c.quiet) {
		relief += lmrForcingRoot
	}
	if w.goal != chess.GoalMate && w.nearsGoal(&n.frame.pos, c.move) {
		relief += lmrCheck
	}
	return relief
}

// singularExtension returns the plies to add to a move. The table's move earns some if
// it is singular: a shallow search finds every other clearly worse. If instead
// another also beats beta, the node is taken as refuted.
func (w *worker) singularExtension(n *node, m chess.Move) (plies int, multiCut bool) {
	entry := &n.entry
	if m != entry.move || n.depth < singularMinDepth || n.ply >= 2*w.rootDepth ||
		entry.depth < n.depth-singularDepthSlack || entry.bound&lowerBound == 0 || isMate(entry.score) {
		return 0, false
	}
	threshold := entry.score - n.depth*singularMargin/plyUnit
	switch others := w.searchExcluding(n, (n.depth-1)/2, threshold, m); {
	case others < threshold-tripleExtensionMargin && !n.pv && isQuiet(&n.frame.pos, m):
		return 3, false
	case others < threshold-doubleExtensionMargin && !n.pv:
		return 2, false
	case others < threshold:
		return 1, false
	case others >= n.beta && !isMate(others) && !n.pv:
		n.best = others
		return 0, true
	case entry.score >= n.beta, n.cut:
		return -2, false
	}
	return 0, false
}

// logarithms holds the base-2 logarithm of each index, in 1/32s. It is worked
// out in integers, as floating point differs between processors.
var logarithms = func() (table [chess.MaxMoves + 1]int) {
	const one, fractionBits = 1 << 20, 5
	for i := 1; i < len(table); i++ {
		x := int64(i) * one
		for ; x >= 2*one; x /= 2 {
			table[i]++
		}
		for range fractionBits { // squaring doubles the logarithm, showing its next bit
			x = x * x / one
			table[i] *= 2
			if x >= 2*one {
				x /= 2
				table[i]++
			}
		}
	}
	return table
}()
