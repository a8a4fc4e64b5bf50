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

// commands is filled as the program starts: each command's file registers it.
var commands []func() kong.Option

// register adds a command. C is a struct of kong's flags, with a Run method
// that may take a [context.Context] and an [io.Writer].
func register[C any](name, help string) {
	commands = append(commands, func() kong.Option { return kong.DynamicCommand(name, help, "", new(C)) })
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
	options := []kong.Option{
		kong.Name("lab"), kong.Description("Train, test and tune the DChess engine."),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.BindTo(out, (*io.Writer)(nil)),
	}
	for _, command := range commands {
		options = append(options, command())
	}
	parsed, err := kong.Must(&struct{}{}, options...).Parse(args)
	if err != nil {
		return fmt.Errorf("%w; see --help", err)
	}
	return parsed.Run()
}
