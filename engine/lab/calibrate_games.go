package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/lab/internal/calibrate"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/engine/player"
)

type gamesCommand struct {
	heldOut
	Ratings []int `default:"800,1200,1600,2000,2400" help:"Ratings to play at."`
	Count   int   `default:"100" help:"Games at each."`
	Show    int   `help:"Print this many of them as PGN."`
}

func (c *gamesCommand) Validate() error { return atLeastOne("--count", c.Count) }

func (c *gamesCommand) Run(ctx context.Context, out io.Writer) error {
	games, err := c.read()
	if err != nil {
		return err
	}
	for _, rating := range c.Ratings {
		theirs, err := calibrate.PeoplesEndings(games, rating)
		if err != nil {
			return err
		}
		var ours calibrate.Endings
		for i := range c.Count {
			g, err := calibrate.Play(ctx, chess.Standard, [2]player.Strength{player.AtElo(rating), player.AtElo(rating)}, uint32(i+1))
			if err != nil {
				return err
			}
			if ours.Add(g, g.Outcome().Status); i < c.Show {
				fmt.Fprintln(out, &pgn.Record{Game: g})
			}
		}
		fmt.Fprintf(out, "%d\n  people: %s\n  the AI: %s\n", rating, describeEndings(theirs), describeEndings(ours))
	}
	return nil
}

func describeEndings(e calibrate.Endings) string {
	text := fmt.Appendf(nil, "%d games of median length %d, decided by move %d", len(e.Lengths), calibrate.MedianMoves(e.Lengths), calibrate.MedianMoves(e.Decided))
	for _, status := range slices.Sorted(maps.Keys(e.Counts)) {
		text = fmt.Appendf(text, "; %s %.1f%%", status, 100*float64(e.Counts[status])/float64(len(e.Lengths)))
	}
	return string(text)
}

type ladderCommand struct {
	Strengths []int  `arg:"" help:"Levels or ratings, weakest first."`
	Count     int    `default:"200" help:"Games between each two."`
	Variant   string `default:"standard" help:"The rules to play by."`
}

func (c *ladderCommand) Validate() error {
	isStrength := func(n int) bool { return n >= 1 && n <= player.MaxLevel || n >= player.MinElo && n <= player.MaxElo }
	if len(c.Strengths) < 2 || slices.ContainsFunc(c.Strengths, func(n int) bool { return !isStrength(n) }) {
		return errors.New("a ladder is two or more levels from 1 to 10, or ratings from 600 to 2600")
	}
	return atLeastOne("--count", c.Count)
}

func (c *ladderCommand) Run(ctx context.Context, out io.Writer) error {
	variant, err := chess.ParseVariant(c.Variant)
	if err != nil {
		return err
	}
	strength := func(rung int) player.Strength {
		if rung <= player.MaxLevel {
			return player.AtLevel(rung)
		}
		return player.AtElo(rung)
	}
	for i, upper := range c.Strengths[1:] {
		score, err := calibrate.Match(ctx, variant, strength(upper), strength(c.Strengths[i]), c.Count)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%d scores %.1f%% against %d in %d games\n", upper, 100*score, c.Strengths[i], c.Count)
	}
	return nil
}
