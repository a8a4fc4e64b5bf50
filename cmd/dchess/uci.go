package main

import (
	"context"
	"os"

	"github.com/dchess/dchess/engine/uci"
)

type uciCommand struct{}

func (uciCommand) Run() error {
	return uci.Serve(context.Background(), os.Stdin, os.Stdout, uci.Config{Version: buildVersion()})
}
