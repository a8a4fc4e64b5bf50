package tactics

import (
	"fmt"
	"strings"
	"testing"
)

func TestMotifs(t *testing.T) {
	for _, c := range []struct{ rule, fen, line, want string }{
		{"a loose piece", "4k3/8/8/r3N3/8/8/8/6K1 b", "Rxe5", "hanging_piece [e5 a5]"},
		{"an even exchange is nothing", "4k3/8/2n5/4N3/3P4/8/8/6K1 b", "Nxe5 dxe5", ""},
		{"a fork", "r3k3/p7/8/3N4/8/8/P7/4K3 w", "Nc7+ Kd7 Nxa8", "fork [c7 e8 a8]"},
		{"a fork that a puzzle stops at", "r3k3/p7/8/3N4/8/8/P7/4K3 w", "Nc7+", "fork [c7 e8 a8]"},
		{"a fork that is simply taken is none", "r2bk3/p7/8/3N4/8/8/P7/4K3 w", "Nc7+ Bxc7", ""},
		{"a pinned piece is attacked", "4k3/1p6/2n5/1B6/3P4/8/8/4K3 w", "d5 Ke7 dxc6 bxc6 Bxc6", "pin [b5 c6 e8]"},
		{"a pinned guard", "6k1/5p2/6n1/8/8/1B6/8/4K1R1 w", "Rxg6+", "pin [b3 f7 g8]"},
		{"a skewer", "3q4/8/8/3k4/8/8/8/R3K3 w", "Rd1+ Ke5 Rxd8", "skewer [d1 d5 d8]"},
		{"a skewer with a check between", "6r1/8/4k3/8/8/8/2B5/K2R4 w", "Bb3+ Ke7 Re1+ Kf6 Bxg8", "skewer [b3 e6 g8]"},
		{"a discovered attack", "6k1/5ppp/8/8/3q4/3B4/8/3QK3 w", "Bxh7+ Kxh7 Qxd4", "discovered_attack [d1 d4 h7]"},
		{"a discovered check", "q3k3/8/8/8/4B3/8/8/4RK2 w", "Bxa8+", "discovered_attack [e1 e8 a8], hanging_piece [a8 e4]"},
		{"a double check", "rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq", "Qd8+ Kxd8 Bg5+ Ke8 Rd8#",
			"mate [d8 e8], double_check [d1 g5 d8], sacrifice [d8]"},
		{"a trapped piece", "6k1/8/8/8/8/1P6/b1P5/2K5 w", "Kb2 Bxb3 cxb3", "trapped_piece [a2]"},
		{"the defender is removed", "6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w", "Bxf6 gxf6 Rxd5", "removing_the_defender [f6 d5]"},
		{"the defender is drawn away", "3qk3/5p2/8/8/2B5/8/8/3QK3 w", "Bxf7+ Kxf7 Qxd8", "deflection [e8 d8 f7]"},
		{"a promotion", "8/P7/8/8/8/7k/8/4K3 w", "a8=Q", "promotion [a8]"},
		{"a back-rank mate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", "back_rank_mate [a8 g8], mate [a8 g8]"},
		{"a smothered mate", "5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+ Rxg8 Nf7#",
			"smothered_mate [f7 h8], mate [f7 h8], deflection [f8 f7 g8], sacrifice [g8]"},
	} {
		var got []string
		for _, m := range lineOf(t, c.fen, c.line).Motifs() {
			got = append(got, fmt.Sprintf("%s %v", m.Name, m.Squares))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, want %q", c.rule, got, c.want)
		}
	}
}

func TestRefutations(t *testing.T) {
	for _, c := range []struct{ rule, fen, line, want string }{
		{"a fork", "r3k3/p6p/8/3N4/8/8/P6P/4K3 b", "h6 Nc7+ Kd7 Nxa8", "h6 allows Nc7+, a fork of the king and the rook on a8"},
		{"a fork that has a cost", "r3k2r/p6p/8/3N4/8/8/P6P/4K3 b", "h6 Nc7+ Kd7 Nxa8 Rxa8",
			"h6 allows Nc7+, a fork of the king and the rook on a8 that wins the rook for a knight"},
		{"the rook that is lost is named", "r4rk1/8/8/8/8/8/6B1/6K1 b", "Rfd8 Bxa8 Rxa8", "Rfd8 loses the rook on a8 for a bishop after Bxa8"},
		{"a line cut short counts for nothing", "4k3/8/3b4/8/8/8/7r/4K2R b", "Kd7 Rxh2", ""},
		{"a skewer", "3q4/8/4k3/8/8/8/8/R3K3 b", "Kd5 Rd1+ Ke5 Rxd8", "Kd5 allows Rd1+, a skewer of the king and the queen on d8"},
		{"a pin", "4k3/4q3/8/8/8/8/8/R4K2 b", "Qe6 Re1 Qxe1+ Kxe1", "Qe6 allows Re1, which pins the queen on e6 to the king and wins it for a rook"},
		{"a promotion", "8/8/P1k5/8/8/8/8/4K3 b", "Kd6 a7 Kc7 a8=Q", "Kd6 allows a7, which leads to a new queen on a8"},
		{"a mate", "r6k/6pp/7N/3Q4/8/8/8/6K1 b", "Rf8 Qg8+ Rxg8 Nf7#", "Rf8 allows a smothered mate in two, starting with Qg8+"},
		{"a pawn that falls late is not the point", "4k3/p7/8/8/8/8/8/1R2K3 b", "Kd8 Kd2 Ke8 Ra1 Kd8 Rxa7", ""},
	} {
		if got, _ := lineOf(t, c.fen, c.line).Refute(); got != c.want {
			t.Errorf("%s: got %q", c.rule, got)
		}
	}
}
