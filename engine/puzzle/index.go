package puzzle

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/dchess/dchess/engine/internal/collection"
)

// Indexer makes a file for [Open] from any number of puzzles, in bounded memory.
// Of two with the same position and moves, the later is kept.
type Indexer struct{ writer *collection.Writer }

// NewIndexer starts a file. End ctx once it is written or given up.
func NewIndexer(ctx context.Context) *Indexer { return &Indexer{writer: collection.NewWriter(ctx)} }

// Add takes the puzzles of Lichess's CSV, with their ratings and themes, and tells
// skipped of each row that is no puzzle. It fails if none is.
func (x *Indexer) Add(csv io.Reader, skipped func(error)) error {
	outcome := errors.New("none of its rows is a puzzle")
	for entry, err := range collection.ReadLichess(csv) {
		if _, ofRow := errors.AsType[*collection.RowError](err); ofRow {
			skipped(err)
			continue
		}
		if outcome = err; err == nil {
			outcome = x.writer.Add(&entry)
		}
		if outcome != nil {
			break
		}
	}
	return outcome
}

// Merge takes the puzzles of another index. Its errors name the file.
func (x *Indexer) Merge(path string) error {
	c, err := Open(path)
	if err != nil {
		return err
	}
	defer c.Close()
	err = c.read(func(puzzles *collection.Collection) error {
		for entry, err := range puzzles.All() {
			if err == nil {
				err = x.writer.Add(&entry)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// WriteTo writes the file, once.
func (x *Indexer) WriteTo(w io.Writer) (int64, error) { return x.writer.WriteTo(w) }

// Len returns how many puzzles were written.
func (x *Indexer) Len() int { return x.writer.Written }
