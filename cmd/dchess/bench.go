package main

import (
	"context"
	"fmt"
	"time"

	"github.com/dchess/dchess/internal/signature"
)

type benchCommand struct {
	Depth int `default:"14" help:"Depth to search each position to."`
}

func (c benchCommand) Run() error {
	if c.Depth < 1 {
		return fmt.Errorf("--depth must be at least 1, not %d", c.Depth)
	}
	began := time.Now()
	nodes, err := signature.Nodes(context.Background(), c.Depth)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("Nodes searched: %d\nNodes/second: %.0f\n", nodes, float64(nodes)/time.Since(began).Seconds())
	return err
}
