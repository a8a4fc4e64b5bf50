package review

import (
	"regexp"
	"slices"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// A Timing is what a game's clock comments say of one move.
type Timing struct {
	// Spent is the time taken over the move, and Left that on the mover's clock after it. Either may be [Unknown].
	Spent, Left time.Duration
	// TimeTrouble says that the mover had under a tenth of the game's time left. Hasty says
	// that they had more, and took no more than a two-hundredth of it.
	TimeTrouble, Hasty bool
}

// Unknown is a time that the comments do not give.
const Unknown time.Duration = -1

var (
	clockCommand   = regexp.MustCompile(`\[%clk\s+(?:(\d{1,4}):)?(\d{1,3}):(\d\d?(?:\.\d+)?)\s*\]`)
	elapsedCommand = regexp.MustCompile(`\[%emt\s+(?:(\d{1,4}):)?(\d{1,3}):(\d\d?(?:\.\d+)?)\s*\]`)
)

func timeIn(comment string, command *regexp.Regexp) time.Duration {
	parts := command.FindStringSubmatch(comment)
	if parts == nil {
		return Unknown
	}
	// The pattern lets through only what parses.
	t, _ := time.ParseDuration("0" + parts[1] + "h" + parts[2] + "m" + parts[3] + "s")
	return t
}

// Timings reads the [%clk] and [%emt] comments on the moves that led to a game's current position.
// timeControl is the value of its TimeControl tag, if it has one.
func Timings(g *game.Game, timeControl string) []Timing {
	timings := make([]Timing, 0, g.Ply())
	for node := g.Current(); node != g.Root(); node = node.Parent() {
		timings = append(timings, Timing{Spent: timeIn(node.Comment(), elapsedCommand), Left: timeIn(node.Comment(), clockCommand)})
	}
	slices.Reverse(timings)
	for first := range min(len(timings), 2) {
		var own []*Timing
		for ply := first; ply < len(timings); ply += 2 {
			own = append(own, &timings[ply])
		}
		number := g.Start().MoveNumber()
		if g.Start().Turn() == chess.Black {
			number += first
		}
		timeMoves(own, timeControl, number)
	}
	return timings
}

// timeMoves fills in one side's timings, the first of which is of a move with that number.
func timeMoves(moves []*Timing, timeControl string, number int) {
	const expectedMoves = 40
	clock, err := game.ParseClock(timeControl)
	if clock.Moves == 1 { // so long for each move: nothing is saved up, and sites differ on what the comments mean
		return
	}
	start, gain, known := clock.Remaining[chess.White], clock.Gain, true
	// Lichess lets a player give up half the time and all the increment.
	if halved := 2*moves[0].Left == start; err != nil || halved {
		start, gain = moves[0].Left, func(int) time.Duration { return 0 }
		// A clock that rises has an increment, and nothing says how large.
		known = slices.IsSortedFunc(slices.DeleteFunc(slices.Clone(moves), func(t *Timing) bool { return t.Left == Unknown }),
			func(a, b *Timing) int { return int((b.Left - a.Left).Milliseconds()) })
	}
	whole, before := start+expectedMoves*gain(1), start
	if number > 1 || err != nil {
		before = Unknown
	}
	for i, t := range moves {
		spent := before + gain(number+i) - t.Left
		switch {
		case t.Spent != Unknown || !known || before == Unknown || t.Left == Unknown:
		case i == 0 && t.Left == start: // where clocks start only after the first move
			t.Spent = 0
		case spent > -time.Second: // which allows for rounding, but not for time that was given
			t.Spent = max(spent, 0)
		}
		t.TimeTrouble = before != Unknown && before < whole/10
		t.Hasty = !t.TimeTrouble && t.Spent != Unknown && t.Spent <= whole/200 && whole > 0
		before = t.Left
	}
}
