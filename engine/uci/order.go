package uci

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// order is a go command.
type order struct {
	numbers          map[string]int
	moves            []chess.Move
	infinite, ponder bool
}

var numberWords = []string{"wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate", "perft"}

// readOrder reads what it can, as the protocol asks, and returns the faults in the rest.
func readOrder(pos *chess.Position, args []string) (o order, faults []error) {
	o.numbers = map[string]int{}
	listingMoves := false
	for i := 0; i < len(args); i++ {
		switch word := args[i]; {
		case word == "infinite":
			o.infinite = true
		case word == "ponder":
			o.ponder = true
		case word == "searchmoves":
			listingMoves = true
		case slices.Contains(numberWords, word):
			text := ""
			if i+1 < len(args) && !slices.Contains(numberWords, args[i+1]) {
				i++
				text = args[i]
			}
			number, err := strconv.Atoi(text)
			if err != nil {
				// Left out, a limit would make the search endless, and the other program wait for ever.
				number, faults = 1, append(faults, fmt.Errorf("go %s needs a whole number, not %q; taking 1", word, text))
			}
			o.numbers[word] = number
		case listingMoves:
			if m, _, err := pos.ParseMove(word); err != nil {
				faults = append(faults, err)
			} else {
				o.moves = append(o.moves, m)
			}
		default:
			faults = append(faults, fmt.Errorf("go does not know %q", word))
		}
	}
	return o, faults
}

// tighten lowers a limit, where zero is none, to the order's number of that name.
func (o *order) tighten(limit *int, name string) {
	if number, ok := o.numbers[name]; ok && (*limit == 0 || number < *limit) {
		*limit = max(number, 1)
	}
}

// plan reads the order's times.
func (o *order) plan(turn chess.Colour, overheadMS int) game.Plan {
	const maxMS = 1 << 30 // keeps a duration from overflowing
	ms := func(n int) time.Duration { return time.Duration(min(max(n, 0), maxMS)) * time.Millisecond }
	if fixed, ok := o.numbers["movetime"]; ok {
		return game.Plan{Limit: ms(max(fixed, 1))}
	}
	side := turn.String()[:1]
	clock, ok := o.numbers[side+"time"]
	if !ok {
		return game.Plan{}
	}
	return game.NewPlan(ms(clock)-ms(overheadMS), ms(o.numbers[side+"inc"]), o.numbers["movestogo"])
}
