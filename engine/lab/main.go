// Lab is the engine's workshop: it makes training data, trains the network
// and plays matches between UCI programs. See docs/training.md.
package main

import (
	"context"
	"io"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"
)

type commands struct {
	Data  dataCommand  `cmd:"" help:"Make training data with a stronger engine as the teacher."`
	Train trainCommand `cmd:"" help:"Train the evaluation network."`
	Match matchCommand `cmd:"" help:"Play two UCI engines against each other."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	parsed := kong.Parse(&commands{},
		kong.Name("lab"), kong.Description("The DChess engine's workshop."),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	parsed.FatalIfErrorf(parsed.Run())
}
