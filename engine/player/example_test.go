package player_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
)

func ExampleAtLevel() {
	g := game.New(chess.Start(chess.Standard))
	for move := range chess.SplitMoves("f3 e5 g4") {
		if _, err := g.PlayText(move); err != nil {
			log.Fatal(err)
		}
	}
	const level, seed = 5, 0
	choice := player.AtLevel(level).Choose(context.Background(), player.TurnIn(g, seed))
	fmt.Println(g.Position().SAN(choice.Move))
	// Output: Qh4#
}

func ExampleStrength_Choose() {
	g := game.New(chess.Start(chess.Standard))
	if _, err := g.PlayText("e4"); err != nil {
		log.Fatal(err)
	}
	const seed = 0 // none, so its first move is its likeliest
	choice := player.AtElo(1200).Choose(context.Background(), player.TurnIn(g, seed))
	fmt.Println(g.Position().SAN(choice.Move))
	// Output: e5
}

func ExampleChances() {
	g := game.New(chess.Start(chess.Standard))
	for _, chance := range player.Chances(context.Background(), player.TurnIn(g, 0), 1500).Moves[:2] {
		fmt.Println(g.Position().SAN(chance.Move), chance.Share > 0.5)
	}
	// Output:
	// e4 true
	// d4 false
}
