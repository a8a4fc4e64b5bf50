package search_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

func ExampleRun() {
	pos, err := chess.ParseFEN("4r2k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", chess.Standard)
	if err != nil {
		log.Fatal(err)
	}
	best := search.Run(context.Background(), &pos, nil, search.Limits{Nodes: 100_000}).Lines[0]
	if moves, ok := best.Score.Mate(); ok {
		fmt.Println("mate in", moves)
	}
	for _, m := range best.Moves {
		fmt.Println(pos.SAN(m))
		pos.Play(m)
	}
	// Output:
	// mate in 2
	// Qg8+
	// Rxg8
	// Nf7#
}
