package review_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/review"
)

func ExampleGame() {
	g := game.New(chess.Start(chess.Standard))
	for move := range chess.SplitMoves("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#") {
		if _, err := g.PlayText(move); err != nil {
			log.Fatal(err)
		}
	}
	for _, m := range review.Game(context.Background(), g.Start(), g.Moves()).Moves {
		if m.Judgement == review.Blunder {
			fmt.Println(m.Comment)
		}
	}
	// Output: Nf6 allows mate in one with Qxf7#.
}
