package service

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/internal/problem"
)

// Clock is the time left at the moment of an answer.
type Clock struct {
	WhiteMS     int64 `json:"white_ms"`
	BlackMS     int64 `json:"black_ms"`
	IncrementMS int64 `json:"increment_ms"`
	// DelayMS is what is left of the delay, on a clock that has one.
	DelayMS *int64 `json:"delay_ms,omitempty"`
}

func describeClock(keeper *game.Timekeeper) *Clock {
	left, stage := keeper.Reading().Remaining, keeper.Stage()
	c := &Clock{WhiteMS: left[chess.White].Milliseconds(), BlackMS: left[chess.Black].Milliseconds(), IncrementMS: stage.Increment.Milliseconds()}
	if stage.Delay > 0 {
		c.DelayMS = new(keeper.DelayLeft().Milliseconds())
	}
	return c
}

// readClock sets the clock as the request left it.
func (j *job) readClock(m *match, req *GameRequest) error {
	if req.Clock == "" {
		if req.WhiteMS != nil || req.BlackMS != nil || req.ClockAt != nil {
			j.Warn("Ignored white_ms, black_ms and clock_at, as there is no clock. Add one, such as clock=180+2.")
		}
		return nil
	}
	clock, err := game.ParseClock(req.Clock)
	if err != nil {
		return problem.InvalidRequest.Wrap("clock", err)
	}
	if m.fresh || req.WhiteMS == nil && req.BlackMS == nil {
		j.AddWarnings(secondsWarning(req.Clock))
	}
	if req.ClockAt != nil {
		clock.Since = time.UnixMilli(*req.ClockAt)
	}
	for side, left := range []*int64{req.WhiteMS, req.BlackMS} {
		clock.Remaining[side] = time.Duration(valueOr(left, clock.Remaining[side].Milliseconds())) * time.Millisecond
	}
	m.keeper = game.NewTimekeeper(m.Game, clock)
	m.keeper.Computer[m.colour.Other()] = m.level > 0
	return nil
}

// fewSeconds matches a time control that starts with a bare whole number from 1 to 59.
var fewSeconds = regexp.MustCompile(`^([1-9]|[1-5]\d)($|\s*\+.*|\s+\d.*|\s*[dD]\d.*)`)

// secondsWarning is for those who write a clock as chess sites do, in minutes.
func secondsWarning(control string) string {
	parts := fewSeconds.FindStringSubmatch(control)
	if parts == nil {
		return ""
	}
	number, rest, plural := parts[1], strings.TrimSpace(parts[2]), "s"
	if rest != "" && rest[0] >= '0' && rest[0] <= '9' {
		rest = "+" + rest // which a URL made a space
	}
	if number == "1" {
		plural = ""
	}
	return fmt.Sprintf("This clock gives each side %[1]s second%[2]s, as a bare number is seconds. For %[1]s minute%[2]s, write %[1]sm%[3]s.", number, plural, rest)
}

// moment is the time to the millisecond, which is all that a link can hold.
func (s *Service) moment() time.Time { return time.UnixMilli(s.Now().UnixMilli()) }
