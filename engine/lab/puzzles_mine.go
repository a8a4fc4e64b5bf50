package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/dchess/dchess/engine/lab/internal/mine"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

type minePuzzlesCommand struct {
	judgedPuzzles
	Games   string `arg:"" help:"A table of games, perhaps gzipped, best with Lichess's evaluations."`
	Skip    int    `help:"Start after so many games, to go on from where a run was stopped."`
	PerBand int    `default:"1300" help:"The most puzzles in each 100 rating points."`
	Nodes   int    `default:"20000" help:"The other engine's search of a move that a short one leaves in doubt."`
}

func (c *minePuzzlesCommand) Run(ctx context.Context, out io.Writer) error {
	entries, err := c.load()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	judge, err := c.start(ctx, 2)
	if err != nil {
		return err
	}
	defer judge.Close()
	miner, games, saved := mine.Miner{Quota: mine.NewQuota(entries, c.PerBand), Nodes: c.Nodes, Judge: judge}, 0, time.Now()
	save := func() error {
		saved = time.Now()
		fmt.Fprintf(out, "%d games; %d positions screened, %d judged, %d solved; ", games, miner.Seen, miner.Screened, miner.Solved)
		describePuzzles(out, miner.Entries)
		return c.save(ctx, miner.Entries)
	}
	err = people.ReadFile(c.Games, func(text io.Reader) error {
		rows := bufio.NewScanner(text)
		for ; rows.Scan() && ctx.Err() == nil; games++ {
			if games < c.Skip {
				continue
			}
			g, err := mine.ParseGame(rows.Text())
			if err == nil {
				err = miner.Mine(ctx, &g)
			}
			if err == nil && time.Since(saved) >= progressInterval {
				err = save()
			}
			if err != nil && ctx.Err() == nil { // an interrupt ends the judge too
				return fmt.Errorf("game %d: %w", games+1, err)
			}
		}
		return rows.Err()
	})
	return cmp.Or(err, save())
}
