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

// Borrow returns a Searcher that remembers nothing, with a table that suits
// searches of that many nodes in all, or any number if it is 0. It takes at
// most about 10 MB, and 2 MB for few nodes, which [Searcher.Release] lets the
// next caller use again.
func Borrow(nodes int) *Searcher {
	size := largestTable
	if nodes > 0 {
		size = min(max(bits.Len(uint(nodes/nodesPerBucket)), smallestTable), largestTable)
	}
	s, ok := searchers.Get().(*Searcher)
	if !ok {
		s = new(Searcher)
	}
	if s.pooledTable, ok = tables[size].Get().(*[]bucket); !ok {
		s.pooledTable = new(newBuckets(1 << size))
	}
	s.tt.buckets = *s.pooledTable
	s.Clear()
	return s
}

// Release gives back a Searcher from [Borrow], which must not be used again.
// It does nothing to one from [New].
func (s *Searcher) Release() {
	if s.pooledTable == nil {
		return
	}
	tables[bits.TrailingZeros(uint(len(*s.pooledTable)))].Put(s.pooledTable)
	s.pooledTable, s.tt, s.network = nil, transpositionTable{}, nil
	if len(s.workers) > 1 {
		s.workers = []*worker{s.workers[0]}
	}
	searchers.Put(s)
}

// Run searches pos with no memory of earlier searches, so on one thread its
// answer depends only on its arguments. It is safe for concurrent use. See
// [Searcher.Search] for history, and [Borrow] for its memory.
func Run(ctx context.Context, pos *chess.Position, history []uint64, limits Limits) Result {
	s := Borrow(limits.Nodes)
	result := s.Search(ctx, pos, history, limits)
	s.Release()
	return result
}
