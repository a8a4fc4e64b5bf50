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

type mcpCommand struct{}

func (mcpCommand) Run() error {
	limitMemory()
	local := &service.Service{Now: time.Now, SearchTimeout: api.SearchTimeout}
	return mcp.New(local, buildVersion(), slog.Default()).ServeStdio(context.Background(), os.Stdin, os.Stdout)
}
