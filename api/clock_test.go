package api

import (
	"strconv"
	"testing"
	"time"
)

func clocks(whiteMS, blackMS int) want {
	return want{"clock.white_ms": strconv.Itoa(whiteMS), "clock.black_ms": strconv.Itoa(blackMS)}
}

func TestClocksStartWithTheFirstMoveAndChargeTheMover(t *testing.T) {
	c := newClient(t)
	a := c.get("/new?level=0&seed=1&clock=180+2").
		expect(clocks(180_000, 180_000).and(want{"state.clock": "180+2", "state.clock_at": absent, "Cache-Control:": "no-store"}))
	c.wait(time.Hour)
	a = c.follow(a, "game", "move=e4").
		expect(clocks(182_000, 180_000).and(want{"state.clock_at": strconv.FormatInt(c.now.UnixMilli(), 10)}))

	c.wait(5 * time.Second)
	a = c.follow(a, "game").expect(clocks(182_000, 175_000).and(want{"state": a.at("state")}))
	c.wait(5 * time.Second)
	a = c.follow(a, "game", "move=e5").expect(clocks(182_000, 172_000))

	c.wait(-time.Minute) // as on an instance whose clock is behind
	c.follow(a, "game", "move=Nf3").expect(clocks(184_000, 172_000))
}

func TestAFlagFallsAndStaysFallen(t *testing.T) {
	c := newClient(t)
	running := c.get("/game?clock=60&move=e4")
	c.wait(time.Minute - time.Millisecond)
	c.follow(running, "game").expect(want{"status": "ongoing", "clock.white_ms": "1"})

	c.wait(time.Millisecond)
	lost := clocks(0, 60_000).and(want{"status": "timeout", "result": "0-1", "ply": "2", "move": absent, "state.clock_at": absent})
	c.follow(running, "game").expect(lost)
	flagged := c.follow(running, "game", "move=a3").expect(lost).expect(want{"warnings.0": "~flag"})

	c.wait(time.Hour)
	c.follow(flagged, "game").expect(lost)
	c.follow(flagged, "game", "resign=black").expect(lost)
	c.follow(flagged, "game", "move=a3").expect(refused(422, "game_over", "move"))
	c.follow(flagged, "undo").expect(want{"status": "timeout", "result": "0-1"})
}

func TestAFinishedGameKeepsItsResult(t *testing.T) {
	for ending, status := range map[string]string{"move=Qh4": "checkmate", "resign=white": "resigned", "draw=true": "agreed_draw"} {
		c := newClient(t)
		running := c.get("/game?level=0&clock=60&moves=f3,e5&move=g4")
		c.wait(10 * time.Second)
		over := clocks(60_000, 50_000).and(want{"status": status, "state.clock_at": absent})
		finished := c.follow(running, "game", ending).expect(over)
		c.wait(time.Hour)
		c.follow(finished, "game").expect(over)
	}
}

func TestAFallenFlagComesBeforeAResignationOrADraw(t *testing.T) {
	for _, ending := range []string{"resign=white", "draw=true"} {
		c := newClient(t)
		running := c.get("/game?level=0&clock=60&move=e4")
		c.wait(10 * time.Minute)
		c.follow(running, "game", ending).expect(want{"status": "timeout", "result": "1-0", "warnings.0": "~too late", "state.draw": absent})
	}
}

func TestUndoChargesTheSideThatWasThinking(t *testing.T) {
	c := newClient(t)
	a := c.get("/game?level=0&moves=e4,e5,Nf3&clock=60&white_ms=1500&black_ms=60000&clock_at=1800000000000")
	c.wait(2 * time.Second)
	c.follow(a, "undo").expect(clocks(1500, 58_000).and(want{"status": "ongoing"}))
}

func TestReplayingAMoveEarnsNoSecondIncrement(t *testing.T) {
	for _, level := range []string{"0", "1"} {
		c := newClient(t)
		a := c.get("/game?clock=60+5&move=e4&level=" + level)
		same := want{"clock": a.at("clock")}
		for range 3 {
			a = c.follow(a, "undo", "move=e4").expect(same)
		}
	}
}

func TestUndoGivesNoTimeBack(t *testing.T) {
	for _, level := range []string{"0", "1"} {
		c := newClient(t)
		a := c.get("/game?clock=60&move=e4&level=" + level)
		c.wait(10 * time.Second)
		a = c.follow(a, "game")
		same := want{"clock": a.at("clock")}
		if a.number("clock.white_ms")+a.number("clock.black_ms") != 110_000 {
			t.Errorf("level %s: after 10 s the clock is %s", level, a.at("clock"))
		}
		c.follow(c.follow(a, "undo").expect(same), "redo").expect(same)
	}
}

func TestTheAIIsChargedItsOwnThinking(t *testing.T) {
	// Each look at this clock finds it a second on, so every search takes a second.
	now := time.UnixMilli(1_000_000)
	c := newClient(t, func(cfg *Config) {
		cfg.Now = func() time.Time { now = now.Add(time.Second); return now }
	})
	c.get("/game?clock=60+2&move=e4").expect(clocks(62_000, 61_000))
	c.get("/game?clock=60&moves=e4&colour=white&clock_at=1").expect(clocks(60_000, 59_000).and(want{"ply": "2"}))
	c.get("/game?clock=60&move=e4&black_ms=1&level=10").expect(want{"status": "ongoing", "ply": "2", "clock.black_ms": "1", "warnings": absent})
}

func TestClockRules(t *testing.T) {
	checkRules(t, []rule{
		{"a flag against a bare king is a draw", "/game?fen=4k3/8/8/8/8/8/8/Q3K3&clock=60&clock_at=1", want{"status": "timeout", "result": "1/2-1/2"}},
		{"the AI's opening move starts the clocks", "/new?colour=black&clock=60", want{"state.clock_at": "1800000000000"}},
		{"a waiting AI is not charged", "/game?moves=e4,e5&ply=1&colour=white&clock=60&clock_at=1799999999000", clocks(59_000, 60_000)},
		{"routes that only look leave the clock be", "/moves?clock=60&clock_at=1&move=e4", want{"moves.#": "20", "Cache-Control:": "~public"}},
		{"the most time that a link can hold", "/game?level=0&clock=60+5&white_ms=1000000000000&move=e4", want{"state.white_ms": "1000000000000"}},
		{"a clock that is none", "/game?clock=blitz", refused(400, "invalid_request", "clock")},
		{"negative time", "/game?clock=60&white_ms=-1", refused(400, "invalid_request", "white_ms")},
		{"time without a clock", "/game?white_ms=5", want{"clock": absent, "warnings.0": "~clock=180+2"}},
	})
}
