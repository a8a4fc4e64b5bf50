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
	pos     chess.Position
	history []uint64
	network *nnue.Network
	done    <-chan struct{}

	spent   atomic.Int64 // nodes, as of each worker's last check-in
	halted  atomic.Bool
	helpers sync.WaitGroup
}

// worker is all that one thread owns.
type worker struct {
	task      *task
	table     table // its buckets are shared
	evaluator nnue.Evaluator
	history   history
	frames    [framesBeforeRoot + maxPly + 3]frame
	path      path
	roots     []rootMove
	rootLines [chess.MaxMoves]line

	handicap Handicap
	goal     chess.Goal
	// The leader proves mates, reports progress and ends the search. The others
	// help it only by what they leave in the table.
	leader      bool
	lines       int
	proved      int // the first this many roots are known to be the shortest mates
	proofsDone  int
	mateIsKnown bool // by the tables, so that no search could shorten it
	hunt        hunt

	rootDepth, finishedDepth int
	nodes, declaredNodes     int
	nextCheckIn              int // the node count at which to look at the limits again
	stopped, interrupted     bool
}

func newWorker() *worker {
	w := new(worker)
	for i := range w.frames {
		w.frames[i].following, w.frames[i].static = &w.history.unused, noScore
	}
	w.history.forget()
	return w
}

func (w *worker) begin(t *task, shared table, leader bool) {
	w.task, w.table, w.leader = t, shared, leader
	w.handicap, w.goal = t.Handicap, t.pos.Variant().Goal()
	w.nodes, w.declaredNodes, w.nextCheckIn = 0, 0, firstDepthNodes
	w.stopped, w.interrupted = false, false
	w.proved, w.proofsDone, w.finishedDepth = 0, 0, 0
	w.hunt, w.mateIsKnown = hunt{}, false
	w.path.begin(t.history)
	w.evaluator.ResetWith(t.network, &t.pos)

	root := w.frame(0)
	root.pos, root.reversible = t.pos, t.pos.HalfmoveClock()
	w.path.visit(0, t.pos.Hash())
	w.frame(1).killer, w.frame(1).refuted = chess.NoMove, 0
	w.listRoots(t.Moves)
	w.lines = min(max(t.Lines, 1), len(w.roots))
	w.consultTables()
}

func (w *worker) countNode() {
	if w.nodes++; w.nodes >= w.nextCheckIn {
		w.checkIn()
	}
}

// checkIn stops the worker if the nodes are spent or the context has ended.
func (w *worker) checkIn() {
	w.nextCheckIn = w.nodes + checkInterval
	if w.nodes > checkInterval {
		// Left to preemption, a small request would wait 10 ms behind each deep search.
		runtime.Gosched()
	}
	t, spent := w.task, w.declareNodes()
	if t.Nodes > 0 && spent >= t.Nodes || t.halted.Load() {
		w.stopped = true
		return
	}
	if t.Nodes > 0 {
		w.nextCheckIn = w.nodes + min(checkInterval, t.Nodes-spent)
	}
	select {
	case <-t.done:
		w.stopped, w.interrupted = true, true
	default:
	}
}

// declareNodes adds the worker's latest nodes to the task's, and returns the total.
func (w *worker) declareNodes() int {
	fresh := w.nodes - w.declaredNodes
	w.declaredNodes = w.nodes
	return int(w.task.spent.Add(int64(fresh)))
}

func (w *worker) result() Result {
	r := Result{Lines: make([]Line, w.lines), Depth: w.finishedDepth, Nodes: w.declareNodes(), Interrupted: w.interrupted}
	levelled := false
	for i := range r.Lines {
		root := &w.roots[i]
		r.Lines[i] = Line{Score(root.score), append([]chess.Move(nil), root.line.moves[:root.line.length]...)}
		if root.drawn {
			r.Lines[i].Score, levelled = draw, true
		}
	}
	if levelled {
		slices.SortStableFunc(r.Lines, func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
	}
	return r
}
