package game

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/plaintext"
)

const day = 24 * time.Hour

// The limits of a time control keep sums far from overflow, and leave room for
// correspondence chess.
const (
	maxInitial    = 30 * day
	maxIncrement  = day
	maxDelay      = 10 * time.Minute
	maxStages     = 4
	maxStageMoves = MaxPlies / 2
)

// A Stage is one period of a time control.
type Stage struct {
	// Moves is how many each side must make in it, or 0 for the rest of the game.
	// Time that is left over is kept, unless the stage is of a single move.
	Moves int
	// Initial is added as the stage begins, and Increment after each move in it.
	Initial, Increment time.Duration
	// Delay passes on each move before the mover's time starts to run.
	Delay time.Duration
}

// ParseClock reads a time control. It takes the forms of PGN's TimeControl tag,
// in which numbers are seconds ("600", "180+2", "40/5400+30:1800+30"), and also
// units ("5m+3s", "1h30m"), a delay ("5md5") and days for each move ("3days").
// A space may stand for the plus sign, because that is how one arrives in a URL.
func ParseClock(text string) (Clock, error) {
	var c Clock
	for i, rest, more := 0, strings.ToLower(text), true; more; i++ {
		var field string
		field, rest, more = strings.Cut(rest, ":")
		stage, ok := parseStage(field)
		// Only the last stage can be for the rest of the game, so "5:00" is no time control.
		if !ok || more && stage.Moves == 0 {
			return Clock{}, plaintext.Error(fmt.Sprintf("%.32q is not a time control. Write it like 5m+3s (with an increment), "+
				"5md5 (with a delay), 3days (for each move) or 40/90m+30:30m+30 (in stages).", text))
		}
		if err := stage.check(i); err != nil {
			return Clock{}, err
		}
		if i == 0 {
			c.Stage = stage
		} else {
			c.Later = append(c.Later, stage)
		}
	}
	c.Remaining = c.startingTimes()
	return c, nil
}

func (s Stage) check(index int) error {
	switch {
	case index == maxStages:
		return plaintext.Error(fmt.Sprintf("A time control may have at most %d stages.", maxStages))
	case s.Initial+s.Increment == 0 || s.Initial > maxInitial:
		return plaintext.Error("A clock must start with more than 0 seconds and at most 30 days, like 5m+3s, or have an increment, like 0+1.")
	case s.Increment > maxIncrement:
		return plaintext.Error("A clock's increment may be at most a day.")
	case s.Delay > maxDelay:
		return plaintext.Error("A clock's delay, after the d in 5md5, may be at most 10 minutes. For days, write 3days.")
	}
	return nil
}

// parseStage reads [moves "/"] time ["+" increment | "d" delay].
func parseStage(text string) (s Stage, ok bool) {
	if moves, rest, counted := strings.Cut(text, "/"); counted {
		n, err := strconv.ParseUint(strings.TrimSpace(moves), 10, 16)
		if err != nil || n == 0 || n > maxStageMoves {
			return s, false
		}
		s.Moves, text = int(n), rest
	}
	var unit time.Duration
	if s.Initial, unit, text = cutDuration(text); unit == 0 {
		return s, false
	}
	extra := &s.Increment
	switch rest := strings.TrimSpace(text); {
	case rest == "":
		if unit == day && s.Moves == 0 {
			s.Moves = 1
		}
		return s, true
	case rest[0] == 'd':
		extra, text = &s.Delay, rest[1:]
	case rest[0] == '+':
		text = rest[1:]
	case text[0] != ' ':
		return s, false
	}
	*extra, unit, text = cutDuration(text)
	return s, unit != 0 && strings.TrimSpace(text) == ""
}

// cutDuration reads the likes of "90", "1.5 h" and "1h30m", to the millisecond,
// from the start of text. unit is the first one in it, or 0 if it is no duration.
func cutDuration(text string) (total, unit time.Duration, rest string) {
	for rest = strings.TrimSpace(text); ; {
		afterNumber := strings.TrimLeft(rest, "0123456789.")
		if afterNumber == rest {
			return total, unit, rest
		}
		number, err := strconv.ParseFloat(rest[:len(rest)-len(afterNumber)], 64)
		size, afterUnit := cutUnit(afterNumber)
		// In "5m3" the 3 could be seconds or an increment.
		if err != nil || unit != 0 && (size == 0 || size >= unit) {
			return 0, 0, text
		}
		size = max(size, time.Second)
		milliseconds := min(number*float64(size.Milliseconds()), 2*float64(maxInitial.Milliseconds())) // still too long, but safe to add
		total, unit, rest = min(total+time.Duration(math.Round(milliseconds))*time.Millisecond, 2*maxInitial), max(unit, size), afterUnit
	}
}

var units = map[string]time.Duration{
	"s": time.Second, "sec": time.Second, "secs": time.Second, "second": time.Second, "seconds": time.Second,
	"m": time.Minute, "min": time.Minute, "mins": time.Minute, "minute": time.Minute, "minutes": time.Minute,
	"h": time.Hour, "hr": time.Hour, "hrs": time.Hour, "hour": time.Hour, "hours": time.Hour,
	"d": day, "day": day, "days": day,
}

// cutUnit gives 0 if text does not start with a unit. A "d" right before a number is no unit but a delay.
func cutUnit(text string) (unit time.Duration, rest string) {
	word := strings.TrimLeft(text, " ")
	rest = strings.TrimLeft(word, "abcdefghijklmnopqrstuvwxyz")
	word = word[:len(word)-len(rest)]
	if rest != "" && rest[0] >= '0' && rest[0] <= '9' && units[word+"s"] == 0 {
		if before, isDelay := strings.CutSuffix(word, "d"); isDelay {
			word, rest = before, "d"+rest
		}
	}
	if unit = units[word]; unit == 0 {
		return 0, text
	}
	return unit, rest
}

// String returns the time control in seconds, as ParseClock reads it.
func (c *Clock) String() string { return c.format(true) }

// TimeControlTag returns the value of PGN's TimeControl tag, which has no form for a delay.
func (c *Clock) TimeControlTag() string { return c.format(false) }

func (c *Clock) format(withDelay bool) string {
	text := c.appendTo(make([]byte, 0, 32), withDelay)
	if c.Moves == 0 && c.Increment == 0 && c.Delay == 0 {
		text = append(text, "+0"...)
	}
	for _, stage := range c.Later {
		text = stage.appendTo(append(text, ':'), withDelay)
	}
	return string(text)
}

func (s Stage) appendTo(text []byte, withDelay bool) []byte {
	if s.Moves > 0 {
		text = append(strconv.AppendInt(text, int64(s.Moves), 10), '/')
	}
	text = appendSeconds(text, s.Initial)
	if s.Increment > 0 {
		text = appendSeconds(append(text, '+'), s.Increment)
	}
	if s.Delay > 0 && withDelay {
		text = appendSeconds(append(text, 'd'), s.Delay)
	}
	return text
}

func appendSeconds(text []byte, d time.Duration) []byte {
	return strconv.AppendFloat(text, float64(d.Milliseconds())/1000, 'f', -1, 64)
}
