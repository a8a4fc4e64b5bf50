package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/lab/internal/mine"
)

func init() { register[puzzlesCommand]("puzzles", "Mine, rate and check the collection of puzzles.") }

type puzzlesCommand struct {
	Mine  minePuzzlesCommand  `cmd:"" help:"Add puzzles from games that the human-like AI plays against itself."`
	Sift  siftPuzzlesCommand  `cmd:"" help:"Drop the puzzles in which another engine does not see one clear answer."`
	Rate  ratePuzzlesCommand  `cmd:"" help:"Rate and theme every puzzle afresh."`
	Check checkPuzzlesCommand `cmd:"" help:"Ask another engine whether each puzzle has one answer."`
}

type puzzleFile struct {
	File string `default:"engine/puzzle/puzzles.bin" help:"The collection."`
}

func (f puzzleFile) load() ([]collection.Entry, error) {
	file, err := os.ReadFile(f.File)
	if err != nil {
		return nil, err
	}
	c, err := collection.Open(string(file))
	entries := make([]collection.Entry, c.Len())
	for i := 0; i < len(entries) && err == nil; i++ {
		entries[i], err = c.At(i)
	}
	return entries, err
}

// save replaces the file whole, so that a crash loses nothing. A hash orders
// the puzzles at random, and the same way every time.
func (f puzzleFile) save(entries []collection.Entry) error {
	slices.SortFunc(entries, func(a, b collection.Entry) int { return cmp.Compare(a.Position.Hash(), b.Position.Hash()) })
	file, err := collection.Pack(entries)
	if err != nil {
		return err
	}
	if err := os.WriteFile(f.File+".new", file, 0o600); err != nil {
		return err
	}
	return os.Rename(f.File+".new", f.File)
}

func describePuzzles(out io.Writer, entries []collection.Entry) {
	const band = 200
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

type minePuzzlesCommand struct {
	puzzleFile
	Puzzles int    `default:"4000" help:"Stop when the file holds this many. One that exists is continued."`
	Nodes   int    `default:"16000" help:"The search that each of the solver's moves must pass."`
	Seed    uint64 `default:"1" help:"Chooses the games."`
}

func (c *minePuzzlesCommand) Run(ctx context.Context, out io.Writer) error {
	entries, err := c.load()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	miner := mine.Miner{Entries: entries, Target: c.Puzzles, ProofNodes: c.Nodes}
	// The count is part of the seed, so a continued file does not repeat its games.
	random, saved := rand.New(rand.NewPCG(c.Seed, uint64(len(entries)))), time.Now()
	for games := 1; len(miner.Entries) < c.Puzzles && ctx.Err() == nil; games++ {
		if miner.Play(ctx, random); time.Since(saved) < progressInterval {
			continue
		}
		saved = time.Now()
		fmt.Fprintf(out, "%d of %d puzzles; %d games, %d positions, %d sketched, %d put to the proof\n",
			len(miner.Entries), c.Puzzles, games, miner.Glanced, miner.Sketched, miner.Proved)
		if err := c.save(miner.Entries); err != nil {
			return err
		}
	}
	describePuzzles(out, miner.Entries)
	return c.save(miner.Entries)
}
