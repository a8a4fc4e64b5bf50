// Package extsort sorts more strings than fit in memory.
package extsort

import (
	"context"
	"iter"

	"github.com/lanrat/extsort"
)

// chunk is how many strings are sorted in memory at once. A few chunks may be
// in memory together, and the rest wait in a temporary file.
const chunk = 200_000

// Sorter takes strings from one goroutine, and then yields them in order.
type Sorter struct {
	in     chan<- string
	out    <-chan string
	failed <-chan error
	// stopped is closed once no more strings are taken, for good or ill.
	stopped <-chan struct{}
}

// New starts a sort. End ctx to free one that is not read to its end.
func New(ctx context.Context) *Sorter {
	const buffered = 1024
	in, stopped := make(chan string, buffered), make(chan struct{})
	sorter, out, failed := extsort.Strings(in, &extsort.Config{ChunkSize: chunk, SortedChanBuffSize: buffered})
	go func() {
		sorter.Sort(ctx)
		close(stopped)
	}()
	return &Sorter{in, out, failed, stopped}
}

// Add takes a string. If the sort has failed, [Sorter.All] will say so.
func (s *Sorter) Add(text string) {
	select {
	case s.in <- text:
	case <-s.stopped:
	}
}

// All yields the strings in the order of their bytes, and last an error if there
// was one. It may be called once, and nothing may be added afterwards.
func (s *Sorter) All() iter.Seq2[string, error] {
	close(s.in)
	return func(yield func(string, error) bool) {
		for text := range s.out {
			if !yield(text, nil) {
				return
			}
		}
		if err := <-s.failed; err != nil {
			yield("", err)
		}
	}
}
