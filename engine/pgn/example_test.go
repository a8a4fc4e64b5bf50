package pgn_test

import (
	"fmt"

	"github.com/dchess/dchess/engine/pgn"
)

func Example() {
	record, _, err := pgn.Reader{}.Read("1.e4 e5 (c5 {the Sicilian}) 2.nf3! 1-0")
	if err != nil {
		fmt.Println(err)
		return
	}
	record.SetTag("White", "Sam")
	fmt.Print(record)
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "Sam"]
	// [Black "?"]
	// [Result "1-0"]
	//
	// 1. e4 e5 (1... c5 { the Sicilian }) 2. Nf3 $1 1-0
}

func ExampleError() {
	_, _, err := pgn.Reader{}.Read("1. e4 e5\n2. Ke3")
	fmt.Println(err)
	// Output: PGN line 2, move 2. Ke3: The king on e1 cannot move to e3: a king moves only one square at a time.
}
