package player_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
)

func ExampleChoose() {
	g := game.New(chess.Start(chess.Standard))
	for move := range chess.SplitMoves("f3 e5 g4") {
		if _, err := g.PlayText(move); err != nil {
			log.Fatal(err)
		}
	}
	const level, seed = 5, 0
	choice := player.Choose(context.Background(), g.Position(), g.Hashes(), level, seed)
	fmt.Println(g.Position().SAN(choice.Move))
	// Output: Qh4#
}
