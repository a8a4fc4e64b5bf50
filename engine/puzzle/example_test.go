package puzzle_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/puzzle"
)

func ExamplePose() {
	pos, _ := chess.ParseFEN("2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", chess.Standard)
	solution, _, _ := puzzle.ParseSolution(&pos, "Re8+ Rxe8 Rxe8#")
	p, _, err := puzzle.Pose(context.Background(), &pos, solution, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Message)

	for _, text := range []string{"Re8", "Rxe8"} {
		move, _, _ := p.Position.ParseMove(text)
		attempt := p.Try(context.Background(), move, 0)
		fmt.Println(attempt.Message)
		p = attempt.Next
	}
	// Output:
	// White to play and mate in 2.
	// Re8+ is right. Black answers Rxe8. What now?
	// Rxe8# is checkmate. Solved!
}
