// Package search finds the best lines of play in a position.
//
// It is a principal-variation search over a neural evaluation. It uses only
// integers and no clock, so the same position and limits give the same answer
// on every machine. To bound it by time, end its context.
package search

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/eval"
)

// Limits bound and shape a search. The zero value finds one line, at full
// strength, until the context ends.
type Limits struct {
	// Depth in half-moves and Nodes stop the search at whichever comes first.
	// Depth 1 is always finished, so that there is an answer.
	Depth, Nodes int
	// Lines is how many of the best moves get a line.
	Lines int
	// Moves, if any of them is legal, are the only first moves to consider.
	Moves    []chess.Move
	Handicap Handicap
	// Progress, if set, is called after each depth. It returns false to stop.
	Progress func(Result) bool
}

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
}

// Searcher holds the memory of a search, and what it learned from earlier ones.
// It serves one goroutine at a time. For answers that do not depend on what
// was searched before, use [Run].
type Searcher struct {
	evaluator eval.Evaluator // first, so that its rows lie on cache lines
	history   history
	table     table
	frames    [framesBeforeRoot + maxPly + 2]frame
	path      path
	roots     []rootMove
	rootLines [chess.MaxMoves]line

	done        <-chan struct{}
	handicap    Handicap
	threeCheck  bool
	proved      int // the first this many roots are known to be the shortest mates
	proofsDone  int
	rootDepth   int
	nodes       int
	nodeLimit   int
	nextCheckIn int // the node count at which to look at the limits again
	stopped     bool
	interrupted bool
}

// New returns a Searcher whose table of positions takes up to tableBytes.
func New(tableBytes int) *Searcher {
	s := newSearcher()
	s.table.buckets = make([]bucket, max(tableBytes/bucketBytes, 1))
	return s
}

func newSearcher() *Searcher {
	s := new(Searcher)
	for i := range s.frames {
		s.frames[i].following, s.frames[i].static = &s.history.unused, noScore
	}
	s.history.forget()
	return s
}

// Clear forgets all that earlier searches learned.
func (s *Searcher) Clear() {
	s.table.clear()
	s.history.forget()
}

// Search looks for the best lines in pos. history holds the hashes of the
// game's earlier positions, oldest first, so that repetitions are seen.
func (s *Searcher) Search(ctx context.Context, pos *chess.Position, history []uint64, limits Limits) Result {
	s.begin(ctx, pos, history, limits)
	if len(s.roots) == 0 {
		return Result{}
	}
	lines := min(max(limits.Lines, 1), len(s.roots))
	depth := s.deepen(lines, limits)
	return s.result(lines, depth)
}

func (s *Searcher) begin(ctx context.Context, pos *chess.Position, history []uint64, limits Limits) {
	s.done, s.handicap, s.threeCheck = ctx.Done(), limits.Handicap, pos.Variant() == chess.ThreeCheck
	s.nodes, s.nodeLimit, s.nextCheckIn = 0, limits.Nodes, 0
	s.stopped, s.interrupted = false, false
	s.proved, s.proofsDone = 0, 0
	s.table.age()
	s.path.begin(history)
	s.evaluator.Reset(pos)

	root := s.frame(0)
	root.pos, root.reversible = *pos, pos.HalfmoveClock()
	s.path.visit(0, pos.Hash())
	s.frame(1).killer = chess.NoMove
	s.listRoots(limits.Moves)
}

func (s *Searcher) result(lines, depth int) Result {
	r := Result{Lines: make([]Line, lines), Depth: depth, Nodes: s.nodes, Interrupted: s.interrupted}
	for i := range r.Lines {
		root := &s.roots[i]
		r.Lines[i] = Line{Score(root.score), append([]chess.Move(nil), root.line.moves[:root.line.length]...)}
	}
	return r
}
