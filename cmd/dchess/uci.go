package main

import (
	"context"
	"io"
	"os"

	"github.com/dchess/dchess/engine/uci"
)

type uciCommand struct{}

func (uciCommand) Run() error {
	open := func(name string) (io.ReadCloser, error) { return os.Open(name) }
	return uci.Serve(context.Background(), os.Stdin, os.Stdout, uci.Config{Version: buildVersion(), Open: open})
}
