package review

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/search"
)

// givenLines returns a move's turn as if a search had found its line and a better one. The scores are the mover's.
func givenLines(t *testing.T, options analysis.Options, fen, played, better string, score, betterScore search.Score) (*reviewer, turn) {
	t.Helper()
	g, r := gameOf(t, fen, played), &reviewer{Analyser: analysis.New(t.Context(), options)}
	t.Cleanup(r.Close)
	r.positions, r.moves = analysis.Positions(g.Start(), g.Moves())
	move := r.turn(0)
	move.before.Score, move.before.PV = betterScore, gameOf(t, fen, better).Moves()
	move.after.Score, move.after.PV = -score, r.moves[1:]
	return r, move
}

// With no nodes to spend, the lines are taken as they are given.
func TestMaterialIsBlamedByBothLines(t *testing.T) {
	for _, c := range []struct {
		rule, fen, played, better string
		after, before             search.Score
		want                      Cause
	}{
		{"a queen is lost though the better move loses her much later", "rnb2bnr/5kpp/p1pp4/1p2p3/3PP3/2P5/PP3PqP/RNBQK2R w KQ",
			"Ke2 Bg4+ Ke3 Bxd1 Rxd1 exd4+ cxd4 Qg5+ Kd3 Qh5 Kc2 Nf6 Rg1 Nxe4", "Rf1 Qxe4+ Be3 exd4 Nd2 Qg6 Nf3 Nf6 Qxd4 Qf5 O-O-O Qxf3 Rg1 Qf5", -773, -514, LosesMaterial},
		{"a pawn that both captures win is not missed", "r4rk1/pb2ppb1/1p1p1n2/q1p4p/3PP1pP/1BP1B1P1/PP1N1P2/R2Q1RK1 b -",
			"Bxe4 Nxe4 Nxe4 dxc5 Rad8 cxb6 axb6 Bd5 Nf6 Bg2 d5 a4 Ne4 Qb3", "Nxe4 Nxe4 Bxe4 Re1 e6 dxc5 dxc5 Bg5 Bc6 Qd6 Qb5 Qf4 Bf3 Bc2", -131, 9, ""},
		{"nor is a piece that is taken a move later", "Qn5r/p4ppp/3p1k2/4p3/2P1P3/1PN5/P4qPP/R1bK1B1R w -",
			"Nd5+ Kg6 Rxc1 Na6 Ne7+ Kf6 Qd5 Kxe7 Qd2 Qb6 Bd3 Rd8 Bb1 Nc5", "Rxc1 Qd4+ Kc2 Na6 Qb7 Nc5 Qd5 Rd8 Rd1 Ne6 Qxd4 Nxd4+ Kb1 Rb8", 415, 629, ""},
	} {
		r, move := givenLines(t, analysis.Options{Budget: 1}, c.fen, c.played, c.better, c.after, c.before)
		if got := r.material(move); got.cause != c.want {
			t.Errorf("%s: got %q", c.rule, got.words)
		}
	}
}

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
		r, turn := givenLines(t, analysis.Options{Budget: Nodes(1), ProbeNodes: Normal.limits().probe}, c.fen, c.played, c.better, c.score, c.betterScore)
		if got := r.difference(turn, r.material(turn)).words; strings.Contains(got, c.lacks) {
			t.Errorf("%s: got %q", c.rule, got)
		}
	}
}
