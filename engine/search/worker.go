package search

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
)

const (
	// checkInterval nodes take about half a millisecond.
	checkInterval = 1024
	// firstDepthNodes are allowed for depth 1 whatever the limits. They finish
	// it in nearly every position of a real game.
	firstDepthNodes = checkInterval
)

// task is what the workers of one search share, besides the table.
type task struct {
	Limits
	pos      chess.Position
	history  []uint64
	network  *nnue.Network
	done     <-chan struct{}
	analysis bool // see [Analyse]

	spent   atomic.Int64 // nodes, as of each worker's last check of the limits
	halted  atomic.Bool
	helpers sync.WaitGroup
}

// worker is all that one thread owns.
type worker struct {
	task      *task
	tt        transpositionTable // its buckets are shared
	evaluator nnue.Evaluator
	history   history
	frames    [framesBeforeRoot + maxPly + 3]frame
	path      path
	roots     []rootMove
	rootLines [chess.MaxMoves]line

	goal  chess.Goal
	tbMen int // the most men in an endgame table
	// The main worker proves mates, reports progress and ends the search. The others
	// help it only by what they leave in the table.
	isMain      bool
	lines       int
	proved      int // the first this many roots are known to be the shortest mates
	proofsDone  int
	mateIsKnown bool // by the tables, so that no search could shorten it
	mateSearch  mateSearch

	rootInTables bool
	exact        *Ending

	rootDepth, finishedDepth int
	nodes, flushedNodes      int
	nextCheck                int // the node count at which to look at the limits again
	stopped, interrupted     bool
}

func newWorker() *worker {
	w := new(worker)
	for i := range w.frames {
		w.frames[i].continuation, w.frames[i].staticEval = &w.history.unused, noScore
	}
	w.history.clear()
	return w
}

func (w *worker) begin(t *task, shared transpositionTable, isMain bool) {
	w.task, w.tt, w.isMain = t, shared, isMain
	w.goal, w.tbMen = t.pos.Variant().Goal(), t.Tables.MaxMen()
	w.nodes, w.flushedNodes, w.nextCheck = 0, 0, firstDepthNodes
	w.stopped, w.interrupted = false, false
	w.proved, w.proofsDone, w.finishedDepth = 0, 0, 0
	w.mateSearch, w.mateIsKnown = mateSearch{}, false
	w.rootInTables, w.exact = false, nil
	w.path.begin(t.history)
	w.evaluator.ResetWith(t.network, &t.pos)

	root := w.frame(0)
	root.pos, root.reversible = t.pos, t.pos.HalfmoveClock()
	w.path.visit(0, t.pos.Hash())
	w.frame(1).killer, w.frame(1).cutoffs = chess.NoMove, 0
	w.listRoots(t.Moves)
	w.lines = min(max(t.Lines, 1), len(w.roots))
	w.probeRoot()
}

func (w *worker) countNode() {
	if w.nodes++; w.nodes >= w.nextCheck {
		w.checkLimits()
	}
}

// checkLimits stops the worker if the nodes are spent or the context has ended.
func (w *worker) checkLimits() {
	w.nextCheck = w.nodes + checkInterval
	if w.nodes > checkInterval {
		// Left to preemption, a small request would wait 10 ms behind each deep search.
		runtime.Gosched()
	}
	t, spent := w.task, w.flushNodes()
	if t.Nodes > 0 && spent >= t.Nodes || t.halted.Load() {
		w.stopped = true
		return
	}
	if t.Nodes > 0 {
		w.nextCheck = w.nodes + min(checkInterval, t.Nodes-spent)
	}
	select {
	case <-t.done:
		w.stopped, w.interrupted = true, true
	default:
	}
}

// flushNodes adds the worker's latest nodes to the task's, and returns the total.
func (w *worker) flushNodes() int {
	fresh := w.nodes - w.flushedNodes
	w.flushedNodes = w.nodes
	return int(w.task.spent.Add(int64(fresh)))
}

func (w *worker) result() Result {
	r := Result{Lines: make([]Line, w.lines), Depth: w.finishedDepth, Nodes: w.flushNodes(), Interrupted: w.interrupted, Exact: w.exact}
	for i := range r.Lines {
		root := &w.roots[i]
		score := min(max(root.score, root.lowest), root.highest)
		r.Lines[i] = Line{Score(score), slices.Clone(root.line.moves[:root.line.length])}
	}
	if w.rootInTables {
		slices.SortStableFunc(r.Lines, func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
	}
	return r
}
