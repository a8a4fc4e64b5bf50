package review

import (
	"testing"

	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/search"
)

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
		played := gameOf(t, c.fen, c.played)
		r := &reviewer{Analyser: analysis.New(t.Context(), analysis.Options{Budget: 1})}
		r.positions, r.moves = analysis.Positions(played.Start(), played.Moves())
		move := r.turn(0)
		move.before.Score, move.before.PV = c.before, gameOf(t, c.fen, c.better).Moves()
		move.after.Score, move.after.PV = -c.after, r.moves[1:]
		if got := r.material(move); got.cause != c.want {
			t.Errorf("%s: got %q", c.rule, got.words)
		}
		r.Close()
	}
}
