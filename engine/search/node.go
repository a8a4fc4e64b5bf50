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
	// A principal node has an open window, so its exact score and line matter.
	// Of the others, a cut node is one that is expected to be refuted.
	principal, cut bool

	memo      memo
	estimate  int  // the best guess at the score without searching
	improving bool // the static score is higher than on the last turn
	opinions

	best                    int
	bestMove                chess.Move
	seen                    int // moves picked, whether searched or pruned
	triedQuiets, triedNoisy int
}

// search returns the score of the position at ply. A score at or outside
// (alpha, beta) is only a bound. Once w.stopped is set, it means nothing.
func (w *worker) search(ply, depth, alpha, beta int, cut bool) int {
	if depth <= 0 || ply >= maxPly {
		return w.quiesce(ply, 0, alpha, beta)
	}
	f := w.frame(ply)
	if score, over := w.decided(f, ply); over || w.stopped {
		return score
	}
	principal := beta-alpha > 1
	// No mate from here can beat a shorter one already found. The slack of one
	// keeps a mating line inside the window, so that it is recorded to its end.
	if alpha, beta = max(alpha, ply-mate-1), min(beta, mate-ply); alpha >= beta {
		return alpha
	}

	var n node
	n.frame, n.ply, n.depth, n.alpha, n.beta, n.principal, n.cut = f, ply, min(depth, maxDepth), alpha, beta, principal, cut
	w.table.recall(&n.memo, f.pos.Hash(), ply)
	if n.settledByMemo() {
		return n.memo.score
	}
	w.assess(&n)
	if score, pruned := w.pruneNode(&n); pruned {
		return score
	}
	if n.memo.move == chess.NoMove && n.depth >= unguidedMinDepth && (n.principal || n.cut) {
		// With no move to start from this would be slow; the next pass will have one.
		n.depth--
	}
	w.searchMoves(&n)
	if n.best >= n.beta && !n.principal {
		n.best = soften(n.best, n.beta, n.depth)
	}
	if !w.stopped {
		w.remember(&n)
	}
	return n.best
}

// soften takes a score that passes beta part of the way back to it, since a
// shallow search overstates how far it has passed. At depth 1 that is halfway.
func soften(score, beta, depth int) int {
	if isMate(score) || isMate(beta) {
		return score
	}
	return (score*depth + beta) / (depth + 1)
}

func (n *node) settledByMemo() bool {
	// The hash leaves out the fifty-move counter, so near the limit a memo may be wrong.
	const trustedUntil = fiftyMoves - 10
	return !n.principal && n.memo.depth >= n.depth && n.memo.settles(n.beta) && n.frame.pos.HalfmoveClock() < trustedUntil
}

// assess judges the node without searching it.
func (w *worker) assess(n *node) {
	f := n.frame
	w.evaluate(n.ply)
	w.frame(n.ply+1).killer, w.frame(n.ply+2).refuted = chess.NoMove, 0
	// Another position may have left the memo: 16 bits of the hash tell them apart.
	if n.memo.move != chess.NoMove && !f.pos.IsLegal(n.memo.move) {
		n.memo = memo{}
	}
	n.memo.principal = n.memo.principal || n.principal
	if f.pos.InCheck() {
		return
	}
	n.estimate = n.memo.refine(f.static)
	w.judgeLastMove(n)

	earlier := w.frame(n.ply - 2).static
	if earlier == noScore {
		earlier = w.frame(n.ply - 4).static
	}
	n.improving = earlier == noScore || f.static > earlier
}

// refine returns the memo's score where it is a better guess than static.
func (m *memo) refine(static int) int {
	if m.settles(static) && !isMate(m.score) {
		return m.score
	}
	return static
}

// searchMoves tries the node's moves until one refutes it.
func (w *worker) searchMoves(n *node) {
	f := n.frame
	n.opinions = w.opinions(n.ply, f.survey())
	p := picker{ply: n.ply, remembered: n.memo.move, killer: f.killer}
	n.best = -infinity
	var c candidate
	for c.move = w.pick(&p); c.move != chess.NoMove; c.move = w.pick(&p) {
		if c.move == n.excluded || w.overlooks(n.ply, c.move) {
			continue
		}
		n.seen++
		w.describe(n, &c)
		if n.best > -mateBound && w.pruneMove(n, &p, &c) {
			continue
		}
		extension, refuted := w.extend(n, c.move)
		if refuted || w.stopped {
			return
		}
		score := w.searchMove(n, &c, n.depth-1+extension)
		if w.stopped || w.record(n, &c, score) {
			break
		}
	}
	if n.seen == 0 {
		n.best = n.scoreWithoutMoves()
	}
}

// searchAside asks whether a move other than excluded reaches bar at a lesser
// depth. It must come before the node lists its own moves, whose memory it uses.
func (w *worker) searchAside(n *node, depth, bar int, excluded chess.Move) int {
	aside := *n
	aside.depth, aside.alpha, aside.beta, aside.excluded = depth, bar-1, bar, excluded
	aside.principal, aside.seen = false, 0
	w.searchMoves(&aside)
	return aside.best
}

func (n *node) scoreWithoutMoves() int {
	switch pos := &n.frame.pos; {
	case n.excluded != chess.NoMove:
		return n.alpha
	case pos.CountMoves() > 0: // a handicap hid them all
		return n.frame.static
	default:
		return noMoveScore(pos, n.ply)
	}
}

// record takes in a move's score and reports whether it refutes the node.
func (w *worker) record(n *node, c *candidate, score int) bool {
	f := n.frame
	n.best = max(n.best, score)
	switch {
	case score > n.alpha:
		n.alpha, n.bestMove = score, c.move
		if n.principal {
			f.line.set(c.move, &w.frame(n.ply+1).line)
		}
		if score >= n.beta {
			f.refuted++
			w.learn(n)
			return true
		}
		if n.depth >= contentMinDepth && n.depth <= contentMaxDepth && !isMate(score) {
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

// remember passes a finished node's result to the table and the histories.
func (w *worker) remember(n *node) {
	b := exact
	switch {
	case n.best >= n.beta:
		b = atLeast
	case n.bestMove == chess.NoMove:
		b = atMost
		w.praiseLastMove(n)
	}
	w.correct(n, b)
	w.table.store(n.frame.pos.Hash(), n.ply,
		&memo{score: n.best, depth: n.depth, move: n.bestMove, bound: b, principal: n.memo.principal})
}
