package game

import (
	"time"

	"github.com/dchess/dchess/engine/chess"
)

const (
	// leastTime is what a side is left with when a loss on time would not be its own doing.
	leastTime = time.Millisecond
	// mostTime, about thirty years, is as far as increments can raise a clock.
	mostTime = 1e12 * time.Millisecond
)

// A Timekeeper runs a Clock over a Game: it knows whose time is running, when
// a flag falls and what taking moves back does. Like the Clock, it is told the time.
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
	last := g.lastTurn()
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
	if thinker := k.thinker(); !c.Since.IsZero() && k.now.After(c.Since) {
		c.Remaining[thinker], c.Since = c.Left(thinker, k.now), k.now
	}
	return c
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
	case k.clock.Left(thinker, now) == 0:
		k.Stop()
		k.flag(thinker)
		return true
	}
	return false
}

// Stop charges the thinking so far and stops the clock, as when a player resigns.
func (k *Timekeeper) Stop() {
	if k.awaitsComputer() {
		k.clock.Since = time.Time{}
	}
	k.clock.Stop(k.thinker(), k.now)
}

// Thought charges the computer for thinking that ended at now. Its last
// millisecond is spared, so that no delay in running it loses it the game.
func (k *Timekeeper) Thought(began, now time.Time) {
	side := k.game.Position().Turn()
	k.now, k.clock.Since = now, time.Time{}
	k.clock.Remaining[side] = max(k.clock.Remaining[side]-max(now.Sub(began), 0), leastTime)
}

// Play makes a move and presses the clock. The move takes the place of any that
// were undone, and their increments are given back.
func (k *Timekeeper) Play(m chess.Move) error {
	g, c := k.game, &k.clock
	if err := g.admit(m); err != nil {
		return err
	}
	mover, undone := g.Position().Turn(), g.Len()-g.Ply()
	if c.Since.IsZero() && c.Remaining == [2]time.Duration{c.Initial, c.Initial} {
		undone = 0 // they were played before the clock was started
	}
	k.Stop()
	// One sum for each side, or a player short of time would gain by replaying a move.
	k.addIncrements(mover, 1-(undone+1)/2)
	k.addIncrements(mover.Other(), -undone/2)

	g.Truncate()
	err := g.Play(m)
	if !g.Outcome().Over() {
		c.Since = k.now
	}
	return err
}

func (k *Timekeeper) addIncrements(side chess.Colour, count int) {
	left := &k.clock.Remaining[side]
	*left = min(max(*left+time.Duration(count)*k.clock.Increment, leastTime), mostTime)
}

// thinker is the side whose time is running: the one to move at the end of the
// game, whichever ply is shown. A computer's opponent stands in for it.
func (k *Timekeeper) thinker() chess.Colour {
	side := k.game.lastTurn()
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

// lastTurn is the side to move once every undone move has been redone.
func (g *Game) lastTurn() chess.Colour {
	return g.start.Turn() ^ chess.Colour(g.Len()%2)
}
