package review

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/search"
)

// The lines are given, as another search could find others that never raise the question.
func TestWhatALineOnlySeemsToShowIsNotSaid(t *testing.T) {
	for _, c := range []struct {
		rule, fen, played, better string
		score, betterScore        search.Score
		lacks                     string
	}{
		{
			"a reply that does as much after the better move", "rnbqkb1r/pppp1ppp/4pn2/8/3PP3/2N5/PPP2PPP/R1BQKBNR b KQkq",
			"Bb4 e5 Nd5 Qg4 Kf8 a3 Ba5 b4 Nxc3 bxa5 Nc6", "d5 Bg5 dxe4 Nxe4 Be7 Bxf6 Bxf6 Nf3", -83, -2, "gain of time",
		},
		{
			"a pawn that need not be saved", "5rk1/5ppp/p2bpq2/1p6/2n1Q3/P1P1B1P1/1P3P1P/3RR1K1 w -",
			"Qc6 Be7 Qxa6 Nxb2 Rd7 Qf5 a4 Nd3 Rxd3 Qxd3 Qxb5 Qxc3", "b3 Nxe3 Rxd6 Nd5 c4 bxc4 bxc4 Nc3 Qd3 h6 c5 Rc8", 225, 320, "runs into",
		},
	} {
		g := gameOf(t, c.fen, c.played)
		r := Coach{}.newReviewer(t.Context(), Nodes(1), g.Start(), g.Moves()[:1])
		turn := r.turn(0)
		turn.before.Score, turn.before.PV = c.betterScore, gameOf(t, c.fen, c.better).Moves()
		turn.after.Score, turn.after.PV = -c.score, g.Moves()[1:]
		if got := r.difference(turn, fault{}).words; strings.Contains(got, c.lacks) {
			t.Errorf("%s: got %q", c.rule, got)
		}
		r.Close()
	}
}
