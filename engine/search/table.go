package search

import (
	"math/bits"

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

type entry struct {
	key   uint16
	move  chess.Move
	score int16
	depth uint8 // one more than the depth searched, so that zero is an empty entry
	flags uint8
}

const bucketBytes = 32

type bucket [4]entry

// table remembers what was found about positions, as different orders of moves
// and each deeper pass reach the same ones.
type table struct {
	buckets    []bucket
	generation uint8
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
	b := t.bucket(hash)
	for i := range b {
		if e := &b[i]; e.key == uint16(hash) && e.depth != 0 {
			m.score, m.depth = shiftMate(int(e.score), -ply), int(e.depth)-1
			m.move, m.bound, m.principal = e.move, bound(e.flags)&exact, e.flags&principalFlag != 0
			return
		}
	}
	*m = memo{}
}

// keptDepthLead is how much deeper an entry must be to outlast news of its position.
const keptDepthLead = 4

func (t *table) store(hash uint64, ply int, m *memo) {
	e := t.slot(hash)
	same := e.key == uint16(hash)
	if m.move != chess.NoMove || !same {
		e.move = m.move
	}
	if same && m.bound != exact && e.flags&generationMask == t.generation && int(e.depth) > m.depth+keptDepthLead {
		return
	}
	e.key, e.score, e.depth = uint16(hash), int16(shiftMate(m.score, ply)), uint8(m.depth+1)
	e.flags = t.generation | uint8(m.bound)
	if m.principal {
		e.flags |= principalFlag
	}
}

// slot returns the position's own entry, or else the shallowest and oldest.
func (t *table) slot(hash uint64) *entry {
	b := t.bucket(hash)
	least, leastWorth := 0, infinity
	for i := range b {
		e := &b[i]
		if e.key == uint16(hash) {
			return e
		}
		if worth := int(e.depth) - int(t.generation-e.flags&generationMask)/2; worth < leastWorth {
			least, leastWorth = i, worth
		}
	}
	return &b[least]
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
