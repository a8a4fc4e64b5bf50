// Package search finds the best lines of play in a position.
//
// It is a principal-variation search over a neural evaluation. It uses only
// integers and no clock, so on one thread the same position and limits give
// the same answer on every machine. To bound it by time, end its context.
package search

import (
	"cmp"
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/tablebase"
)

// Limits bound and shape a search. The zero value finds one line, at full
// strength, until the context ends.
type Limits struct {
	// Depth in half-moves and Nodes stop the search at whichever comes first.
	// So that there is always an answer, depth 1 may take 1,024 nodes whatever
	// the limit, and if it is cut short, one more for each legal move. The end
	// of the context is noticed within the same margin, or in the endgame tables
	// within about 10 ms.
	Depth, Nodes int
	// Lines is how many of the best moves get a line.
	Lines int
	// Moves, if any of them is legal, are the only first moves to consider.
	Moves []chess.Move
	// Mate, if above 0, first looks for a mate in so many moves with no pruning,
	// which misses none unless the nodes run out.
	Mate  int
	Noise Noise
	// Progress, if set, is called after each depth. It returns false to stop.
	Progress func(Result) bool
	// Threads, up to [MaxThreads], search together. With more than one, answers
	// do not repeat, and the margin on Nodes is each thread's.
	Threads int
	// Tables are the endgame tables. Nil means those built in.
	Tables *tablebase.Tables
}

// MaxThreads is the most that a search uses. Each takes about 2 MB.
const MaxThreads = 256

// Line is a sequence of best moves and the score that it leads to.
type Line struct {
	Score Score
	Moves []chess.Move
}

// Result is what a search found.
type Result struct {
	// Lines are best first. There are none only if there is no legal move.
	Lines []Line
	// Depth is the last one that was finished.
	Depth, Nodes int
	// Interrupted says that the context ended the search before its limits did.
	Interrupted bool
	// Exact is the position's result by the endgame tables. Only [Analyse] sets it.
	Exact *Ending
}

// Searcher holds the memory of a search, and what it learned from earlier ones.
// It serves one goroutine at a time. For answers that do not depend on what
// was searched before, use [Run].
type Searcher struct {
	task        task
	tt          transpositionTable
	network     *nnue.Network // nil for the embedded one
	workers     []*worker     // the first is the main one
	pooledTable *[]bucket     // set by Borrow
}

// New returns a Searcher whose transposition table takes up to tableBytes.
func New(tableBytes int) *Searcher {
	return &Searcher{tt: transpositionTable{buckets: newBuckets(max(tableBytes/bucketBytes, 1))}}
}

// Clear forgets all that earlier searches learned.
func (s *Searcher) Clear() {
	s.tt.clear()
	for _, w := range s.workers {
		w.history.clear()
		for i := range w.frames {
			w.frames[i].killer = chess.NoMove
		}
	}
}

// UseNetwork replaces the built-in evaluation with a network that
// engine/lab has trained. The file's bytes must not change afterwards.
func (s *Searcher) UseNetwork(file []byte) error {
	network, err := nnue.Open(file)
	if err != nil {
		return err
	}
	s.network = network
	s.Clear()
	return nil
}

// Search looks for the best lines in pos. history holds the hashes of the
// game's earlier positions, oldest first, so that repetitions are seen.
func (s *Searcher) Search(ctx context.Context, pos *chess.Position, history []uint64, limits Limits) Result {
	if pos.CountMoves() == 0 {
		return Result{}
	}
	return s.search(ctx, pos, history, limits, false)
}

func (s *Searcher) search(ctx context.Context, pos *chess.Position, history []uint64, limits Limits, analysis bool) Result {
	s.task = task{Limits: limits, analysis: analysis, pos: *pos, history: history, network: cmp.Or(s.network, nnue.Embedded()), done: ctx.Done()}
	workers := s.firstWorkers(min(max(limits.Threads, 1), MaxThreads))
	defer s.detach(workers)
	s.tt.nextGeneration()
	s.tt.shared = len(workers) > 1
	s.runWorkers(workers)
	return s.bestResult(workers)
}

func (s *Searcher) firstWorkers(threads int) []*worker {
	for len(s.workers) < threads {
		s.workers = append(s.workers, newWorker())
	}
	return s.workers[:threads]
}

// detach lets go of the caller's memory and the table, so that it can be freed.
func (s *Searcher) detach(workers []*worker) {
	s.task = task{}
	for _, w := range workers {
		w.tt = transpositionTable{}
	}
}

// runWorkers has every worker search the same position until the main one is done.
func (s *Searcher) runWorkers(workers []*worker) {
	for _, w := range workers[1:] {
		s.task.helpers.Go(func() {
			w.begin(&s.task, s.tt, false)
			w.iterativeDeepening()
			w.flushNodes()
		})
	}
	defer s.task.helpers.Wait()
	defer s.task.halted.Store(true)
	workers[0].begin(&s.task, s.tt, true)
	workers[0].iterativeDeepening()
}

// bestResult takes the main one's result, unless a helper saw further and found better.
func (s *Searcher) bestResult(workers []*worker) Result {
	main := workers[0]
	best := main
	for _, w := range workers[1:] {
		if w.lines == 1 && w.finishedDepth > best.finishedDepth && compareRoots(w.roots[0], best.roots[0]) < 0 {
			best = w
		}
	}
	main.flushNodes()
	best.interrupted = main.interrupted
	return best.result()
}
