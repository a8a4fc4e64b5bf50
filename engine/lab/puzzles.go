package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/lab/internal/checkpoint"
)

type puzzlesCommand struct {
	Mine  minePuzzlesCommand  `cmd:"" help:"Add the puzzles of a table of games."`
	Sift  siftPuzzlesCommand  `cmd:"" help:"Drop the puzzles in which another engine does not see one clear answer."`
	Rate  ratePuzzlesCommand  `cmd:"" help:"Rate and theme every puzzle afresh."`
	Check checkPuzzlesCommand `cmd:"" help:"Ask another engine, at length, whether a sample of the puzzles have one answer."`
}

type puzzleFile struct {
	File string `default:"engine/puzzle/puzzles.bin" help:"The collection."`
}

func (f puzzleFile) load() (entries []collection.Entry, err error) {
	file, err := os.ReadFile(f.File)
	if err != nil {
		return nil, err
	}
	c, err := collection.Open(file)
	if err != nil {
		return nil, err
	}
	for e, err := range c.All() {
		if err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// save replaces the file whole, so that a crash loses nothing. An interrupt does not stop it.
func (f puzzleFile) save(ctx context.Context, entries []collection.Entry) error {
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	w := collection.NewWriter(ctx)
	for i := range entries {
		if err := w.Add(&entries[i]); err != nil {
			return err
		}
	}
	var content bytes.Buffer
	if _, err := w.WriteTo(&content); err != nil {
		return err
	}
	return checkpoint.WriteFile(f.File, content.Bytes())
}

func describePuzzles(out io.Writer, entries []collection.Entry) {
	const band = 100
	ratings, moves, themes := map[int]int{}, map[int]int{}, map[string]int{}
	for i := range entries {
		ratings[entries[i].Rating/band*band]++
		moves[(len(entries[i].Solution)+1)/2]++
		for _, theme := range entries[i].Themes {
			themes[theme]++
		}
	}
	fmt.Fprintf(out, "%d puzzles\n", len(entries))
	printCounts(out, "ratings from", ratings)
	printCounts(out, "moves to find", moves)
	printCounts(out, "themes", themes)
}

func printCounts[K cmp.Ordered](out io.Writer, title string, counts map[K]int) {
	fmt.Fprint(out, title)
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(out, "  %v: %d", key, counts[key])
	}
	fmt.Fprintln(out)
}
