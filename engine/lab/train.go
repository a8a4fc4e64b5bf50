package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/dchess/dchess/engine/lab/internal/train"
)

func init() { register[trainCommand]("train", "Train the evaluation network.") }

type trainCommand struct {
	Network string   `arg:"" help:"Network to write. Training is saved beside it as NETWORK.checkpoint, and continued from there."`
	Files   []string `arg:"" type:"existingfile" help:"Files of samples."`
	Steps   int      `default:"60000" help:"Batches to learn."`
	Batch   int      `default:"8192" help:"Positions in a batch."`
	Rate    float64  `default:"0.006" help:"Learning rate at the start."`
	Decay   float64  `default:"0.06" help:"Weight decay."`
}

func (c *trainCommand) Run(ctx context.Context, out io.Writer) error {
	if c.Steps < 1 || c.Batch < 1 || c.Rate <= 0 {
		return errors.New("--steps, --batch and --rate must be above zero")
	}
	data, err := train.Load(c.Files)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "training on %d positions\n", data.Len())
	began := time.Now()
	network, err := train.Run(ctx, data, train.Config{
		Steps: c.Steps, Batch: c.Batch, Rate: c.Rate, Decay: c.Decay, Checkpoint: c.Network + ".checkpoint",
		Progress: func(p train.Progress) {
			fmt.Fprintf(out, "step %d of %d, loss %.5f, held out %.5f, %s\n",
				p.Steps, c.Steps, p.TrainingLoss, p.HeldOutLoss, time.Since(began).Round(time.Second))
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
