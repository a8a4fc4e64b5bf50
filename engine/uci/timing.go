package uci

import (
	"time"

	"github.com/dchess/dchess/engine/chess"
)

const (
	// expectedMoves is how many the time left is shared among, when not told.
	expectedMoves = 24
	// A hard move may take this many times its share, but never more than
	// maxClockPercent of the clock.
	maxStretch      = 4
	maxClockPercent = 75
	// maxMS keeps the arithmetic on durations from overflowing: about a week.
	maxMS = 600_000_000
)

// patience is the percentage of its share that a move gets, by the number of
// depths for which the best move has stayed the same.
var patience = [...]int64{150, 110, 85, 70, 60, 50}

// timing decides when to stop thinking. Its zero value never does.
type timing struct {
	share time.Duration // aimed at, and checked between depths
	limit time.Duration // never passed

	best   chess.Move
	steady int
}

func newTiming(o *order, turn chess.Colour, overheadMS int) timing {
	ms := func(n int) time.Duration { return time.Duration(min(max(n, 1), maxMS)) * time.Millisecond }
	if fixed, ok := o.numbers["movetime"]; ok {
		return timing{limit: ms(fixed)}
	}
	side := turn.String()[:1]
	clock, ok := o.numbers[side+"time"]
	if !ok {
		return timing{}
	}
	moves := expectedMoves
	o.tighten(&moves, "movestogo")
	left := ms(max(clock, 0) - overheadMS)
	share := left/time.Duration(moves) + ms(o.numbers[side+"inc"])*3/4
	return timing{share: share, limit: min(share*maxStretch, left*maxClockPercent/100)}
}

// allowsAnotherDepth takes the best move of the depth just finished.
func (t *timing) allowsAnotherDepth(best chess.Move, spent time.Duration) bool {
	if t.steady++; best != t.best {
		t.best, t.steady = best, 0
	}
	return t.share == 0 || int64(spent) < int64(t.share)*patience[min(t.steady, len(patience)-1)]/100
}
