package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/imitate"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

type humanCommand struct {
	Network string   `arg:"" help:"Network to write."`
	Files   []string `arg:"" type:"existingfile" help:"Rated games, as PGN or a table, perhaps gzipped. Every fifth is held out, and those of the first file judge the result."`
	Work    string   `required:"" help:"Folder for the checkpoint and a cache. The same command continues from there."`
	Refresh bool     `help:"Start from the network that is built in. One epoch at a low rate then suits it to a changed engine."`
	Epochs  int      `default:"6" help:"Times to go through the games."`
	Rate    float64  `default:"0.003" help:"Learning rate at the start."`
	Decay   float64  `default:"0.05" help:"Weight decay."`
}

// evaluatedGames is enough of the tuning part to tell two networks a tenth of a point apart.
const evaluatedGames = 2000

func (c *humanCommand) Run(ctx context.Context, out io.Writer) error {
	if c.Epochs < 1 || c.Rate <= 0 {
		return errors.New("--epochs and --rate must be above zero")
	}
	var games []people.Game
	for _, path := range c.Files {
		more, err := people.Read(path, people.Training)
		if err != nil {
			return err
		}
		games = append(games, more...)
	}
	tuning, err := people.Read(c.Files[0], people.Tuning)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "training on %d games\n", len(games))
	var from policy.Network
	if c.Refresh {
		from = policy.Embedded()
	}
	file, err := imitate.Run(ctx, games, imitate.Config{
		Work: c.Work, From: from, Epochs: c.Epochs, Rate: c.Rate, Decay: c.Decay,
		Progress: func(p imitate.Progress) { fmt.Fprintf(out, "chunk %d of %d: %s\n", p.Chunks, p.Of, p.Score) },
	})
	if err != nil {
		return err
	}
	network, err := policy.Open(string(file))
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "in the tuning part:", imitate.Evaluate(network, tuning[:min(len(tuning), evaluatedGames)]))
	return os.WriteFile(c.Network, file, 0o600)
}
