package uci

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dchess/dchess/engine/chess"
)

// order is a go command.
type order struct {
	numbers  map[string]int
	moves    []chess.Move
	infinite bool
}

var numberWords = []string{"wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate", "perft"}

// maxPerft is far more than anyone could wait for, and keeps the stack small.
const maxPerft = 20

func readOrder(pos *chess.Position, args []string) (order, error) {
	o := order{numbers: map[string]int{}}
	listingMoves := false
	for i := 0; i < len(args); i++ {
		switch word := args[i]; {
		case word == "infinite", word == "ponder":
			o.infinite = true
		case word == "searchmoves":
			listingMoves = true
		case slices.Contains(numberWords, word):
			if i++; i == len(args) {
				return o, fmt.Errorf("go %s needs a number", word)
			}
			number, err := strconv.Atoi(args[i])
			if err != nil {
				return o, fmt.Errorf("go %s needs a whole number, not %q", word, args[i])
			}
			o.numbers[word] = number
		case listingMoves:
			m, _, err := pos.ParseMove(word)
			if err != nil {
				return o, err
			}
			o.moves = append(o.moves, m)
		default:
			return o, fmt.Errorf("go does not know %q", word)
		}
	}
	if depth, ok := o.numbers["perft"]; ok && (depth < 1 || depth > maxPerft) {
		return o, fmt.Errorf("go perft takes a depth from 1 to %d", maxPerft)
	}
	return o, nil
}

// tighten lowers a limit, where zero is none, to the order's number of that name.
func (o *order) tighten(limit *int, name string) {
	if number, ok := o.numbers[name]; ok && (*limit == 0 || number < *limit) {
		*limit = max(number, 1)
	}
}
