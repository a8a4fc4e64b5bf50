package search

import (
	"math/bits"
	"sync/atomic"

	"github.com/dchess/dchess/engine/chess"
)

// bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

// An entry's flags hold its bound, whether it was ever on a principal
// variation, and which search wrote it.
const (
	principalFlag  = 4
	generationStep = 8
	generationMask = 0xff &^ (generationStep - 1)
)

// entry is one word, so that a thread never reads half of another's. From the
// top it holds 8 bits each of flags and depth, and 16 of score, move and hash.
type entry uint64

func newEntry(hash uint64, move chess.Move, score, depth int, flags uint8) entry {
	return entry(flags)<<56 | entry(uint8(depth+1))<<48 | entry(uint16(score))<<32 | entry(move)<<16 | entry(uint16(hash))
}

func (e entry) matches(hash uint64) bool { return uint16(e) == uint16(hash) }
func (e entry) move() chess.Move         { return chess.Move(e >> 16) }
func (e entry) score() int               { return int(int16(e >> 32)) }
func (e entry) flags() uint8             { return uint8(e >> 56) }

// depth is -1 in an empty entry.
func (e entry) depth() int { return int(uint8(e>>48)) - 1 }

const bucketBytes = 32

// bucket is half a line of the processor's cache, so one wait brings it all.
type bucket struct {
	entries [3]uint64
	// evaluations each hold 16 bits of a hash below the network's score. Four
	// positions in ten come again, and most of them never earn an entry.
	evaluations [2]uint32
}

// table remembers what was found about positions, as different orders of moves
// and each deeper pass reach the same ones.
type table struct {
	buckets    []bucket
	generation uint8
	shared     bool // by several threads
}

func newBuckets(count int) []bucket {
	buckets := make([]bucket, count)
	askForLargePages(buckets)
	return buckets
}

// memo is an entry unpacked.
type memo struct {
	score, depth int
	move         chess.Move
	bound        bound
	principal    bool
}

// settles reports whether the score shows which side of threshold the truth lies.
func (m *memo) settles(threshold int) bool {
	if m.score >= threshold {
		return m.bound&atLeast != 0
	}
	return m.bound&atMost != 0
}

func (t *table) clear() {
	clear(t.buckets)
	t.generation = 0
}

func (t *table) age() { t.generation += generationStep }

func (t *table) bucket(hash uint64) *bucket {
	index, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *table) prefetch(hash uint64) { prefetch(t.bucket(hash)) }

// recall fills m with what is known of a position at ply.
func (t *table) recall(m *memo, hash uint64, ply int) {
	b := &t.bucket(hash).entries
	for i := range b {
		if e := entry(atomic.LoadUint64(&b[i])); e.matches(hash) && e != 0 {
			m.score, m.depth = shiftMate(e.score(), -ply), e.depth()
			m.move, m.bound, m.principal = e.move(), bound(e.flags())&exact, e.flags()&principalFlag != 0
			return
		}
	}
	*m = memo{}
}

// keptDepthLead is how much deeper an entry must be to outlast news of its position.
const keptDepthLead = 4

func (t *table) store(hash uint64, ply int, m *memo) {
	slot, old := t.slot(hash)
	same, move := old.matches(hash), m.move
	if same && move == chess.NoMove {
		move = old.move()
	}
	flags := t.generation | uint8(m.bound)
	if m.principal {
		flags |= principalFlag
	}
	e := newEntry(hash, move, shiftMate(m.score, ply), m.depth, flags)
	if same && m.bound != exact && old.flags()&generationMask == t.generation && old.depth() >= m.depth+keptDepthLead {
		e = newEntry(hash, move, old.score(), old.depth(), old.flags())
	}
	if t.shared {
		atomic.StoreUint64(slot, uint64(e))
	} else {
		*slot = uint64(e) // the atomic store would wait for memory
	}
}

// slot returns the position's own entry, or else the shallowest and oldest.
func (t *table) slot(hash uint64) (slot *uint64, old entry) {
	b, leastWorth := &t.bucket(hash).entries, infinity
	for i := range b {
		e := entry(atomic.LoadUint64(&b[i]))
		if e.matches(hash) {
			return &b[i], e
		}
		if worth := e.depth() - int(t.generation-e.flags()&generationMask)/2; worth < leastWorth {
			slot, old, leastWorth = &b[i], e, worth
		}
	}
	return slot, old
}

// recallEvaluation returns what storeEvaluation was told of a position, if it is still there.
func (t *table) recallEvaluation(hash uint64) (score int, ok bool) {
	e := atomic.LoadUint32(&t.bucket(hash).evaluations[hash>>16&1])
	return int(int16(e >> 16)), uint16(e) == uint16(hash) && e != 0
}

func (t *table) storeEvaluation(hash uint64, score int) {
	slot, e := &t.bucket(hash).evaluations[hash>>16&1], uint32(score)<<16|uint32(uint16(hash))
	if t.shared {
		atomic.StoreUint32(slot, e)
	} else {
		*slot = e
	}
}

// shiftMate converts between mates counted from the root and from the stored position.
func shiftMate(score, plies int) int {
	switch {
	case score >= mateBound:
		return score + plies
	case score <= -mateBound:
		return score - plies
	}
	return score
}
