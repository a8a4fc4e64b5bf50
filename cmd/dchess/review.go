package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/tablebase"
	"github.com/dchess/dchess/internal/report"
	"github.com/dchess/dchess/internal/service"
)

type reviewCommand struct {
	File      string `arg:"" type:"existingfile" help:"The games, or - for standard input."`
	Player    string `placeholder:"NAME" help:"Review only this player's games, and report on them."`
	Format    string `enum:"text,json,pgn" default:"text" help:"What to print: text, json or pgn."`
	Effort    string `enum:"quick,normal,deep" default:"normal" help:"How hard to look: quick, normal or deep."`
	Syzygy    string `env:"DCHESS_SYZYGY" placeholder:"DIR" help:"Folders of Syzygy tables, separated as in PATH."`
	PublicURL string `env:"DCHESS_PUBLIC_URL" default:"http://localhost:8080" placeholder:"URL" help:"The server that links to puzzles lead to."`
}

func (c *reviewCommand) Run() error {
	games, err := c.open()
	if err != nil {
		return err
	}
	defer games.Close()
	// The file is read twice, which a pipe does not allow.
	if info, err := games.Stat(); err != nil || !info.Mode().IsRegular() {
		pipe := games
		if games, err = os.CreateTemp("", "dchess-*.pgn"); err != nil {
			return err
		}
		defer os.Remove(games.Name())
		defer games.Close()
		if _, err := io.Copy(games, pipe); err != nil {
			return err
		}
	}
	// The first interrupt keeps what has been done.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop)
	local := &service.Service{PublicURL: strings.TrimRight(c.PublicURL, "/"), SearchTimeout: time.Hour}
	if c.Syzygy != "" {
		if local.Tables, err = tablebase.Open(c.Syzygy, func(err error) { fmt.Fprintln(os.Stderr, "An ending will be unknown:", err) }); err != nil {
			return fmt.Errorf("--syzygy: %w", err)
		}
	}
	bar := newProgress("games")
	return report.Write(ctx, local, report.Request{
		PGN: games, Player: c.Player, Effort: c.Effort, Format: c.Format, Out: bar.above(os.Stdout), Log: bar.above(os.Stderr), Progress: bar.show,
	})
}

func (c *reviewCommand) open() (*os.File, error) {
	if c.File == "-" {
		return os.Stdin, nil
	}
	return os.Open(c.File)
}

// above returns a writer that clears the bar before it writes, as they may share a terminal.
func (p *progress) above(w io.Writer) io.Writer { return clearingWriter{w, p} }

type clearingWriter struct {
	io.Writer
	bar *progress
}

func (w clearingWriter) Write(text []byte) (int, error) {
	if !w.bar.drawn.IsZero() {
		w.bar.say("")
		w.bar.drawn = time.Time{}
	}
	return w.Writer.Write(text)
}
