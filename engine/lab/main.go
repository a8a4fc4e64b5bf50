// Lab makes all that the engine embeds, and plays
// matches between UCI programs. See docs/contributing/training.md.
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

type commandLine struct {
	Data      dataCommand      `cmd:"" help:"Make training data with a stronger engine as the teacher."`
	Train     trainCommand     `cmd:"" help:"Train the evaluation network."`
	Match     matchCommand     `cmd:"" help:"Play two UCI engines against each other."`
	Tune      tuneCommand      `cmd:"" help:"Improve the search's numbers by playing matches."`
	Human     humanCommand     `cmd:"" help:"Train the network that plays as people do."`
	Calibrate calibrateCommand `cmd:"" help:"Compare the AI with people."`
	Puzzles   puzzlesCommand   `cmd:"" help:"Mine, rate and check the collection of puzzles."`
	Tables    tablesCommand    `cmd:"" help:"Make the endgame tables."`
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
	parsed, err := kong.Must(&commandLine{},
		kong.Name("lab"), kong.Description("Train, test and tune the DChess engine."),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.BindTo(out, (*io.Writer)(nil)),
	).Parse(args)
	if err != nil {
		return fmt.Errorf("%w; see --help", err)
	}
	return parsed.Run()
}
