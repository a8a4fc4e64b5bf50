package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/lab/internal/checkpoint"
	"github.com/dchess/dchess/engine/lab/internal/match"
	"github.com/dchess/dchess/engine/lab/internal/tune"
)

type tuneCommand struct {
	File  string   `arg:"" help:"File of the progress. One that exists is continued. The engine is built beside it, as FILE.exe."`
	Names []string `arg:"" optional:"" help:"Numbers in engine/search/tuning.go. By default, all that are 10 or more."`

	Root         string `default:"." type:"existingdir" help:"The checkout."`
	Rounds       int    `default:"5000" help:"Matches to play in all."`
	Games        int    `default:"8" help:"Games in each."`
	Perturbation int    `default:"15" help:"Percent by which a new run varies each number. Few games need more."`
	Limit        string `default:"nodes 10000" help:"What follows go."`
	Parallel     int    `default:"1" help:"Games at once."`
	Write        bool   `help:"Put the result into tuning.go."`
}

// leastTuned leaves out the depths, for which a step of 1 is no small change.
const leastTuned = 10

func (c *tuneCommand) Validate() error {
	if c.Rounds < 0 || c.Games < 2 || c.Parallel < 1 || c.Perturbation < 1 {
		return errors.New("--rounds must be at least 0, --games 2, and --parallel and --perturbation 1")
	}
	return nil
}

func (c *tuneCommand) Run(ctx context.Context, out io.Writer) error {
	sourcePath := filepath.Join(c.Root, tune.SourcePath)
	text, err := os.ReadFile(sourcePath)
	if err != nil {
		return fmt.Errorf("%w; run this in a checkout, or give --root", err)
	}
	source := tune.Source(text)
	tuner, err := c.tuner(source.Numbers())
	if err != nil {
		return err
	}
	program, err := filepath.Abs(c.File + ".exe")
	if err != nil {
		return err
	}
	if err := source.Build(ctx, c.Root, program); err != nil {
		return err
	}
	if err := c.play(ctx, tuner, program, out); err != nil {
		return err
	}
	fmt.Fprintln(out, "final:", program, tune.Arguments(tuner.Numbers()))
	if !c.Write {
		return nil
	}
	if text, err = source.With(tuner.Numbers()); err != nil {
		return err
	}
	return os.WriteFile(sourcePath, text, 0o600)
}

// tuner continues the file, or else starts on the numbers named.
func (c *tuneCommand) tuner(all []tune.Number) (*tune.Tuner, error) {
	saved := new(tune.Tuner)
	if err := checkpoint.Load(c.File, saved); err != nil || saved.Round > 0 {
		return saved, err
	}
	for _, name := range c.Names {
		if !slices.ContainsFunc(all, func(n tune.Number) bool { return n.Name == name }) {
			return nil, fmt.Errorf("%s has no number %s", tune.SourcePath, name)
		}
	}
	return tune.New(slices.DeleteFunc(all, func(n tune.Number) bool {
		return !slices.Contains(c.Names, n.Name) && (len(c.Names) > 0 || n.Value < leastTuned)
	}), float64(c.Perturbation)/100), nil
}

func (c *tuneCommand) play(ctx context.Context, tuner *tune.Tuner, program string, out io.Writer) error {
	player := func(numbers []tune.Number) match.Player {
		return match.Player{Command: program + " " + tune.Arguments(numbers), Limit: c.Limit}
	}
	round := func(first, second []tune.Number) (int, error) {
		results, err := match.Run(ctx, match.Config{
			Players: [2]match.Player{player(first), player(second)}, Openings: match.Random(chess.Standard),
			Pairs: c.Games / 2, Parallel: c.Parallel, Seed: uint64(tuner.Round), Adjudicate: true,
			Progress: func(match.Results) bool { return true },
		})
		return results.Wins - results.Losses, err
	}
	for reported := time.Now(); tuner.Round < c.Rounds; {
		if err := tuner.Step(c.Rounds, round); err != nil {
			return err
		}
		if err := checkpoint.Save(c.File, tuner); err != nil {
			return err
		}
		if time.Since(reported) >= progressInterval {
			reported = time.Now()
			fmt.Fprintf(out, "round %d of %d: %s\n", tuner.Round, c.Rounds, tune.Arguments(tuner.Numbers()))
		}
	}
	return nil
}
