package puzzle_test

import (
	"slices"
	"strings"
	"testing"
)

func TestAWrongMoveIsToldItsPlainestLoss(t *testing.T) {
	for _, c := range []struct{ rule, fen, solution, move, want string }{
		{"the best defence is the right move, a turn late", "r2qkb1r/1pp1pppp/p3b3/7Q/2B3n1/8/PPPP1PPP/RNB1K2R w KQkq - 0 9", "Bxe6", "Qb5+", "Qb5+ loses the queen on b5 to axb5."},
		{"a rook that hangs is taken", "1r2q3/2p4P/3k3P/2pp2Q1/b2P4/2K3R1/PPP2N2/8 b - - 0 37", "Qe1+ Qd2 cxd4+ Kd3 Bb5#", "Rb3+", "Rb3+ loses the rook on b3 to cxb3."},
		{"a pawn gets through", "7k/6p1/7p/pP1P4/P4pP1/1P1p4/6PK/8 w - - 0 35", "b6 Kh7 b7 d2 b8=Q", "Kh1", "Kh1 allows d2, which leads to a new queen on d1."},
		{"the game turns", "r4rk1/7p/3p4/pp1P1p2/q2Qp3/P5P1/3B1P1P/2R1R1K1 b - - 0 29", "Qxd4", "Qb3", "White who is winning."},
		{"a knight that is free to go is not lost", "r2qkb1r/1pp2pp1/p4nbp/8/3BP1P1/3B3P/PPPNQP2/R4RK1 b kq - 0 13", "Qxd4", "Nxg4", "Nxg4 is met by"},
	} {
		p, _ := pose(t, c.fen, c.solution)
		got := p.Try(t.Context(), move(t, &p, c.move), 0)
		if !strings.Contains(got.Message, c.want) || len(got.Refutation) == 0 || slices.Contains(got.Refutation, p.Solution[0]) {
			t.Errorf("%s: got %q, with %v", c.rule, got.Message, got.Refutation)
		}
	}
}
