package game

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
	// longestPlanned keeps the sums from overflowing.
	longestPlanned = 7 * 24 * time.Hour
)

// stabilityPercent is the percentage of its share that a move gets, by the number of
// depths for which the best move has stayed the same.
var stabilityPercent = [...]int64{150, 110, 85, 70, 60, 50}

// A Plan says how long a computer thinks about one move. Its zero value never stops it.
type Plan struct {
	// Limit is the time that thinking must never pass, or 0 for none.
	Limit time.Duration

	optimum   time.Duration // its share of the clock: aimed at, and checked between depths
	best      chess.Move
	stability int
}

// NewPlan shares out the time left. movesToGo is the number of moves until
// more time is added, or 0 if none will be.
func NewPlan(left, increment time.Duration, movesToGo int) Plan {
	moves := expectedMoves
	if movesToGo > 0 {
		moves = min(moves, movesToGo)
	}
	left = min(max(left, time.Millisecond), longestPlanned)
	share := left/time.Duration(moves) + min(max(increment, 0), longestPlanned)*3/4
	return Plan{optimum: share, Limit: min(share*maxStretch, left*maxClockPercent/100)}
}

// AllowsAnotherDepth takes the best move of the depth just finished, and the
// time spent so far. The longer a move stays best, the sooner it says no.
func (p *Plan) AllowsAnotherDepth(best chess.Move, spent time.Duration) bool {
	if p.stability++; best != p.best {
		p.best, p.stability = best, 0
	}
	return p.optimum == 0 || int64(spent) < int64(p.optimum)*stabilityPercent[min(p.stability, len(stabilityPercent)-1)]/100
}
