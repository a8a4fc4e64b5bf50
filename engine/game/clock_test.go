package game

import (
	"testing"
	"time"

	"github.com/dchess/dchess/engine/chess"
)

func TestTimeControlsAreSecondsAndIncrement(t *testing.T) {
	for text, want := range map[string]string{
		"180+2": "180+2", " 180 2 ": "180+2", "180 + 2": "180+2", "600": "600+0", "10+0.05": "10+0.05", "0.5+0": "0.5+0",
		"": "", "0+2": "", "-5": "", "3m": "", "1e3": "", "180+": "", "1+2+3": "", "1.2.3": "", "NaN": "",
		"2592001": "", "60+86401": "", "99999999999999999999999": "",
	} {
		c, err := ParseClock(text)
		if (err != nil) != (want == "") || err == nil && c.String() != want {
			t.Errorf("%q is %s, %v, want %q", text, c.String(), err, want)
		}
	}
}

func TestTheMoverPaysForThinkingAndThenGainsTheIncrement(t *testing.T) {
	noon := time.Date(2025, time.March, 1, 12, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		name       string
		since      time.Time
		inTime     bool
		wantMillis int64
	}{
		{"the first move is free", time.Time{}, true, 62_000},
		{"thinking costs", noon.Add(-1500 * time.Millisecond), true, 60_500},
		{"a start in the future costs nothing", noon.Add(time.Hour), true, 62_000},
		{"the increment cannot save a fallen flag", noon.Add(-time.Minute), false, 0},
		{"nor can centuries overflow", time.Unix(-1<<40, 0), false, 0},
	} {
		clock := Clock{Increment: 2 * time.Second, Remaining: [2]time.Duration{time.Minute, time.Minute}, Since: c.since}
		inTime := clock.Press(chess.Black, noon)
		if inTime != c.inTime || clock.Remaining[chess.Black].Milliseconds() != c.wantMillis ||
			clock.Remaining[chess.White] != time.Minute || clock.Since.Equal(noon) != inTime {
			t.Errorf("%s: got %t, %v since %v", c.name, inTime, clock.Remaining, clock.Since)
		}
	}
}

func TestAStoppedClockKeepsItsTime(t *testing.T) {
	start := time.Unix(1000, 0)
	clock := Clock{Remaining: [2]time.Duration{time.Minute, time.Minute}, Since: start}
	clock.Stop(chess.White, start.Add(time.Second))
	if left := clock.Left(chess.White, start.Add(time.Hour)); left != 59*time.Second {
		t.Errorf("%v left", left)
	}
}
