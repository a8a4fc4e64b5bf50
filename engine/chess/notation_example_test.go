package chess_test

import (
	"errors"
	"fmt"

	"github.com/dchess/dchess/engine/chess"
)

func ExamplePosition_ParseMove() {
	pos := chess.Start(chess.Standard)
	for _, text := range []string{"1. e4", "E7-E5", "♘f3"} {
		m, _, err := pos.ParseMove(text)
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(pos.SAN(m), pos.UCI(m))
		pos.Play(m)
	}
	fmt.Println(pos.FEN())
	// Output:
	// e4 e2e4
	// e5 e7e5
	// Nf3 g1f3
	// rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2
}

func ExampleIllegalMoveError() {
	pos := chess.Start(chess.Standard)
	_, _, err := pos.ParseMove("Bc4")
	if illegal, ok := errors.AsType[*chess.IllegalMoveError](err); ok {
		fmt.Println(illegal)
		fmt.Println(illegal.Reason, illegal.Suggestions)
	}
	// Output:
	// The bishop on f1 cannot move to c4: your pawn on e2 is in the way, and only a knight can jump.
	// path_blocked [e4 e3]
}

func ExamplePositionReader_FEN() {
	pos, warnings, err := chess.PositionReader{}.FEN("4k3/8/8/8/8/8/8/4K2R w KQ")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(pos.FEN())
	fmt.Println(warnings[0])
	// Output:
	// 4k3/8/8/8/8/8/8/4K2R w K - 0 1
	// White's right to castle queenside was dropped: there is no white rook on a1.
}

func ExampleSANWriter() {
	pos, err := chess.ParseFEN("7k/8/8/8/8/8/P7/K7 w - - 0 1", chess.Standard)
	if err != nil {
		fmt.Println(err)
		return
	}
	var text []byte
	w := pos.SANWriter()
	for _, m := range pos.LegalMoves(nil) {
		text = append(w.Append(text, m), ' ')
	}
	fmt.Printf("%s\n", text)
	// Output: a3 a4 Kb1 Kb2
}
