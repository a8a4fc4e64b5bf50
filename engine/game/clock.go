package game

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/chess"
)

// The longest time control that ParseClock takes. They keep sums far from
// overflow while leaving room for correspondence chess.
const (
	maxInitial   = 30 * 24 * time.Hour
	maxIncrement = 24 * time.Hour
)

// A Clock is a chess clock with an increment. It never reads the time itself:
// each method is told what time it is.
type Clock struct {
	Initial, Increment time.Duration
	// Remaining is each side's time, by chess.Colour, as it stood at Since.
	Remaining [2]time.Duration
	// Since is when the side to move began to think. While it is zero, as
	// before the first move, the clock is not running.
	Since time.Time
}

// ParseClock reads a time control as seconds for the game and, optionally,
// seconds gained by each move: "180+2", "600" or "10+0.1". A space may stand
// for the plus sign, because that is how one arrives in a URL.
func ParseClock(text string) (Clock, error) {
	text = strings.TrimSpace(text)
	initialText, incrementText, hasIncrement := strings.Cut(text, "+")
	if !hasIncrement {
		initialText, incrementText, hasIncrement = strings.Cut(text, " ")
	}
	if !hasIncrement {
		incrementText = "0"
	}
	initial, initialOK := parseSeconds(initialText)
	increment, incrementOK := parseSeconds(incrementText)
	switch {
	case !initialOK || !incrementOK:
		return Clock{}, refusal(fmt.Sprintf(
			"%.32q is not a time control. Give the seconds for the game and the seconds gained by each move, like 180+2.", text))
	case initial <= 0 || initial > maxInitial:
		return Clock{}, refusal("A clock must start with more than 0 seconds and at most 30 days (2592000), like 180+2.")
	case increment > maxIncrement:
		return Clock{}, refusal("A clock's increment may be at most a day (86400 seconds).")
	}
	return Clock{Initial: initial, Increment: increment, Remaining: [2]time.Duration{initial, initial}}, nil
}

// parseSeconds reads a plain decimal number, to the millisecond.
func parseSeconds(text string) (time.Duration, bool) {
	text = strings.TrimSpace(text)
	if strings.Trim(text, "0123456789.") != "" {
		return 0, false
	}
	seconds, err := strconv.ParseFloat(text, 64)
	seconds = min(seconds, 2*maxInitial.Seconds()) // still too long, but safe to convert
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, err == nil
}

// String returns the time control as ParseClock reads it.
func (c *Clock) String() string {
	return formatSeconds(c.Initial) + "+" + formatSeconds(c.Increment)
}

func formatSeconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64)
}

// Left returns the time that the side to move has at now. Zero means that its
// flag has fallen. A Since that lies ahead of now costs nothing, so servers
// whose clocks differ a little cannot hand out time.
func (c *Clock) Left(toMove chess.Colour, now time.Time) time.Duration {
	left := max(c.Remaining[toMove], 0)
	if c.Since.IsZero() || now.Before(c.Since) {
		return left
	}
	return max(left-now.Sub(c.Since), 0)
}

// Press ends the mover's turn at now: it charges the time used, adds the
// increment and starts the other side's time. If the mover's flag fell first,
// it stops the clock and reports false.
func (c *Clock) Press(mover chess.Colour, now time.Time) bool {
	c.Stop(mover, now)
	if c.Remaining[mover] == 0 {
		return false
	}
	c.Remaining[mover] += c.Increment
	c.Since = now
	return true
}

// Stop charges the side to move up to now and stops the clock.
func (c *Clock) Stop(toMove chess.Colour, now time.Time) {
	c.Remaining[toMove] = c.Left(toMove, now)
	c.Since = time.Time{}
}
