package review

import (
	"fmt"
	"strings"
	"testing"
)

func TestTimings(t *testing.T) {
	for _, c := range []struct{ rule, control, clocks, want string }{
		{"the increment counts", "180+2", "3:00 3:00 2:52 3:01.5", "0s 0s 10s 500ms"},
		{"clocks that run from the first move", "180+2", "3:01 2:57", "1s 5s"},
		{"half the time and no increment", "180+2", "1:30 3:00 1:25 2:57", "0s 0s 5s 5s"},
		{"no tag", "", "5:00 5:00 4:50 4:58", "? ? 10s 2s"},
		{"no tag, and an increment of unknown size", "-", "5:00 5:00 5:02 4:58 4:40", "? ? ? 2s ?"},
		{"a move with no comment", "300", "5:00 5:00 - 4:58 4:40", "0s 0s ? 2s ?"},
		{"time that was given", "300", "5:00 5:00 5:15", "0s 0s ?"},
		{"the next stage", "2/60:30", "0:50 0:50 1:10", "10s 10s 10s"},
		{"so long for each move", "1/300", "5:00 5:00 4:00", "? ? ?"},
	} {
		var text strings.Builder
		for ply, clock := range strings.Fields(c.clocks) {
			fmt.Fprintf(&text, "%s {[%%clk 0:0%s]} ", []string{"e4", "e5", "Nf3", "Nc6", "Bb5"}[ply], clock)
		}
		var got []string
		for _, timing := range Timings(gameOf(t, start, text.String()), c.control) {
			got = append(got, strings.Replace(timing.Spent.String(), Unknown.String(), "?", 1))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v", c.rule, got)
		}
	}
}

func TestHasteAndTimeTrouble(t *testing.T) {
	g := gameOf(t, start, "e4 {[%clk 0:09:50]} e5 {[%clk 0:00:50]} Nf3 {[%clk 0:09:48]} Nc6 {[%clk 0:00:49]} Bb5 {[%emt 0:01:05]}")
	want := "[{10s 9m50s false false} {9m10s 50s false false} {2s 9m48s false true} {1s 49s true false} {1m5s -1ns false false}]"
	if got := fmt.Sprint(Timings(g, "600")); got != want {
		t.Errorf("got %s", got)
	}
}
