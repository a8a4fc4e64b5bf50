package api

import (
	"context"
	"time"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/api/internal/problem"
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// clock is a game's clock, if it has one, and the moment that the answer describes.
type clock struct {
	game.Clock
	timed bool
	now   time.Time
}

// timeLeft names the parameter that holds each side's time.
var timeLeft = [...]params.Name{chess.White: params.WhiteMS, chess.Black: params.BlackMS}

// readClock sets the clock as the request left it. A side with no time at all
// has lost already, which is how a flag survives in a link.
func (x *exchange) readClock() error {
	p, m := &x.params, &x.match
	if !p.Has(params.Clock) {
		if p.Has(params.WhiteMS) || p.Has(params.BlackMS) || p.Has(params.ClockAt) {
			p.Warn("Ignored white_ms, black_ms and clock_at, as there is no clock. Add one, such as clock=180+2.")
		}
		return nil
	}
	set, err := game.ParseClock(p.Text(params.Clock))
	if err != nil {
		return problem.InvalidRequest.New("clock", "%s", err)
	}
	m.clock = clock{Clock: set, timed: true}
	if p.Has(params.ClockAt) {
		m.clock.Since = time.UnixMilli(p.Int64(params.ClockAt))
	}
	for _, side := range [...]chess.Colour{m.turn(), m.turn().Other()} {
		if p.Has(timeLeft[side]) {
			m.clock.Remaining[side] = time.Duration(p.Int64(timeLeft[side])) * time.Millisecond
		}
		if m.clock.Remaining[side] == 0 {
			_ = m.Flag(side) // an earlier ending stands
		}
	}
	return nil
}

// moment is the time to the millisecond, which is all that a link can hold.
func (x *exchange) moment() time.Time { return time.UnixMilli(x.Now().UnixMilli()) }

// thinker is the side whose clock runs between requests. That is never the AI,
// which thinks only inside one.
func (m *match) thinker() chess.Colour {
	if m.level > 0 {
		return m.colour
	}
	return m.turn()
}

// runClock brings the clock up to the present. It reports false if a flag fell on the way.
func (x *exchange) runClock() bool {
	m := &x.match
	c := &m.clock
	if !c.timed {
		return true
	}
	x.momentary, c.now = true, x.moment()
	outOfTime := c.Left(m.thinker(), c.now) == 0
	switch outcome := m.Outcome(); {
	case outcome.Over():
		// A finished game keeps its result, however late its link is opened.
		if !outOfTime && (outcome.Status == game.Resigned || outcome.Status == game.AgreedDraw) {
			c.Stop(m.thinker(), c.now)
		}
		c.Since = time.Time{}
	case outOfTime && (!m.aiToMove() || m.undone()):
		c.Stop(m.thinker(), c.now)
		return m.Flag(m.thinker()) != nil
	}
	return true
}

// pressClock ends the turn of a side that has moved in time.
func (m *match) pressClock(mover chess.Colour) {
	if c := &m.clock; c.timed {
		c.Press(mover, c.now)
		c.Remaining[mover] = min(c.Remaining[mover], maxTimeLeft)
		if m.Outcome().Over() {
			c.Since = time.Time{}
		}
	}
}

// maxTimeLeft is the most that white_ms and black_ms can carry.
const maxTimeLeft = 1e12 * time.Millisecond

// aiThinks starts the AI's clock and limits its search to a share of the time
// left. finish stops it again. The wait for a free core is not charged, nor
// is the last millisecond: no delay of ours loses it the game.
func (x *exchange) aiThinks(ctx context.Context) (limited context.Context, finish func()) {
	c := &x.match.clock
	if !c.timed {
		return ctx, func() {}
	}
	const movesToPlanFor = 30
	left, began := c.Remaining[x.match.turn()], x.moment()
	limited, cancel := context.WithTimeout(ctx, min(left/movesToPlanFor+c.Increment/2, left/4))
	return limited, func() {
		cancel()
		c.now = x.moment()
		c.Since = c.now.Add(-min(c.now.Sub(began), left-time.Millisecond))
	}
}

// clockNow returns the clock with the thinking so far charged.
func (m *match) clockNow() game.Clock {
	c := m.clock.Clock
	if !c.Since.IsZero() && m.clock.now.After(c.Since) {
		c.Remaining[m.thinker()], c.Since = c.Left(m.thinker(), m.clock.now), m.clock.now
	}
	return c
}
