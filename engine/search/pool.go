package search

import (
	"context"
	"math/bits"
	"sync"

	"github.com/dchess/dchess/engine/chess"
)

// Tables come in sizes that double, from 1 KiB to 8 MiB.
const (
	smallestTable = 5
	largestTable  = 18
	// nodesPerBucket leaves room for most of what a search stores.
	nodesPerBucket = 8
)

// Tables are pooled apart from searchers and by size, so a small search never
// holds a large one.
var (
	searchers sync.Pool
	tables    [largestTable + 1]sync.Pool
)

// Run searches pos with no memory of earlier searches, so its answer depends
// only on its arguments. It is safe for concurrent use, and borrows at most
// about 10 MB, less for few nodes. See [Searcher.Search] for history.
func Run(ctx context.Context, pos *chess.Position, history []uint64, limits Limits) Result {
	size := largestTable
	if limits.Nodes > 0 {
		size = min(max(bits.Len(uint(limits.Nodes/nodesPerBucket)), smallestTable), largestTable)
	}
	t, ok := tables[size].Get().(*table)
	if !ok {
		t = &table{buckets: make([]bucket, 1<<size)}
	}
	s, ok := searchers.Get().(*Searcher)
	if !ok {
		s = newSearcher()
	}
	s.table = *t
	s.Clear()

	result := s.Search(ctx, pos, history, limits)

	s.table, s.done = table{}, nil
	searchers.Put(s)
	tables[size].Put(t)
	return result
}
