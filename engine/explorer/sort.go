package explorer

import (
	"bufio"
	"container/heap"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/mmap"
)

// A visit is one game's passing through a position, in 16 bytes.
type visit struct {
	key    uint64
	move   chess.Move
	class  class
	result uint8
	rating uint16 // the mover's
}

func (v *visit) slot() slot { return slot{v.key, v.move, v.class} }

// A buffer holds the visits of one run.
type buffer struct{ visits, scratch []visit }

// sort first deals the visits out by the top of their keys, which are evenly
// spread. That leaves little to compare.
func (b *buffer) sort() {
	const bits = 16
	ends := make([]int32, 1<<bits+1)
	for i := range b.visits {
		ends[b.visits[i].key>>(64-bits)+1]++
	}
	for i := range 1 << bits {
		ends[i+1] += ends[i]
	}
	sorted := slices.Grow(b.scratch[:0], cap(b.visits))[:len(b.visits)]
	for _, v := range b.visits {
		sorted[ends[v.key>>(64-bits)]] = v
		ends[v.key>>(64-bits)]++
	}
	start := int32(0)
	for _, end := range ends {
		slices.SortFunc(sorted[start:end], func(a, b visit) int { return a.slot().compare(b.slot()) })
		start = end
	}
	b.visits, b.scratch = sorted[:len(sorted):cap(b.visits)], b.visits
}

// writePages empties a sorted buffer, and returns how many pages it made.
func (b *buffer) writePages(out io.Writer) int64 {
	w := pageWriter{out: out}
	for rest := b.visits; len(rest) > 0; {
		e := entry{slot: rest[0].slot()}
		for ; len(rest) > 0 && rest[0].slot() == e.slot; rest = rest[1:] {
			e.add(singleGames[rest[0].result])
			e.ratings += int64(rest[0].rating)
		}
		w.write(&e)
	}
	w.endPage()
	b.visits = b.visits[:0]
	return w.pages
}

// A run is pages of entries, in order.
type run struct {
	file  string
	pages io.Reader
}

// A cursor is at one entry of a run.
type cursor struct {
	entry
	run
	page [pageSize]byte
	rest []byte
}

// advance gives io.EOF at the end of the run.
func (c *cursor) advance() error {
	if len(c.rest) == 0 || c.rest[0] == endOfPage {
		if _, err := io.ReadFull(c.pages, c.page[:]); err != nil {
			return err
		}
		var intact bool
		if c.rest, intact = openPage(c.page[:]); !intact {
			return fmt.Errorf("%s: %w", c.file, errDamaged)
		}
		c.key = 0
	}
	c.rest = c.decode(c.rest)
	return nil
}

// cursors is a heap, with the least entry on top.
type cursors []*cursor

func (h *cursors) Len() int           { return len(*h) }
func (h *cursors) Less(i, j int) bool { return (*h)[i].compare((*h)[j].slot) < 0 }
func (h *cursors) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *cursors) Push(c any)         { *h = append(*h, c.(*cursor)) } //nolint:errcheck // nothing else is pushed
func (h *cursors) Pop() any           { *h = (*h)[:len(*h)-1]; return nil }

// merge hands over the entries of each key in turn, those of one slot added up.
func merge(runs []run, take func(position []entry)) (err error) {
	if damaged := mmap.Guard(func() { err = mergeIntact(runs, take) }); damaged != nil {
		return errDamaged // in a way that its checksums agree with
	}
	return err
}

func mergeIntact(runs []run, take func(position []entry)) error {
	const allBuffers, largestBuffer = 64 << 20, 256 << 10
	var h cursors
	for _, r := range runs {
		c := &cursor{run: run{r.file, bufio.NewReaderSize(r.pages, min(allBuffers/len(runs), largestBuffer))}}
		if err := c.advance(); err == nil {
			heap.Push(&h, c)
		} else if !errors.Is(err, io.EOF) {
			return err
		}
	}
	var position []entry
	for len(h) > 0 {
		switch e, last := &h[0].entry, len(position)-1; {
		case last >= 0 && position[last].slot == e.slot:
			position[last].add(e.Counts)
			position[last].ratings += e.ratings
		case last >= 0 && position[last].key != e.key:
			take(position)
			position = append(position[:0], *e)
		default:
			position = append(position, *e)
		}
		switch err := h[0].advance(); {
		case err == nil:
			heap.Fix(&h, 0)
		case errors.Is(err, io.EOF):
			heap.Pop(&h)
		default:
			return err
		}
	}
	take(position)
	return nil
}
