package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/engine/puzzle"
)

type indexPuzzlesCommand struct{ indexFiles }

func (c *indexPuzzlesCommand) Run() error {
	var x puzzleIndexer
	err := c.build("puzzles", func(ctx context.Context) indexer {
		x.Indexer = puzzle.NewIndexer(ctx)
		return &x
	})
	if err != nil {
		return err
	}
	fmt.Printf("Puzzles: %d. Rows skipped: %d. Serve them with: dchess --puzzles %s\n", x.Len(), x.skipped, c.Out)
	return nil
}

// puzzleIndexer counts the rows that are no puzzle, and says what is wrong with the first few.
type puzzleIndexer struct {
	*puzzle.Indexer
	skipped int
}

func (x *puzzleIndexer) Add(name string, text io.Reader) error {
	const shown = 10
	return x.Indexer.Add(text, func(err error) {
		if x.skipped++; x.skipped <= shown {
			fmt.Fprintf(os.Stderr, "Skipped %s, %s\n", name, plaintext.Printable(err.Error()))
		}
	})
}
