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

func ExampleClock() {
	clock, err := game.ParseClock("180+2")
	if err != nil {
		fmt.Println(err)
		return
	}
	now := time.Now()
	clock.Press(chess.White, now) // the first move starts the clock
	clock.Press(chess.Black, now.Add(10*time.Second))
	fmt.Println(clock.Remaining, clock.Left(chess.White, now.Add(time.Minute)))
	// Output: [3m2s 2m52s] 2m12s
}
