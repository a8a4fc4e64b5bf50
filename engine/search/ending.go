package search

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/tablebase"
)

// Ending is the result of a position with best play, for the side to move.
type Ending struct {
	// Result is 1 for a win, 0 for a draw and -1 for a loss.
	Result int
	// Mate is the moves until mate, signed as by [Score.Mate], or 0 if that is not known.
	Mate int
}

// Exact looks a position up in the endgame tables, which hold all with up to
// four men where only mate wins. It minds the fifty-move counter, but not
// repetitions, and takes a few milliseconds at most.
func Exact(pos *chess.Position) (Ending, bool) {
	v, ok := tablebase.Solve(pos)
	return Ending{int(v.Result), int(v.Result) * (v.Mate + 1) / 2}, ok
}

// Reading distances from the tables is counted in nodes, by the time that it takes.
const (
	siftNodes  = 150 // to tell whether one move is among the best
	solveNodes = 500 // for a position's distance
	lineNodes  = 250 // for a half-move of a line to mate

	leastMateNodes = 5000
)

// isKnownDraw looks the frame's position up, and keeps its result for the evaluation.
func (f *frame) isKnownDraw() bool {
	f.known = tablebase.Draw
	if f.pos.Occupied().Count() > tablebase.MaxMen {
		return false
	}
	result, ok := tablebase.Probe(&f.pos)
	f.known = result
	return ok && result == tablebase.Draw
}

// consultTables settles what it can of a root that is in the tables, as far as the nodes allow.
func (w *worker) consultTables() {
	root := w.frame(0)
	if root.isKnownDraw() {
		// All draws score alike and the first is played, so it should be one that keeps up the fight.
		w.orderByProspects()
		return
	}
	if root.pos.Occupied().Count() > tablebase.MaxMen || w.goal != chess.GoalMate || w.handicap.Oversight > 0 {
		return
	}
	if w.lines == 1 && w.affords(solveNodes+siftNodes*root.pos.CountMoves()) {
		w.barWorseMoves()
	}
	w.markLateWins()
	w.readMates()
}

// markLateWins finds the moves that the fifty-move rule draws, which the search
// may not see as far as. They are searched as ever, since the defence may err.
func (w *worker) markLateWins() {
	const timeInHand = 33 // no win needs more than the rest of the counter
	pos := &w.frame(0).pos
	if pos.HalfmoveClock() <= timeInHand || !w.affords(solveNodes) {
		return
	}
	if here, ok := tablebase.Solve(pos); !ok || here.Result != tablebase.Draw || !w.affords(solveNodes*len(w.roots)) {
		return
	}
	for i := range w.roots {
		after := *pos
		after.Play(w.roots[i].move)
		v, ok := tablebase.Solve(&after)
		w.roots[i].drawn = ok && v.Result == tablebase.Draw
	}
}

func (w *worker) orderByProspects() {
	for i := range w.roots {
		root := &w.roots[i]
		root.score = w.prospects(root.move, w.descend(0, root.move))
		w.ascend()
	}
	sortRoots(w.roots)
	for i := range w.roots {
		w.roots[i].score = infinity
	}
}

func (w *worker) hasLeft(nodes int) bool { return w.task.Nodes <= 0 || w.nodes+nodes < w.task.Nodes }

// affords takes nodes for work outside the tree, if that many are left.
func (w *worker) affords(nodes int) bool {
	if w.stopped || !w.hasLeft(nodes) {
		return false
	}
	w.nodes += nodes - 1
	w.countNode()
	return !w.stopped
}

// barWorseMoves leaves the search only moves that are sure to make progress.
// Left to itself it might go round in circles, or past the fifty moves.
func (w *worker) barWorseMoves() {
	best := tablebase.BestMoves(&w.frame(0).pos, w.task.history, w.frame(0).moves[:0])
	kept := 0
	for i, root := range w.roots {
		if slices.Contains(best, root.move) {
			w.promote(root, i, kept)
			kept++
		}
	}
	for i := kept; kept > 0 && i < len(w.roots); i++ {
		w.roots[i].barred = true
	}
}

// tableMate is a first move after which the tables know the way to mate.
type tableMate struct {
	after chess.Position
	score int
	line  []chess.Move
}

// readMates settles the moves that lead to a known mate. It is all or nothing,
// or a mate that was not read would pass for an escape.
func (w *worker) readMates() {
	// Nodes spent on a part of it would be lost to the search.
	if !w.hasLeft(leastMateNodes) || !w.affords(solveNodes) {
		return
	}
	here, _ := tablebase.Solve(&w.frame(0).pos)
	if !w.hasLeft(w.lines * (solveNodes + here.Mate*lineNodes)) {
		return
	}
	mates := w.listTableMates(here.Mate > 0)
	for rank := range mates[:min(w.lines, len(mates))] {
		m := &mates[rank]
		if !w.affords((mate - max(m.score, -m.score)) * lineNodes) {
			return
		}
		m.line = tablebase.Line(&m.after, m.line)
	}
	for rank, m := range mates {
		at := slices.IndexFunc(w.roots, func(r rootMove) bool { return r.move == m.line[0] })
		root := w.roots[at]
		root.score, root.settled = m.score, true
		root.line.length = copy(root.line.moves[:], m.line)
		w.promote(root, at, rank)
	}
	w.mateIsKnown = here.Mate > 0 && len(mates) > 0
}

// listTableMates returns them best first, or none if the nodes run out. Unless
// the mate is known from here, only a capture can lead to one that is.
func (w *worker) listTableMates(knownHere bool) (mates []tableMate) {
	pos := &w.frame(0).pos
	for _, root := range w.roots {
		if root.barred || !knownHere && pos.Captured(root.move) == chess.NoKind {
			continue
		}
		if !w.affords(solveNodes) {
			return nil
		}
		child := w.descend(0, root.move)
		_, over := w.decided(child, 1)
		w.ascend()
		if v, _ := tablebase.Solve(&child.pos); v.Mate > 0 && !over {
			mates = append(mates, tableMate{child.pos, -int(v.Result) * (mate - 1 - v.Mate), []chess.Move{root.move}})
		}
	}
	slices.SortStableFunc(mates, func(a, b tableMate) int { return cmp.Compare(b.score, a.score) })
	return mates
}
