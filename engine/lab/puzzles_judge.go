package main

import (
	"context"
	"fmt"
	"io"

	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/lab/internal/mine"
	"github.com/dchess/dchess/engine/lab/remote"
)

type judgedPuzzles struct {
	puzzleFile
	Judge string `default:"stockfish" help:"Command that starts the other engine."`
}

func (j judgedPuzzles) start(ctx context.Context, lines int) (*remote.Engine, error) {
	return remote.Start(ctx, remote.Config{Command: j.Judge, Options: []string{fmt.Sprint("MultiPV=", lines), "Hash=4"}})
}

type puzzleTest func(judge *remote.Engine, e *collection.Entry, nodes int) (doubt string, err error)

// sound puts one puzzle in so many to the judge, prints its doubts, and returns those that it has none about.
func (j judgedPuzzles) sound(ctx context.Context, out io.Writer, every, lines, nodes int, test puzzleTest) (kept []collection.Entry, err error) {
	entries, err := j.load()
	if err != nil {
		return nil, err
	}
	judge, err := j.start(ctx, lines)
	if err != nil {
		return nil, err
	}
	defer judge.Close()
	checked := 0
	for i := 0; i < len(entries); i += max(every, 1) {
		doubt, err := test(judge, &entries[i], nodes)
		if err != nil {
			return nil, err
		}
		if checked++; doubt == "" {
			kept = append(kept, entries[i])
		} else {
			fmt.Fprintln(out, doubt)
		}
	}
	fmt.Fprintf(out, "%d of %d puzzles have one answer, ours\n", len(kept), checked)
	return kept, nil
}

type siftPuzzlesCommand struct {
	judgedPuzzles
	Nodes int `default:"30000" help:"Its longest search for a second answer."`
}

func (c *siftPuzzlesCommand) Run(ctx context.Context, out io.Writer) error {
	kept, err := c.sound(ctx, out, 1, 1, c.Nodes, mine.Sift)
	if err != nil {
		return err
	}
	return c.save(ctx, kept)
}

type checkPuzzlesCommand struct {
	judgedPuzzles
	Nodes int `default:"300000" help:"Its search of each of the solver's moves."`
	Every int `default:"50" help:"Check one puzzle in so many."`
}

func (c *checkPuzzlesCommand) Run(ctx context.Context, out io.Writer) error {
	_, err := c.sound(ctx, out, c.Every, 2, c.Nodes, mine.Doubt)
	return err
}
