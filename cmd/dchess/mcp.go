package main

import (
	"context"
	"log/slog"
	"time"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/mcp"
	"github.com/dchess/dchess/internal/service"
)

type mcpCommand struct{}

func (mcpCommand) Run() error {
	local := &service.Service{Now: time.Now, SearchTimeout: api.SearchTimeout}
	return mcp.New(local, buildVersion(), slog.Default()).ServeStdio(context.Background())
}
