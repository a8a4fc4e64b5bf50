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
	v, ok := (*tablebase.Tables)(nil).Solve(pos)
	return Ending{int(v.Result), int(v.Result) * (v.Mate + 1) / 2}, ok
}

// Reading distances from the tables is counted in nodes, by the time that it takes.
const (
	rankNodes  = 150 // to tell whether one move is among the best
	solveNodes = 500 // for a position's distance
	lineNodes  = 250 // for a half-move of a line to mate

	leastMateNodes = 5000
)

// isKnownDraw looks the frame's position up, and keeps its result for the evaluation.
func (w *worker) isKnownDraw(f *frame) bool {
	f.tbResult = tablebase.Draw
	if f.pos.Occupied().Count() > w.tbMen {
		return false
	}
	result, ok := w.task.Tables.Probe(&f.pos)
	f.tbResult = result
	return ok && result == tablebase.Draw
}

// probeRoot settles what it can of a root that is in the tables, as far as the nodes allow.
func (w *worker) probeRoot() {
	root := w.frame(0)
	if w.isKnownDraw(root) {
		// All draws score alike and the first is played, so it should be one that keeps up the fight.
		w.orderStatically()
		return
	}
	if root.pos.Occupied().Count() > w.tbMen || w.goal != chess.GoalMate {
		return
	}
	if w.lines == 1 && w.spend(solveNodes+rankNodes*root.pos.CountMoves()) {
		w.excludeWorseMoves()
	}
	w.markLateWins()
	w.readMates()
}

// markLateWins finds the moves that the fifty-move rule draws, which the search
// may not see as far as. They are searched as ever, since the defence may err.
func (w *worker) markLateWins() {
	const timeInHand = 33 // no win needs more than the rest of the counter
	pos := &w.frame(0).pos
	if pos.HalfmoveClock() <= timeInHand || !w.spend(solveNodes) {
		return
	}
	if here, ok := w.task.Tables.Solve(pos); !ok || here.Result != tablebase.Draw || !w.spend(solveNodes*len(w.roots)) {
		return
	}
	for i := range w.roots {
		after := *pos
		after.Play(w.roots[i].move)
		v, ok := w.task.Tables.Solve(&after)
		w.roots[i].tbDraw = ok && v.Result == tablebase.Draw
	}
}

func (w *worker) orderStatically() {
	for i := range w.roots {
		root := &w.roots[i]
		root.score = w.staticMoveScore(root.move, w.makeMove(0, root.move))
		w.unmakeMove()
	}
	sortRoots(w.roots)
	for i := range w.roots {
		w.roots[i].score = infinity
	}
}

func (w *worker) hasLeft(nodes int) bool { return w.task.Nodes <= 0 || w.nodes+nodes < w.task.Nodes }

// spend takes nodes for work outside the tree, if that many are left.
func (w *worker) spend(nodes int) bool {
	if w.stopped || !w.hasLeft(nodes) {
		return false
	}
	w.nodes += nodes - 1
	w.countNode()
	return !w.stopped
}

// excludeWorseMoves leaves the search only moves that are sure to make progress.
// Left to itself it might go round in circles, or past the fifty moves.
func (w *worker) excludeWorseMoves() {
	best := w.task.Tables.BestMoves(&w.frame(0).pos, w.task.history, w.frame(0).moves[:0])
	kept := 0
	for i, root := range w.roots {
		if slices.Contains(best, root.move) {
			w.moveUp(root, i, kept)
			kept++
		}
	}
	for i := kept; kept > 0 && i < len(w.roots); i++ {
		w.roots[i].tbExcluded = true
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
	if !w.hasLeft(leastMateNodes) || !w.spend(solveNodes) {
		return
	}
	here, _ := w.task.Tables.Solve(&w.frame(0).pos)
	if !w.hasLeft(w.lines * (solveNodes + here.Mate*lineNodes)) {
		return
	}
	mates := w.listTableMates(here.Mate > 0)
	for rank := range mates[:min(w.lines, len(mates))] {
		m := &mates[rank]
		if !w.spend((mate - max(m.score, -m.score)) * lineNodes) {
			return
		}
		m.line = w.task.Tables.Line(&m.after, m.line)
	}
	for rank, m := range mates {
		at := slices.IndexFunc(w.roots, func(r rootMove) bool { return r.move == m.line[0] })
		root := w.roots[at]
		root.score, root.tbMate = m.score, true
		root.line.length = copy(root.line.moves[:], m.line)
		w.moveUp(root, at, rank)
	}
	w.mateIsKnown = here.Mate > 0 && len(mates) > 0
}

// listTableMates returns them best first, or none if the nodes run out. Unless
// the mate is known from here, only a capture can lead to one that is.
func (w *worker) listTableMates(knownHere bool) (mates []tableMate) {
	pos := &w.frame(0).pos
	for _, root := range w.roots {
		if root.tbExcluded || !knownHere && pos.Captured(root.move) == chess.NoKind {
			continue
		}
		if !w.spend(solveNodes) {
			return nil
		}
		child := w.makeMove(0, root.move)
		_, over := w.terminalScore(child, 1)
		w.unmakeMove()
		if v, _ := w.task.Tables.Solve(&child.pos); v.Mate > 0 && !over {
			mates = append(mates, tableMate{child.pos, -int(v.Result) * (mate - 1 - v.Mate), []chess.Move{root.move}})
		}
	}
	slices.SortStableFunc(mates, func(a, b tableMate) int { return cmp.Compare(b.score, a.score) })
	return mates
}
