package main

import (
	"context"
	"fmt"
	"time"

	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/internal/signature"
)

type benchCommand struct {
	Depth   int `default:"14" help:"Depth to search each position to."`
	Threads int `default:"1" help:"Threads that search together. With more than one, the count of nodes varies."`
}

func (c benchCommand) Run() error {
	if c.Depth < 1 {
		return fmt.Errorf("--depth must be at least 1, not %d", c.Depth)
	}
	if c.Threads < 1 || c.Threads > search.MaxThreads {
		return fmt.Errorf("--threads must be from 1 to %d, not %d", search.MaxThreads, c.Threads)
	}
	began := time.Now()
	nodes, err := signature.Nodes(context.Background(), search.Limits{Depth: c.Depth, Threads: c.Threads})
	if err != nil {
		return err
	}
	_, err = fmt.Printf("Nodes searched: %d\nNodes/second: %.0f\n", nodes, float64(nodes)/time.Since(began).Seconds())
	return err
}
