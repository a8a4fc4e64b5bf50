package positional_test

import (
	"testing"

	"github.com/dchess/dchess/engine/internal/positional"
)

func TestTimingIsAMoveThatWorksInOnlyOneLine(t *testing.T) {
	const (
		rooks   = "2r3k1/3b1ppp/2r5/p7/Np6/1P1P3P/P1P1R1P1/1K1R4 b"
		castles = "r2qk2r/p1p2p1p/2n3p1/2bp4/Pp6/3P2Q1/1PP2PPP/RNB2RK1 w kq"
		pawn    = "r4rk1/4b1pp/2q5/p4p1b/PnpP4/B1N2PP1/3QN1KP/RB6 w"
		knights = "r1bqkb1r/pppp1ppp/2n5/4p3/2B1n3/2N2N2/PPPP1PPP/R1BQK2R w KQkq"
		italian = "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq"
		bishop  = "r1bqkb1r/ppp2ppp/3p1n2/n3p3/2B1P3/2NP1N2/PPP2PPP/R1BQK2R w KQkq"
		centre  = "rnbqkbnr/pp1ppppp/8/2p5/3P4/8/PPP1PPPP/RNBQKBNR w KQkq"
	)
	for _, c := range []struct{ rule, fen, worse, better, want string }{
		{"a square is left", rooks, "R6c7 Nb6 Rb8", "Rg6 Nb2 Bc6", "stops guarding b6 and allows Nb6, which after Rg6 could be met by Rxb6"},
		{"after both moves", rooks, "R6c7 Nb6 Rb8", "Rc5 Nb2 Bc6", ""},
		{"a reply is made illegal", castles, "b3 O-O c3", "Bh6 f6 c3", "allows O-O, which Bh6 prevents"},
		{"but comes a move later", castles, "b3 O-O c3", "Bh6 Qd7 Be3 O-O", ""},
		{"a check only puts it off", castles, "b3 O-O c3", "Re1+ Ne7 c3", ""},
		{"a pawn is guarded", italian, "a3 Nxe4 Qe2", "d3 Be7 O-O", "allows Nxe4, which after d3 could be met by dxe4"},
		{"the piece that replies is taken", knights, "O-O Nd6 Bb3", "Nxe4 d5 Bd3", "allows Nd6, which Nxe4 rules out by taking the knight"},
		{"a trade comes either way", knights, "O-O Nxc3 dxc3", "Nxe4 d5 Bd3", ""},
		{"a push is stopped", pawn, "Ng1 Rad8 Nb5", "d5 Qd7 Nd4", "misses the moment for d5, as Rad8 then prevents it"},
		{"a push can still be made", pawn, "Ng1 Kh8 Nb5", "d5 Qd7 Nd4", ""},
		{"a piece is traded off", bishop, "O-O Nxc4 dxc4", "Bb5+ c6 Ba4", ""},
		{"a pawn is taken", "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq", "a3 Nxe4 d3", "e5 Nd5 d4", "misses the moment for e5, as Nxe4 then takes the pawn"},
		{"a pawn is defended", centre, "a3 e6 e3", "dxc5 e6 e4", "misses the moment for dxc5, as e6 then guards c5"},
		{"a square is taken", centre, "a3 d5 e3", "d5 e6 e4", "misses the moment for d5, as Black's pawn then gets there first"},
		{"the other side takes first", centre, "Nf3 cxd4 Nxd4", "dxc5 e6 e4", ""},
	} {
		if got := positional.Timing(lineOf(t, c.fen, c.worse), lineOf(t, c.fen, c.better)).Words; got != c.want {
			t.Errorf("%s: got %q", c.rule, got)
		}
	}
}
