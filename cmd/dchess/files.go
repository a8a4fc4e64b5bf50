package main

import (
	"fmt"
	"log/slog"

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

func (f fileFlags) openTables(logger *slog.Logger) (tables *tablebase.Tables, err error) {
	if f.Syzygy != "" {
		tables, err = tablebase.Open(f.Syzygy, func(err error) { logger.Warn("an ending will be unknown", "error", err) })
	}
	if err != nil {
		return nil, fmt.Errorf("--syzygy: %w", err)
	}
	return tables, nil
}

func (f fileFlags) openGames() (index *explorer.Index, err error) {
	if f.Games != "" {
		index, err = explorer.Open(f.Games)
	}
	if err != nil {
		return nil, fmt.Errorf("--games: %w", err)
	}
	return index, nil
}

func (f fileFlags) openPuzzles() (puzzles *puzzle.Collection, err error) {
	if f.Puzzles != "" {
		puzzles, err = puzzle.Open(f.Puzzles)
	}
	if err != nil {
		return nil, fmt.Errorf("--puzzles: %w", err)
	}
	return puzzles, nil
}
