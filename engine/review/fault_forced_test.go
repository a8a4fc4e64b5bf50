package review

import (
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/search"
)

func TestWhatIsWonByForceIsFoundBehindTheBestLines(t *testing.T) {
	const (
		rookOnA1 = "rn3rk1/pbqp1ppp/1p2p3/2p5/1PPb4/P2Q1PP1/4P2P/R1B1KBNR w KQ"
		pinned   = "r2n1rk1/p3npb1/1p1N2p1/4p2p/1B2P3/1bP5/1P4PP/2KR1BNR w -"
		pawn     = "4rrk1/p1p3p1/1pnp1b1p/4p3/2P1N1PP/3PB3/PP3P2/1R1K3R b -"
	)
	for _, c := range []struct {
		rule, fen, played, better string
		score, betterScore        search.Score
		rival                     int
		want                      string
	}{
		{
			"a piece that the best line takes late", pinned,
			"Rd2 Ndc6 Ba3 Bh6 Nf3 Rfd8 Ba6 Be6 h3 Nc8 Nb7 Rd7 Bb5 Bxd2+", "Re1 Ndc6 Ba3 Nc8 Nb7 Re8 Bb5 Re6 Ba6 Na5 Nf3 Bc4", -258, -152, 0,
			"allows Bh6, which pins the rook on d2 to the king and wins",
		},
		{
			"a piece comes before any remark", rookOnA1,
			"Bf4 e5 Bg5 e4 Qb1 Bxa1 Qxa1 Nc6 Bf4 d6 fxe4 Nd4 Kf2 Ne6", "Rb1 Nc6 b5 Ne5 Qc2 d5 Bf4 dxc4 e3 g5 exd4 cxd4 Bxe5 Qxe5+", -427, -280, 90, "allows e5",
		},
		{
			"a pawn that falls after a free move", pawn,
			"g5 hxg5 hxg5 Rh5 Nd4 Nxg5 Bxg5 Rxg5+ Kh7 Rh5+ Kg7 Kd2 Nf3+ Kc3", "Be7 b4 a5 bxa5 Nxa5 g5 h5 Nc3 Nc6 Nd5 Bd8 Ke2", -104, 13, 0,
			"allows hxg5, which wins a pawn",
		},
		{
			"but not in place of a remark", pawn,
			"g5 hxg5 hxg5 Rh5 Nd4 Nxg5 Bxg5 Rxg5+ Kh7 Rh5+ Kg7 Kd2 Nf3+ Kc3", "Be7 b4 a5 bxa5 Nxa5 g5 h5 Nc3 Nc6 Nd5 Bd8 Ke2", -104, 13, 60, "",
		},
		{
			"a pawn that the line gives up for nothing", start,
			"a3 Nf6 e4 Nxe4 d3 Nf6 Nf3 d5 g3 e6 Bg2 Be7", "d4 d5 Nf3 Nf6 e3 e6 Be2 Be7 O-O O-O", -80, 30, 0, "",
		},
	} {
		r, move := givenLines(t, analysis.Options{Budget: Nodes(1), ProbeNodes: Normal.limits().probe}, c.fen, c.played, c.better, c.score, c.betterScore)
		lines := slices.Concat(move.before.PV, move.after.PV)
		if got := r.byForce(move, c.rival).words; !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q", c.rule, got)
		}
		if !slices.Equal(lines, slices.Concat(move.before.PV, move.after.PV)) {
			t.Errorf("%s: the game's own lines have changed", c.rule)
		}
	}
}
