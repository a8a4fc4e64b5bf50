package main

import (
	"fmt"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/puzzle"
	"github.com/dchess/dchess/engine/tablebase"
)

// fileFlags name the files that serve and mcp may read beside what is built in.
type fileFlags struct {
	Games   string `env:"DCHESS_GAMES" placeholder:"FILE" help:"A file from dchess index games, for the explorer and the openings of the AI."`
	Puzzles string `env:"DCHESS_PUZZLES" placeholder:"FILE" help:"A file from dchess index puzzles, to serve in place of the built-in puzzles."`
	Syzygy  string `env:"DCHESS_SYZYGY" placeholder:"DIR" help:"Folders of Syzygy tables, separated as in PATH, for endings with up to seven men."`
}

// open puts the files that are named into config.
func (f fileFlags) open(config *api.Config) (err error) {
	if f.Games != "" {
		if config.Explorer, err = explorer.Open(f.Games); err != nil {
			return fmt.Errorf("--games: %w", err)
		}
	}
	if f.Puzzles != "" {
		if config.Puzzles, err = puzzle.Open(f.Puzzles); err != nil {
			return fmt.Errorf("--puzzles: %w", err)
		}
	}
	if f.Syzygy != "" {
		logger := config.Logger
		if config.Tables, err = tablebase.Open(f.Syzygy, func(err error) { logger.Warn("an ending will be unknown", "error", err) }); err != nil {
			return fmt.Errorf("--syzygy: %w", err)
		}
	}
	return nil
}
