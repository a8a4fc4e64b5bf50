package game

import (
	"cmp"
	"time"

	"github.com/dchess/dchess/engine/chess"
)

// A Clock is a time control, with the time that each side has left under it.
// [ParseClock] makes one, and a [Timekeeper] runs it.
type Clock struct {
	// Stage is the first of the time control's stages, and Later the rest. They go
	// by the move number of the position, and the last of them repeats.
	Stage
	Later []Stage
	// Remaining is each side's time, by chess.Colour, as it stood at Since.
	Remaining [2]time.Duration
	// Since is when the side to move began to think. While it is zero, as
	// before the first move, the clock is not running.
	Since time.Time
}

// startingTimes gives a clock of increments alone the first of them in advance.
func (c *Clock) startingTimes() [2]time.Duration {
	each := cmp.Or(c.Initial, c.Increment)
	return [2]time.Duration{each, each}
}

// stageAt returns the stage that holds a move, and its moves from that one to
// the end of the stage, or 0 if it has no end.
func (c *Clock) stageAt(moveNumber int) (stage Stage, movesToGo int) {
	stage = c.Stage
	for _, next := range c.Later {
		if moveNumber <= stage.Moves {
			break
		}
		stage, moveNumber = next, moveNumber-stage.Moves
	}
	if stage.Moves == 0 {
		return stage, 0
	}
	return stage, stage.Moves - (moveNumber-1)%stage.Moves
}

// Gain returns the time that a side earns by making a move: the increment and,
// if the move ends a stage, the time for the next.
func (c *Clock) Gain(moveNumber int) time.Duration {
	stage, movesToGo := c.stageAt(moveNumber)
	if movesToGo != 1 {
		return stage.Increment
	}
	next, _ := c.stageAt(moveNumber + 1)
	return stage.Increment + next.Initial
}

// chargeUntil takes the time since Since, less the delay, from the side that is
// thinking. Since moves on by as much, so the delay is not given twice. A Since
// that lies ahead of now costs nothing, as servers' clocks may differ a little.
func (c *Clock) chargeUntil(now time.Time, thinker chess.Colour, delay time.Duration) {
	if until := now.Add(-delay); !c.Since.IsZero() && until.After(c.Since) {
		c.Remaining[thinker], c.Since = max(c.Remaining[thinker]-until.Sub(c.Since), 0), until
	}
}
