package game

import (
	"strings"
	"testing"
)

func TestDrawsThatMustBeClaimed(t *testing.T) {
	const rook, mate = "4k3/8/8/8/8/8/8/R3K3 w - - ", "6k1/5ppp/8/8/8/8/8/R3K3 w - - "
	for _, c := range []struct {
		name, fen, moves   string
		unclaimed, claimed Status
	}{
		{"a second time", "", knightsOutAndBack, Ongoing, Ongoing},
		{"a third", "", strings.Repeat(knightsOutAndBack, 2), Ongoing, ThreefoldRepetition},
		{"a claim lapses", "", strings.Repeat(knightsOutAndBack, 2) + "e4", Ongoing, Ongoing},
		{"a fourth", "", strings.Repeat(knightsOutAndBack, 3), Ongoing, ThreefoldRepetition},
		{"a fifth", "", strings.Repeat(knightsOutAndBack, 4), FivefoldRepetition, FivefoldRepetition},
		{"99 quiet half-moves", rook + "98 90", "Ra2", Ongoing, Ongoing},
		{"100", rook + "99 90", "Ra8", Check, FiftyMoves},
		{"149", rook + "148 90", "Ra2", Ongoing, FiftyMoves},
		{"150", rook + "149 90", "Ra2", SeventyFiveMoves, SeventyFiveMoves},
		{"mate comes first", mate + "149 90", "Ra8", Checkmate, Checkmate},
	} {
		g := newGame(t, c.fen, c.moves)
		g.ClaimDraws = true
		unclaimed, can := g.Outcome().Status, g.CanClaimDraw()
		err := g.ClaimDraw()
		if unclaimed != c.unclaimed || g.Outcome().Status != c.claimed || can != (c.unclaimed != c.claimed) || can != (err == nil) || g.CanClaimDraw() {
			t.Errorf("%s: %s, then %s; could claim: %t, %v", c.name, unclaimed, g.Outcome().Status, can, err)
		}
	}
}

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
