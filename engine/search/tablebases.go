package search

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/tablebase"
)

// Reading the tables at the root is counted in nodes, by the time that it takes.
const (
	rankNodes  = 150 // to tell whether one move is among the best
	solveNodes = 500 // for a position's distance
	lineNodes  = 250 // for a half-move of a line to mate
)

// builtInMen is the most men in the tables that are built in.
const builtInMen = 4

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

// tbCutoff reports whether to stop at a win or a loss from the Syzygy files.
// They answer only just after a capture or a pawn move, so a deeper search
// would lose sight of the result. A check is searched, as it may be mate.
func (w *worker) tbCutoff(f *frame) bool {
	return f.tbResult != tablebase.Draw && !w.rootInTables && f.pos.Occupied().Count() > builtInMen && !f.pos.InCheck()
}

// probeRoot ranks the moves of a root that is in the tables, as far as the nodes allow.
func (w *worker) probeRoot() {
	root := w.frame(0)
	if w.isKnownDraw(root) {
		// All draws score alike and the first is played, so it should be one that keeps up the fight.
		w.orderStatically()
	}
	if root.pos.Occupied().Count() > w.tbMen || w.goal != chess.GoalMate {
		return
	}
	if w.lines == 1 && w.spend(solveNodes+rankNodes*root.pos.CountMoves()) {
		w.preferProgress()
	}
	if !w.spend(solveNodes) {
		return
	}
	if verdict, ok := w.task.Tables.Solve(&root.pos); ok {
		w.rootInTables = true
		w.solveRoots(verdict)
	}
}

func (w *worker) orderStatically() {
	for i := range w.roots {
		root := &w.roots[i]
		child := w.makeMove(0, root.move)
		// In a draw the network's score says little, so it mostly breaks ties.
		root.score = pawnProspects(&child.pos) - child.largestCapture() - w.evaluator.Score(&child.pos)/4
		w.unmakeMove()
	}
	sortRoots(w.roots)
	for i := range w.roots {
		w.roots[i].score = infinity
	}
}

// pawnProspects rewards the side that has just moved for pawns that are far
// advanced and beside its king, since that is when people misplay a draw.
func pawnProspects(pos *chess.Position) (score int) {
	const rankBonus, distancePenalty = 20, 8
	us := pos.Turn().Other()
	for pawn := range pos.Pieces(us, chess.Pawn).Squares() {
		score += rankBonus*chess.RelativeRank(us, pawn) - distancePenalty*chess.Distance(pawn, pos.King(us))
	}
	return score
}

// canSpend reports whether there are nodes left for work outside the tree.
func (w *worker) canSpend(nodes int) bool {
	return w.task.analysis || !w.stopped && (w.task.Nodes <= 0 || w.nodes+nodes < w.task.Nodes)
}

// spend takes those nodes, if it can. An analysis has them on top of its limits.
func (w *worker) spend(nodes int) bool {
	if w.task.analysis || !w.canSpend(nodes) {
		return w.task.analysis
	}
	w.nodes += nodes - 1
	w.countNode()
	return !w.stopped
}

// preferProgress ranks first the moves that are sure to make progress. Left to
// itself the search might go round in circles, or past the fifty moves.
func (w *worker) preferProgress() {
	best := w.task.Tables.BestMoves(&w.frame(0).pos, w.task.history, w.frame(0).moves[:0])
	for i := range w.roots {
		if slices.Contains(best, w.roots[i].move) {
			w.roots[i].tbRank, w.rootInTables = 1, true
		}
	}
}

// solvedMove is a root move with its score by the tables: a mate, a draw, or
// knownWinBonus either way where the distance to mate is not known.
type solvedMove struct {
	move  chess.Move
	score int
}

// solveRoots ranks each root move by its result, and bounds its score by that.
func (w *worker) solveRoots(verdict tablebase.Verdict) {
	moves := w.movesToSolve()
	if !w.canSpend(solveNodes * len(moves)) {
		return
	}
	var mates []solvedMove
	best, complete := -infinity, true
	for _, m := range moves {
		score, known := w.solveMove(m)
		if complete = complete && known; known {
			best = max(best, score)
		}
		switch at := w.rootIndex(m); {
		case at < 0:
		case !known:
			_, w.roots[at].highest = resultBounds(int(verdict.Result))
		default:
			root, result := &w.roots[at], cmp.Compare(score, draw)
			root.tbRank += 2 * (result + 2)
			if root.lowest, root.highest = resultBounds(result); isMate(score) {
				mates = append(mates, solvedMove{m, score})
			}
		}
	}
	w.mateIsKnown = w.readMates(mates) && verdict.Mate > 0
	// The moves know of repetitions, and so may overrule the verdict.
	if result := cmp.Compare(best, draw); w.task.analysis && best > -infinity && (complete || result >= int(verdict.Result)) {
		w.exact = &Ending{Result: result}
		if verdict.Mate > 0 {
			w.exact.Mate, _ = Score(best).Mate()
		}
	}
}

// movesToSolve returns the root moves that could be played, or all legal moves for an analysis.
func (w *worker) movesToSolve() (moves []chess.Move) {
	if w.task.analysis {
		return w.frame(0).pos.LegalMoves(nil)
	}
	top := topRank(w.roots)
	for _, root := range w.roots {
		child := w.makeMove(0, root.move)
		if w.unmakeMove(); root.tbRank == top || w.path.repeats(1, child.reversible) {
			moves = append(moves, root.move)
		}
	}
	return moves
}

func (w *worker) solveMove(m chess.Move) (score int, known bool) {
	child := w.makeMove(0, m)
	defer w.unmakeMove()
	if score, over := w.terminalScore(child, 1); over {
		return -score, true
	}
	if child.pos.CountMoves() == 0 {
		return -noMoveScore(&child.pos, 1), true
	}
	w.spend(solveNodes)
	v, known := w.task.Tables.Solve(&child.pos)
	if v.Mate > 0 {
		return -int(v.Result) * (mate - 1 - v.Mate), known
	}
	return -int(v.Result) * knownWinBonus, known
}

// resultBounds returns the scores that a win (1), a draw (0) or a loss (-1) may be given.
func resultBounds(result int) (lowest, highest int) {
	switch {
	case result > 0:
		return knownWinBonus, infinity
	case result < 0:
		return -infinity, -knownWinBonus
	}
	return draw, draw
}

// readMates gives the best of some mates their scores and lines, and rules out
// the rest. It is all or nothing, or a mate that was not read would pass for an escape.
func (w *worker) readMates(mates []solvedMove) bool {
	slices.SortStableFunc(mates, func(a, b solvedMove) int { return cmp.Compare(b.score, a.score) })
	read, nodes := mates[:min(w.lines, len(mates))], 0
	for _, m := range read {
		nodes += (mate - max(m.score, -m.score)) * lineNodes
	}
	if len(read) == 0 || !w.spend(nodes) {
		return false
	}
	for i, m := range mates {
		root := &w.roots[w.rootIndex(m.move)]
		if i >= len(read) {
			root.tbRank = -1
			continue
		}
		after := w.frame(0).pos
		after.Play(m.move)
		root.line.length = len(w.task.Tables.Line(&after, append(root.line.moves[:0], m.move)))
		root.score, root.tbMate = m.score, true
	}
	return true
}
