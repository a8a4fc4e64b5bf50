package search

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/eval"
)

// rootMove is a first move and the last line found for it.
type rootMove struct {
	move chess.Move
	// whim is added to its score when moves are compared; see [Handicap].
	whim  int
	score int
	line  *line
}

func (r *rootMove) appeal() int { return withWhim(r.score, r.whim) }

// listRoots lists the first moves, in the picker's order.
func (s *Searcher) listRoots(only []chess.Move) {
	pos := &s.frame(0).pos
	if !slices.ContainsFunc(only, pos.IsLegal) {
		only = nil
	}
	s.roots = s.roots[:0]
	p := picker{}
	for m := s.pick(&p); m != chess.NoMove; m = s.pick(&p) {
		if only == nil || slices.Contains(only, m) {
			s.roots = append(s.roots, rootMove{move: m, whim: s.handicap.whim(pos, m), line: &s.rootLines[len(s.roots)]})
		}
	}
}

// deepen searches one ply deeper at a time, each pass ordering the moves for
// the next, and returns the last depth finished.
func (s *Searcher) deepen(lines int, limits Limits) (finished int) {
	last := maxDepth
	if limits.Depth > 0 {
		last = min(limits.Depth, maxDepth)
	}
	for s.rootDepth = 1; s.rootDepth <= last; s.rootDepth++ {
		if s.checkIn(); s.stopped {
			break
		}
		s.proveShortMates()
		for rank := s.proved; rank < lines && !s.stopped; rank++ {
			s.aspire(rank)
		}
		slices.SortStableFunc(s.roots[:lines], func(a, b rootMove) int { return cmp.Compare(b.appeal(), a.appeal()) })
		if s.stopped {
			break
		}
		finished = s.rootDepth
		if limits.Progress != nil && !limits.Progress(s.result(lines, finished)) || s.matesAreSettled(lines) {
			break
		}
	}
	return finished
}

// matesAreSettled reports that every line is a mate which deeper search will hardly shorten.
func (s *Searcher) matesAreSettled(lines int) bool {
	for _, root := range s.roots[min(s.proved, lines):lines] {
		plies := mate - max(root.score, -root.score)
		if !isMate(root.score) || plies > 1 && s.rootDepth < 2*plies+settledMateSlack {
			return false
		}
	}
	return true
}

// aspire finds the best of the moves from rank on. It bets on a score near the
// last one, since a narrow window is faster, and widens the window if it loses.
func (s *Searcher) aspire(rank int) {
	alpha, beta, width := -infinity, infinity, aspirationWidth
	if guess := s.roots[rank].appeal(); s.rootDepth >= aspirationMinDepth && !isMate(guess) {
		width += guess * guess / aspirationGrowth
		alpha, beta = max(guess-width, -infinity), min(guess+width, infinity)
	}
	for depth := s.rootDepth; ; width += width / 2 {
		score := s.searchRoot(rank, depth, alpha, beta)
		switch {
		case s.stopped:
			return
		case isMate(score) && (score <= alpha || score >= beta):
			alpha, beta, depth = -infinity, infinity, s.rootDepth
		case score <= alpha:
			alpha, beta, depth = max(score-width, -infinity), (alpha+beta)/2+1, s.rootDepth
		case score >= beta:
			// A move that is better than hoped can be confirmed with less depth.
			beta, depth = min(score+width, infinity), max(depth-1, s.rootDepth-aspirationMaxRelief, 1)
		default:
			return
		}
	}
}

// searchRoot searches the moves from rank on, and moves the best to that rank.
// The window and the result include whims.
func (s *Searcher) searchRoot(rank, depth, alpha, beta int) int {
	f := s.frame(0)
	n := node{frame: f, depth: depth, principal: true, improving: true, best: -infinity, memo: memo{principal: true}}
	n.threats = eval.Attacked(&f.pos, f.pos.Turn().Other(), f.pos.Occupied())
	s.evaluate(f)
	var c candidate
	for i := rank; i < len(s.roots) && alpha < beta; i++ {
		root := s.roots[i]
		n.seen++
		n.alpha, n.beta, c.move = withWhim(alpha, -root.whim), withWhim(beta, -root.whim), root.move
		s.describe(&n, &c)
		score := s.searchMove(&n, &c, depth-1)
		if s.stopped {
			break
		}
		n.best = max(n.best, withWhim(score, root.whim))
		if n.best <= alpha {
			continue
		}
		alpha = n.best
		// Past beta a mate is only a bound, with no line yet to prove it.
		if root.score = score; score >= n.beta {
			root.score = min(max(score, -eval.MaxScore), eval.MaxScore)
		}
		root.line.set(root.move, &s.frame(1).line)
		s.promote(root, i, rank)
	}
	return n.best
}

// promote moves a root up the list, keeping the order of those that it passes.
func (s *Searcher) promote(root rootMove, from, to int) {
	copy(s.roots[to+1:from+1], s.roots[to:from])
	s.roots[to] = root
}
