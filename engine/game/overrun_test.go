package game

import (
	"strings"
	"testing"
)

func TestAGameThatRunsPastADrawIsNoticed(t *testing.T) {
	const rook = "4k3/8/8/8/8/8/8/R3K3 w - - "
	for _, c := range []struct{ name, fen, moves, want string }{
		{"past a fourth repetition", "", strings.Repeat(knightsOutAndBack, 3) + "e4", ""},
		{"up to a fifth", "", strings.Repeat(knightsOutAndBack, 4), ""},
		{"past a fifth", "", strings.Repeat(knightsOutAndBack, 4) + "e4 e5", "at move 8, when the same position"},
		{"past a sixth", "", strings.Repeat(knightsOutAndBack, 6), "at move 8, when the same position"},
		{"up to 75 moves", rook + "149 90", "Ra2", ""},
		{"past 75 moves", rook + "149 90", "Ra2 Kd8", "at move 90, when 75 moves"},
	} {
		if got := newGame(t, c.fen, c.moves).Overrun(); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAnOverrunFollowsUndoAndRedo(t *testing.T) {
	g := newGame(t, "", "e4 e5 "+strings.Repeat(knightsOutAndBack, 9))
	for _, ply := range []int{38, 19, 18, 3, 19, 33, 17, 32} {
		if g.Seek(ply); (g.Overrun() != "") != (ply > 18) {
			t.Errorf("at ply %d: got %q", ply, g.Overrun())
		}
	}
}
