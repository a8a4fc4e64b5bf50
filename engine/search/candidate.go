package search

import "github.com/dchess/dchess/engine/chess"

// candidate is a move about to be searched.
type candidate struct {
	move  chess.Move
	quiet bool
	merit int // what the histories think of it
	// lateness is how far to reduce it for its place in the order, in 1/plyUnit plies.
	lateness int
}

func (w *worker) describe(n *node, c *candidate) {
	c.quiet = isQuiet(&n.frame.pos, c.move)
	c.lateness = lateBase + logarithms[n.depth]*logarithms[n.seen]*lateWeight/plyUnit
	if c.quiet {
		c.merit = n.merit(n.frame.pos.At(c.move.From()), c.move.From(), c.move.To())
	} else {
		c.merit = int(*w.history.noisyTally(&n.frame.pos, c.move))
		c.lateness -= noisyRelief
	}
}

// searchMove returns a move's score. All but the first are expected to fail,
// so they get a null window and, if late, less depth. One that surprises is
// searched again.
func (w *worker) searchMove(n *node, c *candidate, depth int) (score int) {
	f, next := n.frame, n.ply+1
	f.following = w.history.repliesTo(&f.pos, c.move)
	child := w.descend(n.ply, c.move)
	if child.pos.InCheck() && depth < n.depth && n.ply < 2*w.rootDepth && child.pos.CountMoves() <= forcedMaxReplies {
		depth++ // so forcing a check costs little to follow
	}
	switch {
	case n.seen > 1 && n.depth >= reductionMinDepth:
		score = w.searchReduced(n, c, depth, &child.pos)
	case n.seen > 1 || !n.principal:
		score = -w.search(next, depth, -n.alpha-1, -n.alpha, !n.cut)
	}
	if n.principal && (n.seen == 1 || score > n.alpha) && !w.stopped {
		score = -w.search(next, depth, -n.beta, -n.alpha, false)
	}
	w.ascend()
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
	r := c.lateness - c.merit*plyUnit/meritPerPly - n.frame.doubt*doubtRelief - w.sharpness(n, c, after)
	if n.memo.principal {
		r -= principalRelief
	}
	if n.cut {
		r += cutPenalty
	}
	if w.frame(n.ply+1).refuted > easyRefutations {
		r += easyPenalty
	}
	if !n.improving {
		r += stagnantPenalty
	}
	if c.quiet && n.memo.move != chess.NoMove && !isQuiet(&n.frame.pos, n.memo.move) {
		r += tacticalPenalty
	}
	return r / plyUnit
}

// sharpness returns the reduction that a move is spared for being part of an attack.
func (w *worker) sharpness(n *node, c *candidate, after *chess.Position) (relief int) {
	switch {
	case after.InCheck():
		relief = checkRelief
	case isCornered(after):
		relief = netRelief
	}
	if n.ply == 0 && (after.InCheck() || !c.quiet) {
		relief += sharpRootRelief
	}
	if w.goal != chess.GoalMate && w.nearsGoal(&n.frame.pos, c.move) {
		relief += checkRelief
	}
	return relief
}

// extend returns the plies to add to a move. The remembered move earns some if
// it is singular: a shallow search finds every other clearly worse. If instead
// another also beats beta, the node is taken as refuted.
func (w *worker) extend(n *node, m chess.Move) (plies int, refuted bool) {
	known := &n.memo
	if m != known.move || n.depth < singularMinDepth || n.ply >= 2*w.rootDepth ||
		known.depth < n.depth-singularDepthSlack || known.bound&atLeast == 0 || isMate(known.score) {
		return 0, false
	}
	bar := known.score - n.depth*singularMargin/plyUnit
	switch others := w.searchAside(n, (n.depth-1)/2, bar, m); {
	case others < bar-doubleMargin && !n.principal:
		return 2, false
	case others < bar:
		return 1, false
	case others >= n.beta && !isMate(others) && !n.principal:
		n.best = others
		return 0, true
	case known.score >= n.beta, n.cut:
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
