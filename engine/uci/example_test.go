package uci_test

import (
	"context"
	"log"
	"os"
	"strings"

	"github.com/dchess/dchess/engine/uci"
)

func ExampleServe() {
	commands := strings.NewReader("position fen k7/8/8/8/8/8/8/7K w - - 0 1\ngo perft 2\n")
	if err := uci.Serve(context.Background(), commands, os.Stdout, uci.Config{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// h1g1: 3
	// h1g2: 3
	// h1h2: 3
	//
	// Nodes searched: 9
}
