package game

import (
	"time"

	"github.com/dchess/dchess/engine/chess"
)

const (
	// minRemaining is what a side is left with when a loss on time would not be its own doing.
	minRemaining = time.Millisecond
	// maxRemaining, about thirty years, is as far as increments can raise a clock.
	maxRemaining = 1e12 * time.Millisecond
)

// A Timekeeper runs a Clock over a Game: it knows whose time is running, when
// a flag falls and what taking moves back does. It never reads the time, but is told it.
type Timekeeper struct {
	// Computer marks a side that thinks only when it is asked to. It pays for
	// what is reported to Thought, and for no other time.
	Computer [2]bool

	clock Clock
	game  *Game
	now   time.Time
}

// NewTimekeeper takes up a game with its clock as it was last left. A side with
// no time at all has lost already, which is how a stored game keeps a fallen flag.
func NewTimekeeper(g *Game, clock Clock) *Timekeeper {
	k := &Timekeeper{clock: clock, game: g}
	last, _ := g.turnAt(g.Len())
	for _, side := range [...]chess.Colour{last, last.Other()} {
		if clock.Remaining[side] == 0 {
			k.flag(side)
		}
	}
	return k
}

// Clock returns the clock as it was when last pressed or stopped.
func (k *Timekeeper) Clock() Clock { return k.clock }

// Reading returns the clock with the thinking so far charged.
func (k *Timekeeper) Reading() Clock {
	c := k.clock
	c.chargeUntil(k.now, k.thinker(), k.Stage().Delay)
	return c
}

// Stage returns the stage of the time control that holds the game's next move.
func (k *Timekeeper) Stage() Stage {
	_, moveNumber := k.game.turnAt(k.game.Len())
	stage, _ := k.clock.stageAt(moveNumber)
	return stage
}

// DelayLeft returns how long the side to move may still think for nothing.
func (k *Timekeeper) DelayLeft() time.Duration {
	delay := k.Stage().Delay
	if k.clock.Since.IsZero() {
		return delay
	}
	return delay - min(max(k.now.Sub(k.clock.Since), 0), delay)
}

// Plan shares out the time of the side to move, for a computer.
func (k *Timekeeper) Plan() Plan {
	p := k.game.Position()
	stage, movesToGo := k.clock.stageAt(p.MoveNumber())
	return NewPlan(k.clock.Remaining[p.Turn()]+stage.Delay, stage.Increment+stage.Delay, movesToGo)
}

// Advance moves on to now, and reports whether a flag fell on the way, which
// ends the game. Call it before anything else happens to the game at that time.
// A finished game keeps its result, however late it is.
func (k *Timekeeper) Advance(now time.Time) (flagFell bool) {
	k.now = now
	switch thinker := k.thinker(); {
	case k.game.Outcome().Over():
		k.clock.Since = time.Time{}
	case k.awaitsComputer():
		// Nobody is thinking until it is asked to.
	case k.Reading().Remaining[thinker] == 0:
		k.Stop()
		k.flag(thinker)
		return true
	}
	return false
}

// Stop charges the thinking so far and stops the clock, as when a player resigns.
func (k *Timekeeper) Stop() {
	if !k.awaitsComputer() {
		k.clock = k.Reading()
	}
	k.clock.Since = time.Time{}
}

// Thought charges the computer for thinking that ended at now. Its last
// millisecond is spared, so that no delay in running it loses it the game.
func (k *Timekeeper) Thought(began, now time.Time) {
	side := k.game.Position().Turn()
	k.now, k.clock.Since = now, began
	k.clock.chargeUntil(now, side, k.Stage().Delay)
	k.clock.Remaining[side], k.clock.Since = max(k.clock.Remaining[side], minRemaining), time.Time{}
}

// Play makes a move and presses the clock. The move takes the place of any that
// were undone, and the time that they earned is given back.
func (k *Timekeeper) Play(m chess.Move) error {
	g, c := k.game, &k.clock
	if err := g.admit(m); err != nil {
		return err
	}
	// Moves from before the clock was started earned nothing.
	started := !c.Since.IsZero() || c.Remaining != c.startingTimes()
	k.Stop()
	for ply, end := g.Ply(), g.Len(); started && ply < end; ply++ {
		side, moveNumber := g.turnAt(ply)
		if stage, _ := c.stageAt(moveNumber); stage.Moves != 1 {
			c.Remaining[side] -= c.Gain(moveNumber)
		}
	}
	mover, moveNumber := g.turnAt(g.Ply())
	if stage, _ := c.stageAt(moveNumber); stage.Moves == 1 {
		c.Remaining[mover] = 0
	}
	c.Remaining[mover] += c.Gain(moveNumber)
	// Only the sum is bounded, or a player short of time would gain by replaying a move.
	for side, left := range c.Remaining {
		c.Remaining[side] = min(max(left, minRemaining), maxRemaining)
	}

	g.Truncate()
	err := g.Play(m)
	if !g.Outcome().Over() {
		c.Since = k.now
	}
	return err
}

// thinker is the side whose time is running: the one to move at the end of the
// game, whichever ply is shown. A computer's opponent stands in for it.
func (k *Timekeeper) thinker() chess.Colour {
	side, _ := k.game.turnAt(k.game.Len())
	if k.Computer[side] {
		return side.Other()
	}
	return side
}

func (k *Timekeeper) awaitsComputer() bool {
	return k.game.current.next == nil && k.Computer[k.game.Position().Turn()]
}

// flag ends the game at the ply shown, with the result that the flag earns at
// the end of the game: looking back must not turn a draw into a loss.
func (k *Timekeeper) flag(loser chess.Colour) {
	g := k.game
	shown := g.current
	if g.Outcome().Over() {
		return
	}
	g.Seek(g.Len())
	err := g.Flag(loser)
	g.GoTo(shown)
	if err == nil {
		g.endedAt = shown
	} else {
		_ = g.Flag(loser) // only the undone moves had ended the game
	}
}

// turnAt returns whose move it is after so many half-moves, and its number.
func (g *Game) turnAt(ply int) (side chess.Colour, moveNumber int) {
	ply += int(g.start.Turn())
	return chess.Colour(ply % 2), g.start.MoveNumber() + ply/2
}
