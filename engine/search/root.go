package search

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// rootMove is a first move and the last line found for it.
type rootMove struct {
	move chess.Move
	// noise is added to its score when moves are compared; see [Noise].
	noise int
	score int // while the line is empty, the most that it can be
	line  *line

	// tbRank is by the endgame tables. A move is searched only when none that is left ranks higher.
	tbRank int
	// lowest and highest bound the score that is reported. It is still searched as
	// ever, since in a win that the fifty-move rule draws the defence may err.
	lowest, highest int
	tbMate          bool // the tables have given its score and line
}

func (r *rootMove) rankingScore() int { return withNoise(r.score, r.noise) }

func (r *rootMove) mates() bool { return r.score >= mateBound && r.line.length > 0 }

// compareRoots puts the better first. A proved mate outranks the tables' choice.
func compareRoots(a, b rootMove) int {
	if a.tbRank != b.tbRank && !a.mates() && !b.mates() {
		return cmp.Compare(b.tbRank, a.tbRank)
	}
	return cmp.Compare(b.rankingScore(), a.rankingScore())
}

func sortRoots(roots []rootMove) { slices.SortStableFunc(roots, compareRoots) }

func topRank(roots []rootMove) int {
	return slices.MaxFunc(roots, func(a, b rootMove) int { return a.tbRank - b.tbRank }).tbRank
}

// rootIndex returns a move's place among the roots, or -1.
func (w *worker) rootIndex(m chess.Move) int {
	return slices.IndexFunc(w.roots, func(r rootMove) bool { return r.move == m })
}

// listRoots lists the first moves, in the picker's order.
func (w *worker) listRoots(only []chess.Move) {
	pos := &w.frame(0).pos
	if !slices.ContainsFunc(only, pos.IsLegal) {
		only = nil
	}
	w.roots = w.roots[:0]
	p := picker{}
	w.frame(0).findThreats()
	for m := w.pick(&p); m != chess.NoMove; m = w.pick(&p) {
		if only == nil || slices.Contains(only, m) {
			line := &w.rootLines[len(w.roots)]
			line.length = 0
			w.roots = append(w.roots, rootMove{move: m, noise: w.task.Noise.of(pos, m), score: infinity, line: line, lowest: -infinity, highest: infinity})
		}
	}
}

// iterativeDeepening searches one ply deeper at a time, each pass ordering the moves for
// the next.
func (w *worker) iterativeDeepening() {
	last := maxDepth
	if w.task.Depth > 0 {
		last = min(w.task.Depth, maxDepth)
	}
	for w.rootDepth = 1; ; w.rootDepth++ {
		w.proveShortMates()
		w.searchForMate()
		for rank := w.proved; rank < w.lines && !w.stopped; rank++ {
			w.aspirationSearch(rank)
		}
		if w.stopped && w.rootDepth == 1 {
			w.scoreRemainingRoots()
		}
		if sortRoots(w.roots[:w.lines]); w.stopped && w.rootDepth > 1 {
			return
		}
		w.finishedDepth = w.rootDepth
		if !w.reportProgress() || w.stopped || w.rootDepth == last || w.matesAreSettled() {
			return
		}
		if w.checkLimits(); w.stopped {
			return
		}
	}
}

// reportProgress returns false if the search is to end.
func (w *worker) reportProgress() bool {
	return !w.isMain || w.task.Progress == nil || w.task.Progress(w.result())
}

// matesAreSettled reports that every line is a mate which deeper search will hardly shorten.
func (w *worker) matesAreSettled() bool {
	for _, root := range w.roots[min(w.proved, w.lines):w.lines] {
		plies := mate - max(root.score, -root.score)
		if root.tbMate && w.mateIsKnown {
			continue
		}
		if !isMate(root.score) || plies > 1 && w.rootDepth < 2*plies+settledMateSlack {
			return false
		}
	}
	return true
}

// aspirationSearch finds the best of the moves from rank on. It bets on a score near the
// last one, since a narrow window is faster, and widens the window if it loses.
func (w *worker) aspirationSearch(rank int) {
	alpha, beta, width := -infinity, infinity, aspirationWidth
	if previous := w.roots[rank].rankingScore(); w.rootDepth >= aspirationMinDepth && !isMate(previous) {
		width += previous * previous / aspirationGrowth
		alpha, beta = max(previous-width, -infinity), min(previous+width, infinity)
	}
	for depth := w.rootDepth; ; width += width / 2 {
		score := w.searchRoot(rank, depth, alpha, beta)
		switch {
		case w.stopped:
			return
		case isMate(score) && (score <= alpha || score >= beta):
			alpha, beta, depth = -infinity, infinity, w.rootDepth
		case score <= alpha:
			alpha, beta, depth = max(score-width, -infinity), (alpha+beta)/2+1, w.rootDepth
		case score >= beta:
			// A move that is better than hoped can be confirmed with less depth.
			beta, depth = min(score+width, infinity), max(depth-1, w.rootDepth-aspirationMaxReduction, 1)
		default:
			return
		}
	}
}

// searchRoot searches the moves from rank on, and moves the best to that rank.
// The window and the result include noise.
func (w *worker) searchRoot(rank, depth, alpha, beta int) int {
	f := w.frame(0)
	n := node{frame: f, depth: depth, pv: true, improving: true, best: -infinity, entry: ttEntry{pv: true}}
	n.quietHistories = w.quietHistories(0, f.findThreats())
	w.evaluate(0)
	w.frame(2).cutoffs = 0
	var c candidate
	top := topRank(w.roots[rank:])
	for i := rank; i < len(w.roots) && alpha < beta; i++ {
		root := w.roots[i]
		if root.tbRank < top && !root.mates() {
			continue
		}
		n.moveCount++
		n.alpha, n.beta, c.move = withNoise(alpha, -root.noise), withNoise(beta, -root.noise), root.move
		score, rest := root.score, &w.frame(1).line
		if root.tbMate {
			rest.setAfterFirst(root.line)
		} else {
			w.classify(&n, &c)
			score = w.mateSearch.improve(root.move, w.searchMove(&n, &c, depth-1), rest)
		}
		if w.stopped {
			break
		}
		n.best = max(n.best, withNoise(score, root.noise))
		if n.best <= alpha {
			if root.line.length == 0 {
				w.roots[i].score = score
			}
			continue
		}
		alpha = n.best
		// Past beta a mate is only a bound, with no line yet to prove it.
		if root.score = score; score >= n.beta && isMate(score) && !root.tbMate {
			root.score = n.beta
		}
		if score < n.beta || root.line.length == 0 { // past beta there is no line, so the last one stands
			root.line.set(root.move, rest)
		}
		w.moveUp(root, i, rank)
	}
	return n.best
}

// moveUp moves a root up the list, keeping the order of those that it passes.
func (w *worker) moveUp(root rootMove, from, to int) {
	copy(w.roots[to+1:from+1], w.roots[to:from])
	w.roots[to] = root
}
