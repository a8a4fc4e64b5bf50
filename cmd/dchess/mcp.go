package main

import (
	"context"
	"log/slog"
	"os"
	"time"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/mcp"
	"github.com/dchess/dchess/internal/service"
)

type mcpCommand struct{ fileFlags }

func (c *mcpCommand) Run() error {
	tuneCollector()
	tables, err := c.openTables(slog.Default())
	if err != nil {
		return err
	}
	local := &service.Service{Now: time.Now, SearchTimeout: api.SearchTimeout, Tables: tables}
	if local.Explorer, err = c.openGames(); err != nil {
		return err
	}
	if local.Puzzles, err = c.openPuzzles(); err != nil {
		return err
	}
	return mcp.New(local, buildVersion(), slog.Default()).ServeStdio(context.Background(), os.Stdin, os.Stdout)
}
