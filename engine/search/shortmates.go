package search

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// The main search prunes the quiet sacrifices that puzzles are made of. Short
// mates are cheap enough to look for with no pruning at all.

// proofSchedule says after how many nodes each length of mate is looked for:
// late enough that the proof is a small part of the work.
var proofSchedule = [...]struct{ nodes, plies int }{{2000, 3}, {120_000, 5}}

// proveShortMates runs the next proof that is due, and puts the moves that mate first.
func (w *worker) proveShortMates() {
	plies := min(2*w.task.Mate-1, maxDepth)
	switch {
	case !w.isMain:
		return
	case plies > 0 && w.rootDepth == 1:
	case w.proofsDone < len(proofSchedule) && w.nodes >= proofSchedule[w.proofsDone].nodes:
		plies = proofSchedule[w.proofsDone].plies
		w.proofsDone++
	default:
		return
	}
	for i := w.proved; i < len(w.roots); i++ {
		root := w.roots[i]
		if !w.forcesMate(0, root.move, plies) {
			continue
		}
		root.line.set(root.move, &w.frame(1).line)
		root.score = mate - root.line.length
		rank := slices.IndexFunc(w.roots[:w.proved], func(r rootMove) bool { return r.score < root.score })
		if rank < 0 {
			rank = w.proved
		}
		w.moveUp(root, i, rank)
		w.proved++
	}
}

// forcesMate reports whether m mates within plies, whatever the defence. It
// leaves the longest defence in the next frame's line.
func (w *worker) forcesMate(ply int, m chess.Move, plies int) bool {
	if w.stopped || plies == 1 && !w.mayWin(&w.frame(ply).pos, m) {
		return false
	}
	f := w.makeMove(ply, m)
	defer w.unmakeMove()
	if score, over := w.terminalScore(f, ply+1); over {
		return score < draw
	}
	defences := f.pos.LegalMoves(f.moves[:0])
	if len(defences) == 0 || plies == 1 {
		return len(defences) == 0 && f.pos.InCheck()
	}
	for _, defence := range defences {
		if w.stopped {
			return false
		}
		next := w.makeMove(ply+1, defence)
		mated := w.findsMate(ply+2, plies-2)
		w.unmakeMove()
		if !mated {
			return false
		}
		if next.line.length >= f.line.length {
			f.line.set(defence, &next.line)
		}
	}
	return true
}

// findsMate leaves the shortest mate within plies in the frame's line, if there is one.
func (w *worker) findsMate(ply, plies int) bool {
	f := w.frame(ply)
	if score, over := w.terminalScore(f, ply); over {
		return score > draw
	}
	moves := f.pos.LegalMoves(f.moves[:0])
	for length := 1; length <= plies; length += 2 {
		for _, m := range moves {
			if w.forcesMate(ply, m, length) {
				f.line.set(m, &w.frame(ply+1).line)
				return true
			}
		}
	}
	return false
}
