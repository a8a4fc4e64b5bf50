package game_test

import (
	"fmt"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

func Example() {
	g := game.New(chess.Start(chess.Standard))
	for move := range chess.SplitMoves("1. f3 e5 2. g4 Qh4") {
		if _, err := g.PlayText(move); err != nil {
			fmt.Println(err)
			return
		}
	}
	fmt.Println(g.Outcome())
	g.Undo()
	fmt.Println(g.Outcome(), g.Ply(), "of", g.Len())
	// Output:
	// {checkmate 0-1}
	// {ongoing *} 3 of 4
}

func ExampleTimekeeper() {
	clock, err := game.ParseClock("3m+2s")
	if err != nil {
		fmt.Println(err)
		return
	}
	g, now := game.New(chess.Start(chess.Standard)), time.Now()
	keeper := game.NewTimekeeper(g, clock)
	for _, text := range []string{"e4", "e5"} { // the first move starts the clock
		now = now.Add(10 * time.Second)
		keeper.Advance(now)
		move, _, _ := g.Position().ParseMove(text)
		if err := keeper.Play(move); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(keeper.Reading().Remaining)
	fmt.Println(keeper.Advance(now.Add(time.Hour)), g.Outcome())
	// Output:
	// [3m2s 2m52s]
	// true {timeout 0-1}
}
