package service

import (
	"time"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/internal/problem"
)

// Clock is the time left at the moment of an answer.
type Clock struct {
	WhiteMS     int64 `json:"white_ms"`
	BlackMS     int64 `json:"black_ms"`
	IncrementMS int64 `json:"increment_ms"`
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
	if req.ClockAt != nil {
		clock.Since = time.UnixMilli(*req.ClockAt)
	}
	for side, left := range []*int64{req.WhiteMS, req.BlackMS} {
		clock.Remaining[side] = time.Duration(valueOr(left, clock.Initial.Milliseconds())) * time.Millisecond
	}
	m.keeper = game.NewTimekeeper(m.Game, clock)
	m.keeper.Computer[m.colour.Other()] = m.level > 0
	return nil
}

// moment is the time to the millisecond, which is all that a link can hold.
func (s *Service) moment() time.Time { return time.UnixMilli(s.Now().UnixMilli()) }
