package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/game"
)

type indexGamesCommand struct {
	indexFiles
	Plies    int    `default:"50" help:"How many half-moves of each game to count."`
	MinGames int    `default:"1" help:"Leave out the positions that fewer games went through. 2 makes a far smaller file."`
	Player   string `placeholder:"NAME" help:"Keep only this player's games."`
}

func (c *indexGamesCommand) Validate() error {
	switch {
	case c.Plies < 1 || c.Plies > game.MaxPlies:
		return fmt.Errorf("--plies must be from 1 to %d", game.MaxPlies)
	case c.MinGames < 1:
		return errors.New("--min-games must be at least 1")
	}
	return nil
}

func (c *indexGamesCommand) Run() error {
	// The counts wait beside the index, since the usual temporary folder is often in memory.
	options := explorer.Options{Plies: c.Plies, MinGames: c.MinGames, Player: c.Player, TempDir: filepath.Dir(c.Out)}
	x := &gameIndexer{Builder: explorer.NewBuilder(options), player: c.Player}
	defer x.Close()
	if err := c.build("games", func(context.Context) indexer { return x }); err != nil {
		return err
	}
	fmt.Printf("Games: %d. Damaged: %d. Left out %s: %d. Serve them with: dchess --games %s\n", x.Games(), x.damaged, x.whyLeftOut(), x.leftOut, c.Out)
	return nil
}

// gameIndexer counts the games that do not go in, and says what is wrong with the first few.
type gameIndexer struct {
	*explorer.Builder
	player           string
	damaged, leftOut int64
}

func (x *gameIndexer) Add(name string, text io.Reader) error {
	const shown = 10
	before := x.Games()
	leftOut, err := x.AddPGN(text, func(err error) {
		if x.damaged++; x.damaged <= shown {
			fmt.Fprintf(os.Stderr, "Skipped a game of %s. %s\n", name, err)
		}
	})
	if x.leftOut += leftOut; err == nil && leftOut == 0 && x.Games() == before {
		return errors.New("it holds no game that can be read")
	}
	return err
}

func (x *gameIndexer) WriteTo(out io.Writer) (int64, error) {
	if x.Games() == 0 {
		return 0, fmt.Errorf("there is nothing to count: all %d games were left out %s", x.leftOut, x.whyLeftOut())
	}
	return x.Builder.WriteTo(out)
}

func (x *gameIndexer) whyLeftOut() string {
	if x.player != "" {
		return fmt.Sprintf("as unfinished, variants, or without a player named %q", x.player)
	}
	return "as unfinished or variants"
}
