package uci

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// goCommand holds the arguments of go.
type goCommand struct {
	numbers          map[string]int
	moves            []chess.Move
	infinite, ponder bool
}

var numberWords = []string{"wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate", "perft"}

// parseGo reads what it can, as the protocol asks, and returns the faults in the rest.
func parseGo(pos *chess.Position, args []string) (g goCommand, errs []error) {
	g.numbers = map[string]int{}
	listingMoves := false
	for i := 0; i < len(args); i++ {
		switch word := args[i]; {
		case word == "infinite":
			g.infinite = true
		case word == "ponder":
			g.ponder = true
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
				number, errs = 1, append(errs, fmt.Errorf("go %s needs a whole number, not %q; taking 1", word, text))
			}
			g.numbers[word] = number
		case listingMoves:
			if m, _, err := pos.ParseMove(word); err != nil {
				errs = append(errs, err)
			} else {
				g.moves = append(g.moves, m)
			}
		default:
			errs = append(errs, fmt.Errorf("go does not know %q", word))
		}
	}
	return g, errs
}

// tighten lowers a limit, where zero is none, to the command's number of that name.
func (g *goCommand) tighten(limit *int, name string) {
	if number, ok := g.numbers[name]; ok && (*limit == 0 || number < *limit) {
		*limit = max(number, 1)
	}
}

// plan reads the command's times. Given both a clock and movetime, it obeys whichever ends first.
func (g *goCommand) plan(turn chess.Colour, overheadMS int) (plan game.Plan) {
	const maxMS = 1 << 30 // keeps a duration from overflowing
	ms := func(n int) time.Duration { return time.Duration(min(max(n, 0), maxMS)) * time.Millisecond }
	side := turn.String()[:1]
	clock, ok := g.numbers[side+"time"]
	if !ok {
		// With only the other side's clock it would never stop, so it takes that one for its own.
		clock, ok = g.numbers[turn.Other().String()[:1]+"time"]
	}
	if ok {
		plan = game.NewPlan(ms(clock)-ms(overheadMS), ms(g.numbers[side+"inc"]), g.numbers["movestogo"])
	}
	if fixed, ok := g.numbers["movetime"]; ok && (plan.Limit == 0 || ms(fixed) < plan.Limit) {
		plan.Limit = ms(max(fixed, 1))
	}
	return plan
}
