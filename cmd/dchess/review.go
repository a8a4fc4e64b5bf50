package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/review"
	"github.com/dchess/dchess/internal/report"
	"github.com/dchess/dchess/internal/service"
)

type reviewCommand struct {
	File      string `arg:"" type:"existingfile" help:"The games, or - for standard input."`
	Player    string `placeholder:"NAME" help:"Review only this player's games, and report on them."`
	Format    string `enum:"text,json,pgn" default:"text" help:"What to print: text, json or pgn."`
	Effort    string `enum:"quick,normal,deep" default:"normal" help:"How hard to look: quick, normal or deep."`
	PublicURL string `env:"DCHESS_PUBLIC_URL" default:"http://localhost:8080" placeholder:"URL" help:"The server that links to puzzles lead to."`
}

func (c *reviewCommand) Run() error {
	games, err := c.read()
	if err != nil {
		return err
	}
	// The first interrupt keeps what has been done.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	req := report.Request{PGN: string(games), Player: c.Player}
	req.Effort, _ = review.ParseEffort(c.Effort)
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		req.Progress = progressBar(os.Stderr)
	}
	local := &service.Service{PublicURL: strings.TrimRight(c.PublicURL, "/"), SearchTimeout: time.Hour}
	r, err := report.Make(ctx, local, req)
	if err != nil {
		return err
	}
	reviewed := complain(os.Stderr, r)
	if reviewed == 0 {
		return errors.New("no game was reviewed")
	}
	if err := c.print(os.Stdout, r); err != nil || ctx.Err() == nil {
		return err
	}
	return fmt.Errorf("stopped after %d of %d games", reviewed, len(r.Games))
}

func (c *reviewCommand) read() ([]byte, error) {
	if c.File == "-" {
		return io.ReadAll(os.Stdin)
	}
	return os.ReadFile(c.File)
}

// complain says what was wrong with the games, and counts those that were reviewed.
func complain(w io.Writer, r *report.Report) (reviewed int) {
	for _, g := range r.Games {
		for _, warning := range g.Warnings {
			fmt.Fprintf(w, "Game %d: %s\n", g.Game, warning)
		}
		if g.Error != nil {
			fmt.Fprintf(w, "Game %d was left out. %s\n", g.Game, g.Error.Detail)
		} else if g.Review != nil {
			reviewed++
		}
	}
	return reviewed
}

func (c *reviewCommand) print(w io.Writer, r *report.Report) (err error) {
	switch c.Format {
	case "json":
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(r)
	case "pgn":
		_, err = w.Write(r.AppendPGN(nil))
	default:
		_, err = io.WriteString(w, r.Text())
	}
	return err
}

// progressBar redraws one line of a terminal, and clears it at the end.
func progressBar(w io.Writer) func(done, total int) {
	const width = 30
	began := time.Now()
	return func(done, total int) {
		filled, left := width*done/total, time.Since(began)/time.Duration(done)*time.Duration(total-done)
		line := fmt.Sprintf("[%s%s] %d of %d games, %s to go", strings.Repeat("#", filled), strings.Repeat(".", width-filled), done, total, left.Round(time.Second))
		if done == total {
			line = ""
		}
		fmt.Fprintf(w, "\r%-79s\r", line)
	}
}
