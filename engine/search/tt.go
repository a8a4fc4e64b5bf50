package search

import (
	"math/bits"
	"sync/atomic"

	"github.com/dchess/dchess/engine/chess"
)

// bound says how a stored score relates to the true one.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

// An entry's flags hold its bound, whether it was ever on a principal
// variation, and which search wrote it.
const (
	pvFlag         = 4
	generationStep = 8
	generationMask = 0xff &^ (generationStep - 1)
)

// packedEntry is one word, so that a thread never reads half of another's. From the
// top it holds 8 bits each of flags and depth, and 16 of score, move and hash.
type packedEntry uint64

func packEntry(hash uint64, move chess.Move, score, depth int, flags uint8) packedEntry {
	return packedEntry(flags)<<56 | packedEntry(uint8(depth+1))<<48 | packedEntry(uint16(score))<<32 | packedEntry(move)<<16 | packedEntry(uint16(hash))
}

func (e packedEntry) matches(hash uint64) bool { return uint16(e) == uint16(hash) }
func (e packedEntry) move() chess.Move         { return chess.Move(e >> 16) }
func (e packedEntry) score() int               { return int(int16(e >> 32)) }
func (e packedEntry) flags() uint8             { return uint8(e >> 56) }

// depth is -1 in an empty entry.
func (e packedEntry) depth() int { return int(uint8(e>>48)) - 1 }

const bucketBytes = 32

// bucket is half a line of the processor's cache, so one wait brings it all.
type bucket struct {
	entries [3]uint64
	// evals each hold 16 bits of a hash below the network's score. Four
	// positions in ten come again, and most of them never earn an entry.
	evals [2]uint32
}

// transpositionTable remembers what was found about positions, as different orders of moves
// and each deeper pass reach the same ones.
type transpositionTable struct {
	buckets    []bucket
	generation uint8
	shared     bool // by several threads
}

func newBuckets(count int) []bucket {
	buckets := make([]bucket, count)
	askForLargePages(buckets)
	return buckets
}

// ttEntry is an entry unpacked.
type ttEntry struct {
	score, depth int
	move         chess.Move
	bound        bound
	pv           bool
}

// cutsOff reports whether the score shows which side of threshold the truth lies.
func (m *ttEntry) cutsOff(threshold int) bool {
	if m.score >= threshold {
		return m.bound&lowerBound != 0
	}
	return m.bound&upperBound != 0
}

func (t *transpositionTable) clear() {
	clear(t.buckets)
	t.generation = 0
}

func (t *transpositionTable) nextGeneration() { t.generation += generationStep }

func (t *transpositionTable) bucket(hash uint64) *bucket {
	index, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *transpositionTable) prefetch(hash uint64) { prefetch(t.bucket(hash)) }

// probe fills m with what is known of a position at ply.
func (t *transpositionTable) probe(m *ttEntry, hash uint64, ply int) {
	b := &t.bucket(hash).entries
	for i := range b {
		if e := packedEntry(atomic.LoadUint64(&b[i])); e.matches(hash) && e != 0 {
			m.score, m.depth = shiftMate(e.score(), -ply), e.depth()
			m.move, m.bound, m.pv = e.move(), bound(e.flags())&exact, e.flags()&pvFlag != 0
			return
		}
	}
	*m = ttEntry{}
}

// replaceDepthMargin is how much deeper an entry must be to outlast a newer result for its position.
const replaceDepthMargin = 4

func (t *transpositionTable) store(hash uint64, ply int, m *ttEntry) {
	slot, old := t.slot(hash)
	same, move := old.matches(hash), m.move
	if same && move == chess.NoMove {
		move = old.move()
	}
	flags := t.generation | uint8(m.bound)
	if m.pv {
		flags |= pvFlag
	}
	e := packEntry(hash, move, shiftMate(m.score, ply), m.depth, flags)
	if same && m.bound != exact && old.flags()&generationMask == t.generation && old.depth() >= m.depth+replaceDepthMargin {
		e = packEntry(hash, move, old.score(), old.depth(), old.flags())
	}
	if t.shared {
		atomic.StoreUint64(slot, uint64(e))
	} else {
		*slot = uint64(e) // the atomic store would wait for memory
	}
}

// slot returns the position's own entry, or else the shallowest and oldest.
func (t *transpositionTable) slot(hash uint64) (slot *uint64, old packedEntry) {
	b, leastValue := &t.bucket(hash).entries, infinity
	for i := range b {
		e := packedEntry(atomic.LoadUint64(&b[i]))
		if e.matches(hash) {
			return &b[i], e
		}
		if value := e.depth() - int(t.generation-e.flags()&generationMask)/2; value < leastValue {
			slot, old, leastValue = &b[i], e, value
		}
	}
	return slot, old
}

// probeEval returns what storeEval was told of a position, if it is still there.
func (t *transpositionTable) probeEval(hash uint64) (score int, ok bool) {
	e := atomic.LoadUint32(&t.bucket(hash).evals[hash>>16&1])
	return int(int16(e >> 16)), uint16(e) == uint16(hash) && e != 0
}

func (t *transpositionTable) storeEval(hash uint64, score int) {
	slot, e := &t.bucket(hash).evals[hash>>16&1], uint32(score)<<16|uint32(uint16(hash))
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
