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
		{
			"a rook that both moves lose", "r1b1k2r/p1p2ppp/2Bb1n2/8/8/2P5/PP3P1q/RNBQKR2 b Qkq",
			"Bd7 Qe2+ Be7 Rh1 Qd6 Bxa8 c6 Bb7 O-O Be3 Bg4 f3 Qg3+ Bf2", "Kd8 Bxa8 Re8+ Be3 Rxe3+ fxe3 Ba6 c4 Bxc4 Rxf6 gxf6 Nc3", -140, -71, "rook on a8",
		},
		{
			"a bishop that is given back later", "r4rk1/pb2pp1p/1q1p2p1/8/2Q1PP2/P1P4P/1P4P1/RN3RK1 w -",
			"Kh1 Ba6 Qa2 Bxf1 Nd2 Bxg2+ Kxg2 Qe3 Nf3 Qxe4 b4 Qxf4 Rd1 Qf6", "Rf2 a5 f5 Rac8 Qd3 Ba6 Qf3 a4 c4 Rxc4 Nc3 Bb7", -411, 5, "for a bishop",
		},
		{
			"a piece that the move has paid for", "1k1r3r/1pq5/B7/4pn1p/P1P1Q1p1/3N4/5PPP/3R2K1 b -",
			"bxa6 Qxf5 Ka8 Re1 Qxc4 Nxe5 Qxa4 h4 Rd1 Rxd1 Qxd1+ Kh2 Qd6 g3", "Nd6 Qe2 e4 Nf4 bxa6 Rb1+ Nb7 c5 Rh6 Qxe4 Ka8 Nd5", 119, 199, "loses the knight",
		},
		{
			"a lost queen comes before a missed rook", "2r3rk/Qpb1Np1p/3p4/4p3/1q6/5P2/PPP3PP/R4RK1 w -",
			"Nxg8 Bb6+ Kh1 Bxa7 Ne7 Rxc2 Rad1 Bc5 Nd5 Qh4 Rc1 Rd2 Rxc5 dxc5", "Nxc8 Qxb2 Kh1 Qxc2 Rf2 Qc3 Rd1 e4 fxe4 d5 exd5 Be5 d6 Rxg2", -386, 275, "wins the rook",
		},
		{
			"a piece that both moves attack", "rn1qk2r/ppp5/3bppN1/3p2pp/3P2b1/2N1P3/PPPBBP2/R2QK1R1 b Qkq",
			"Rg8 Bxg4 hxg4 Qxg4 Rxg6 Qxe6+ Kf8 Qxd5 Nc6 O-O-O Qd7 f4 g4 Rh1", "Rh6 Bxg4 hxg4 Qxg4 Qd7 Ne5 fxe5 Qxg5 Bf8 dxe5 Nc6 O-O-O Qh7 Kb1", -305, -129, "attacks the knight",
		},
	} {
		g := gameOf(t, c.fen, c.played)
		r := Coach{}.newReviewer(t.Context(), Nodes(1), g.Start(), g.Moves()[:1])
		turn := r.turn(0)
		turn.before.Score, turn.before.PV = c.betterScore, gameOf(t, c.fen, c.better).Moves()
		turn.after.Score, turn.after.PV = -c.score, g.Moves()[1:]
		if got := r.difference(turn, r.material(turn)).words; strings.Contains(got, c.lacks) {
			t.Errorf("%s: got %q", c.rule, got)
		}
		r.Close()
	}
}
