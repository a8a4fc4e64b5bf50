package main

import (
	"fmt"
	"log/slog"

	"github.com/dchess/dchess/engine/tablebase"
)

// fileFlags name the files that serve and mcp may read beside what is built in.
type fileFlags struct {
	Syzygy string `env:"DCHESS_SYZYGY" placeholder:"DIR" help:"Folders of Syzygy tables, separated as in PATH, for endings with up to seven men."`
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
