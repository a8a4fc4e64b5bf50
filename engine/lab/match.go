package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/lab/internal/match"
)

type matchCommand struct {
	First  string `arg:"" help:"Command of the engine to rate, such as 'dchess uci'."`
	Second string `arg:"" help:"Command of its opponent."`

	FirstOption  []string `placeholder:"NAME=VALUE" help:"UCI option of the first engine."`
	SecondOption []string `placeholder:"NAME=VALUE" help:"UCI option of the second."`
	Limit        string   `default:"nodes 5000" help:"What follows go: 'nodes N', 'movetime MS' or 'depth N'."`
	SecondLimit  string   `help:"Another limit for the second engine."`

	Games      int       `default:"200" help:"Games to play at most, two from each opening."`
	Parallel   int       `default:"1" help:"Games at once."`
	Variant    string    `default:"standard" help:"The rules to play by, such as chess960."`
	Openings   string    `type:"existingfile" help:"File with a FEN or a list of moves on each line. Without it, openings are random."`
	Seed       uint64    `default:"1" help:"Chooses the openings."`
	Adjudicate bool      `default:"true" negatable:"" help:"End a game when both engines agree on its result."`
	SPRT       []float64 `name:"sprt" placeholder:"LOW,HIGH" help:"Stop when it is clear which of two Elo differences is nearer the truth."`
}

func (c *matchCommand) Validate() error {
	switch {
	case c.Games < 2 || c.Parallel < 1:
		return errors.New("--games must be at least 2 and --parallel at least 1")
	case len(c.SPRT) != 0 && (len(c.SPRT) != 2 || c.SPRT[0] >= c.SPRT[1]):
		return errors.New("--sprt takes two Elo differences, the lower first, such as 0,10")
	}
	return nil
}

func (c *matchCommand) Run(ctx context.Context, out io.Writer) error {
	variant, err := chess.ParseVariant(c.Variant)
	if err != nil {
		return err
	}
	openings, err := c.openings(variant)
	if err != nil {
		return err
	}
	reported := time.Now()
	results, err := match.Run(ctx, match.Config{
		Players: [2]match.Player{
			{Command: c.First, Options: c.FirstOption, Limit: c.Limit},
			{Command: c.Second, Options: c.SecondOption, Limit: cmp.Or(c.SecondLimit, c.Limit)},
		},
		Variant: variant, Openings: openings, Pairs: c.Games / 2, Parallel: c.Parallel, Seed: c.Seed, Adjudicate: c.Adjudicate,
		Progress: func(t match.Results) bool {
			standing, decided := c.describe(t)
			if time.Since(reported) >= progressInterval {
				reported = time.Now()
				fmt.Fprintln(out, standing)
			}
			return !decided
		},
	})
	if results.Games() > 0 {
		standing, _ := c.describe(results)
		fmt.Fprintln(out, "final:", standing)
	}
	return err
}

func (c *matchCommand) openings(variant chess.Variant) (match.Openings, error) {
	if c.Openings == "" {
		return match.Random(variant), nil
	}
	text, err := os.ReadFile(c.Openings)
	if err != nil {
		return nil, err
	}
	return match.Listed(string(text), variant)
}

// describe words the standing, and reports whether it decides the sequential test.
func (c *matchCommand) describe(t match.Results) (standing string, decided bool) {
	if len(c.SPRT) == 0 {
		return t.String(), false
	}
	ratio := match.SPRT{Low: c.SPRT[0], High: c.SPRT[1]}.Ratio(t)
	standing = fmt.Sprintf("%s, LLR %.2f of ±%.2f", t, ratio, match.Bound)
	switch {
	case ratio >= match.Bound:
		return standing + ": passed", true
	case ratio <= -match.Bound:
		return standing + ": failed", true
	}
	return standing, false
}
