// Lab is the engine's workshop: it makes training data, trains the network
// and plays matches between UCI programs. See docs/training.md.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
	Data  dataCommand  `cmd:"" help:"Make training data with a stronger engine as the teacher."`
	Train trainCommand `cmd:"" help:"Train the evaluation network."`
	Match matchCommand `cmd:"" help:"Play two UCI engines against each other."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "lab:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	parsed, err := kong.Must(&commands{},
		kong.Name("lab"), kong.Description("The DChess engine's workshop."),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.BindTo(out, (*io.Writer)(nil)),
	).Parse(args)
	if err != nil {
		return fmt.Errorf("%w; see --help", err)
	}
	return parsed.Run()
}
