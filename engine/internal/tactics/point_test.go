package tactics

import "testing"

func TestALossIsToldBrieflyAndByItsCause(t *testing.T) {
	for _, c := range []struct{ rule, fen, line, want string }{
		{"two of a kind are named together", "4k3/8/8/8/8/1n6/P6P/R4R1K w - - 0 1", "Rab1 Nd2 Rfd1 Nxb1 Rxb1 Ke7",
			"allows Nd2, a fork of the rooks on f1 and b1 that wins a rook for a knight"},
		{"a long price is left out of a fork", "3qk2r/1p3ppp/4p3/1Rpp4/1b1PnBP1/1bNQPN1P/1P3P2/4K1R1 w k - 0 16", "Kf1 Bc4 Qxc4 dxc4 Nxe4",
			"allows Bc4, a fork of the queen on d3 and the rook on b5 that wins material"},
		{"a threat of mate is why a piece is given up", "r1b2rk1/ppp2ppp/2p2n2/2b1q3/4P3/3P4/PPP2PPP/RNBQ1RK1 w - - 0 9", "Be3 Ng4 Qxg4 Bxg4 Bxc5 Qxc5",
			"allows Ng4, which threatens mate and wins the queen for a knight after Qxg4 Bxg4"},
		{"a piece that is taken back on its square is not the one lost", "r1k4r/pppb2pp/5n2/1N6/1n6/3B4/PPP2PPP/2KR2NR w - - 4 14", "Kb1 Nxd3 Nd6+ cxd6 Rxd3 Kc7",
			"allows Nxd3, which takes the bishop on d3 and comes out ahead after Nd6+ cxd6"},
		{"a pin that comes after the capture is no cause of it", "q3kb1r/p1p2ppp/5n2/2b1p3/6b1/P1PP1P2/2P1P2P/R1BQK1NR w KQk - 0 11", "fxg4 Qxh1",
			"loses the rook on h1 for a bishop after Qxh1"},
		{"a new queen is no pawn", "1Q6/3R4/2Kp4/8/2k5/3r4/4p3/8 b - - 0 48", "e1=Q Qb5+ Kc3 Qa5+ Kc2 Qxe1",
			"allows Qb5+, which wins the queen on e1 after Kc3 Qa5+ Kc2 Qxe1"},
		{"a price leaves out what is taken long after", "4r1k1/5ppp/1b4q1/pP1p4/P3nPb1/2P1PR2/6PP/RNBQ2K1 w - - 5 23", "Rg3 Nxg3 Qxd5 Ne2+ Kf1 Nxc1 Nd2 Be6 Qd6 Qc2 Rxc1",
			"loses the rook on g3 for a pawn after Nxg3"},
		{"a price is that of the exchange which wins the piece", "r3r1k1/p4pp1/2p5/3bN1qp/Q2Pnp2/1P5P/5PP1/RN3RK1 w - - 3 20", "b4 Nc3 f3 Nxa4 Rxa4 Rxe5 dxe5 Qxe5 Nc3 Qxc3 Rfa1",
			"allows Nc3, which threatens mate and wins the queen on a4 for a knight after f3 Nxa4"},
		{"a piece that is given back long after is no part of the price", "3r1rk1/p3qp1p/1pB3p1/1Pb4n/2P5/1RB2Q1P/P4PP1/5RK1 b - - 6 22",
			"Rd2 Bxd2 Rd8 Be3 Kg7 Bd5 Nf6 Bxc5 Qxc5 Bxf7 Kxf7 Rd3 Rxd3 Qxd3 Qe5 Qf3 Kg8", "loses the rook on d2 to Bxd2"},
		{"a sacrifice in despair is no part of the price", "r1bq1rk1/bppp1pp1/2n2n1p/p7/2BpP3/P1N2N2/1PP2PPP/R1BQ1RK1 w - - 0 10", "Bd5 dxc3 Bxh6 gxh6 Qc1 Kg7 bxc3 d6",
			"loses the knight on c3 for a pawn after dxc3"},
		{"a piece that could be traded by taking back is not named as won", "r2q1r1k/pp1n2pp/2p2pn1/3p1b2/3P4/1BP3PP/PP1N2P1/R1BQR1K1 b - - 2 15", "Qc7 Qf3 Be4 Nxe4 Rae8 Bd2 a6 Nf2 h6",
			"allows Qf3, which traps the bishop on f5 and wins material"},
		{"a way out of check traps nothing", "rn3r2/pp3kpp/2ppp3/3Pp3/4P3/2N5/PPP2nPP/2KR1BNR w - - 0 15", "dxe6+ Ke7 Nf3 Nxh1 Kb1 Nf2",
			"allows Ke7 Nf3 Nxh1, which wins the rook on h1 for a pawn"},
		{"a guarded bishop is no sacrifice", "rn1qkb1r/pbpp1ppp/1p2pn2/8/3PP3/6P1/PPP2PBP/RNBQK1NR w KQkq - 3 5", "Qf3 Bxe4 Qxe4 Bb4+ c3 Nxe4 cxb4 d5",
			"allows Bxe4, which wins material after Qxe4 Bb4+ c3 Nxe4"},
		{"a threat of mate comes before a trap", "r1b2k1r/2p1qpp1/1pp5/P3p3/1P2P1p1/2P2N2/5PP1/R1BQ1RK1 w - - 0 18", "Nh2 Qh4 f3 Qxh2+ Kf2 g3+ Ke2 Kg8",
			"allows Qh4, which threatens mate and wins the knight on h2 after f3 Qxh2+"},
		{"a pinned guard is no cause of a capture that wins anyway", "rn1qkb1r/1bp1nppp/3p4/1p1P4/p4P2/1BP2N2/PP1N2PP/R1BQ1RK1 w kq - 0 12", "h3 axb3 Qxb3 c6",
			"loses the bishop on b3 for a pawn after axb3"},
		{"a queen that is given back to simplify was won all the same", "5rk1/4q1p1/4p2p/4P3/PR1Q4/7P/5PPK/8 b - - 2 34", "Qf6 exf6 Rxf6 Rb8+ Kh7 Qxf6 gxf6 a5 e5 a6",
			"loses the queen on f6 for a pawn after exf6"},
		{"a piece that is taken back after other moves is a part of the price", "r1bqk2r/p2p1ppp/1p3n2/2b1p3/3nP3/3B1N2/PPPBQPPP/RN2K2R w KQkq - 4 9",
			"Be3 Nxe2 Nxe5 O-O Bxe2 Bxe3 fxe3 Bb7 Bc4 d5", "loses the queen on e2 for a knight after Nxe2"},
		{"so is one that is taken back after a check", "3r3r/ppB2kpp/2p3b1/n7/3N4/b1P1P3/P4PPP/R3KB1R b KQ - 1 18",
			"Bb2 Bxd8 Bxc3+ Ke2 Rxd8 Rc1 Bb4 Kf3 Ke7", "loses the rook on d8 for a bishop after Bxd8"},
		{"a queen that could be had for a queen is not called lost", "2k3r1/3r1p2/p1p5/P5p1/1Q1p1q1p/1R5P/1PP2PP1/6K1 w - - 0 31",
			"Qb8+ Qxb8 Rf3 Qxb2 Rf5 Qc1+ Kh2 Qxc2", "loses material to Qxb8"},
		{"a queen is won though the winner's own goes much later", "k3r3/p1B2p1p/Bpn1b1p1/2q5/3n4/P1N3Q1/1PP3PP/3R3K w - - 1 27",
			"Qf3 Nxf3 Nb5 Qxc2 Rf1 Qa4 Bg3 Qxa6 Nc7+ Kb7 Nxa6 Nfd4 Nb4 Nxb4 axb4 Nc6", "loses the queen on f3 for a knight after Nxf3"},
		{"a bishop that can take back is not won by a pin", "2k2r1r/ppp1q1b1/3p1nb1/n3P1Bp/2BP4/P1P5/1P1N1RKN/4RQ2 b - - 0 22",
			"dxe5 Rxe5 Qd6 Bxf6 Nxc4 Bxg7 Rxf2+ Qxf2 Nxe5 Bxh8",
			"allows Rxe5, which forks the queen on e7 and the knight on a5 and wins the bishop on g7 after Qd6 Bxf6 Nxc4 Bxg7"},
		{"a bishop that was pinned already", "6k1/1pN2ppp/2ppr3/p4qb1/2P5/PP6/KB3r2/1R2Q3 w - - 0 29", "Qd1 Ree2 b4 Bf6 Kb3 Rxb2+ Rxb2 Rxb2+ Ka4",
			"allows Ree2, which wins the pinned bishop on b2"},
		{"a waiting move traps nothing", "4k3/8/8/8/8/6n1/P6P/4K1NR w - - 0 1", "a3 Ke7 a4 Nxh1",
			"allows Ke7 a4 Nxh1, which wins the rook on h1"},
	} {
		l := lineOf(t, c.fen, c.line)
		if got := Settle(l, l.At(1).Turn()).Loss(); got != c.want {
			t.Errorf("%s: got %q", c.rule, got)
		}
	}
}

func TestACheckDoesNotHideThatAPieceWasOffered(t *testing.T) {
	l := lineOf(t, "2r2r2/pp5p/4bkp1/1P3p2/2P5/1P6/4B1PP/2KRR3 w - - 2 31", "Bf3 Bxc4 Rd6+ Kg5 bxc4 Rxc4+ Kd2 b6")
	if won := Settle(l, l.At(0).Turn()); !won.WinsPiece() || !won.IsOffered() {
		t.Errorf("nothing forced Bxc4, but got %q", won.Point())
	}
}

func TestASideLineEndsWithTheWinnersPromotion(t *testing.T) {
	l := lineOf(t, "8/8/P7/8/8/2K5/1p6/7k w - - 0 1", "a7 b1=N+ Kb2 Nd2 a8=Q+ Kg1 Qa7+ Kf1")
	if got, want := Settle(l, l.At(0).Turn()).Brief(), "a7 b1=N+ Kb2 Nd2 a8=Q+, promoting the pawn"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
