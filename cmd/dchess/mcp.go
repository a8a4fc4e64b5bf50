package main

import (
	"context"
	"log/slog"
	"os"
	"time"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/mcp"
	"github.com/dchess/dchess/internal/service"
	"github.com/dchess/dchess/internal/token"
)

type mcpCommand struct {
	secretFlag
	fileFlags
}

func (c *mcpCommand) Run() error {
	tuneCollector()
	config := api.Config{Logger: slog.Default()}
	if err := c.open(&config); err != nil {
		return err
	}
	keys, err := token.NewKeys(c.Secret)
	if err != nil {
		return err
	}
	local := &service.Service{Keys: keys, Now: time.Now, SearchTimeout: api.SearchTimeout, Explorer: config.Explorer, Puzzles: config.Puzzles, Tables: config.Tables}
	return mcp.New(local, buildVersion(), config.Logger).ServeStdio(context.Background(), os.Stdin, os.Stdout)
}
