package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/lab/internal/train"
)

type trainCommand struct {
	Network string   `arg:"" help:"Network to write. Training is saved beside it as NETWORK.checkpoint, and continued from there."`
	Files   []string `arg:"" type:"existingfile" help:"Files of samples."`
	Width   int      `default:"256" help:"Neurons for each side, a multiple of 64."`
	Buckets int      `default:"1" help:"King buckets: 1, 2, 4 or 8."`
	From    string   `type:"existingfile" placeholder:"NETWORK" help:"Network to start from. It may be narrower, and have other buckets."`
	Steps   int      `default:"30000" help:"Batches to learn."`
	Batch   int      `default:"16384" help:"Positions in a batch."`
	Rate    float64  `default:"0.003" help:"Learning rate at the start."`
	Decay   float64  `default:"0.06" help:"Weight decay."`
	Threads int      `default:"1" help:"Cores to use."`
}

func (c *trainCommand) Validate() error {
	if c.Steps < 1 || c.Batch < 1 || c.Rate <= 0 || c.Threads < 1 {
		return errors.New("--steps, --batch, --rate and --threads must be above zero")
	}
	return nil
}

func (c *trainCommand) Run(ctx context.Context, out io.Writer) error {
	shape, err := train.NewShape(c.Width, c.Buckets)
	if err != nil {
		return err
	}
	var from *nnue.Network
	if c.From != "" {
		if from, err = openNetwork(c.From); err != nil {
			return err
		}
	}
	data, err := train.Open(c.Files)
	if err != nil {
		return err
	}
	defer data.Close()
	fmt.Fprintf(out, "training on %d positions\n", data.Len())
	began := time.Now()
	network, err := train.Run(ctx, data, train.Config{
		Shape: shape, From: from, Threads: c.Threads,
		Steps: c.Steps, Batch: c.Batch, Rate: c.Rate, Decay: c.Decay, Checkpoint: c.Network + ".checkpoint",
		Progress: func(p train.Progress) {
			fmt.Fprintf(out, "step %d of %d, %s, held-out loss %.5f", p.Steps, c.Steps, time.Since(began).Round(time.Second), p.HeldOutLoss)
			if p.TrainingLoss > 0 {
				fmt.Fprintf(out, ", training loss %.5f", p.TrainingLoss)
			}
			fmt.Fprintln(out)
		},
	})
	if err != nil {
		return err
	}
	file, err := network.Encode()
	if err != nil {
		return err
	}
	return os.WriteFile(c.Network, file, 0o600)
}

func openNetwork(path string) (*nnue.Network, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	network, err := nnue.Open(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return network, nil
}
