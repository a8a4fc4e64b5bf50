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
		{"a promotion is not blamed in a game that was lost already", "Q7/6P1/3kpK2/5p2/5q2/8/8/8 b -",
			"Qe5+ Kf7 Qe2 g8=Q Qh5+ Qg6 Qxg6+ Kxg6 Kc7 Qf8", "Qh6+ Kf7 Qh5+ Kf8 Qh6 Qb8+ Kd5 Qb5+ Kd4 Qb4+ Ke5 Qe7", -631, -341, ""},
		{"though it is in one that was not", "Q7/6P1/3kpK2/5p2/5q2/8/8/8 b -",
			"Qe5+ Kf7 Qe2 g8=Q Qh5+ Qg6 Qxg6+ Kxg6 Kc7 Qf8", "Qh6+ Kf7 Qh5+ Kf8 Qh6 Qb8+ Kd5 Qb5+ Kd4 Qb4+ Ke5 Qe7", -631, -100, LosesMaterial},
		{"a queen that is thrown after a bishop is not won", "5rk1/1p1r4/p2p3p/5bp1/1P1Q4/4R1B1/q4PPP/4R1K1 b -",
			"Be6 Rxe6 Qxe6 Rxe6 Rc7 h3 Rc1+ Kh2 Rf5 Qe4 Rd1", "Qf7 h4 Qf6 Qd5+ Qf7 Qd2 Qf6 hxg5 hxg5 f3", -534, -50, ""},
	} {
		r, move := givenLines(t, analysis.Options{Budget: 1}, c.fen, c.played, c.better, c.after, c.before)
		if got := r.material(move); got.cause != c.want {
			t.Errorf("%s: got %q", c.rule, got.words)
		}
	}
}

// The lines are given, as another search could find others that never raise the question.
func TestOnlyWhatTheLinesShowIsSaid(t *testing.T) {
	for _, c := range []struct {
		rule, fen, played, better string
		score, betterScore        search.Score
		has, lacks                string
	}{
		{
			"a reply that does as much after the better move", "rnbqkb1r/pppp1ppp/4pn2/8/3PP3/2N5/PPP2PPP/R1BQKBNR b KQkq",
			"Bb4 e5 Nd5 Qg4 Kf8 a3 Ba5 b4 Nxc3 bxa5 Nc6", "d5 Bg5 dxe4 Nxe4 Be7 Bxf6 Bxf6 Nf3", -83, -2, "", "gain of time",
		},
		{
			"a pawn that need not be saved", "5rk1/5ppp/p2bpq2/1p6/2n1Q3/P1P1B1P1/1P3P1P/3RR1K1 w -",
			"Qc6 Be7 Qxa6 Nxb2 Rd7 Qf5 a4 Nd3 Rxd3 Qxd3 Qxb5 Qxc3", "b3 Nxe3 Rxd6 Nd5 c4 bxc4 bxc4 Nc3 Qd3 h6 c5 Rc8", 225, 320, "", "runs into",
		},
		{
			"a rook that both moves lose", "r1b1k2r/p1p2ppp/2Bb1n2/8/8/2P5/PP3P1q/RNBQKR2 b Qkq",
			"Bd7 Qe2+ Be7 Rh1 Qd6 Bxa8 c6 Bb7 O-O Be3 Bg4 f3 Qg3+ Bf2", "Kd8 Bxa8 Re8+ Be3 Rxe3+ fxe3 Ba6 c4 Bxc4 Rxf6 gxf6 Nc3", -140, -71, "", "rook on a8",
		},
		{
			"a bishop that is given back later", "r4rk1/pb2pp1p/1q1p2p1/8/2Q1PP2/P1P4P/1P4P1/RN3RK1 w -",
			"Kh1 Ba6 Qa2 Bxf1 Nd2 Bxg2+ Kxg2 Qe3 Nf3 Qxe4 b4 Qxf4 Rd1 Qf6", "Rf2 a5 f5 Rac8 Qd3 Ba6 Qf3 a4 c4 Rxc4 Nc3 Bb7", -411, 5, "", "for a bishop",
		},
		{
			"a piece that the move has paid for", "1k1r3r/1pq5/B7/4pn1p/P1P1Q1p1/3N4/5PPP/3R2K1 b -",
			"bxa6 Qxf5 Ka8 Re1 Qxc4 Nxe5 Qxa4 h4 Rd1 Rxd1 Qxd1+ Kh2 Qd6 g3", "Nd6 Qe2 e4 Nf4 bxa6 Rb1+ Nb7 c5 Rh6 Qxe4 Ka8 Nd5", 119, 199, "", "loses the knight",
		},
		{
			"a lost queen comes before a missed rook", "2r3rk/Qpb1Np1p/3p4/4p3/1q6/5P2/PPP3PP/R4RK1 w -",
			"Nxg8 Bb6+ Kh1 Bxa7 Ne7 Rxc2 Rad1 Bc5 Nd5 Qh4 Rc1 Rd2 Rxc5 dxc5", "Nxc8 Qxb2 Kh1 Qxc2 Rf2 Qc3 Rd1 e4 fxe4 d5 exd5 Be5 d6 Rxg2", -386, 275, "", "wins the rook",
		},
		{
			"a piece that both moves attack", "rn1qk2r/ppp5/3bppN1/3p2pp/3P2b1/2N1P3/PPPBBP2/R2QK1R1 b Qkq",
			"Rg8 Bxg4 hxg4 Qxg4 Rxg6 Qxe6+ Kf8 Qxd5 Nc6 O-O-O Qd7 f4 g4 Rh1", "Rh6 Bxg4 hxg4 Qxg4 Qd7 Ne5 fxe5 Qxg5 Bf8 dxe5 Nc6 O-O-O Qh7 Kb1", -305, -129, "", "attacks the knight",
		},
		{
			"a trade that doubles pawns", "r2q1rk1/pppn1pbp/3p1np1/3Pp3/2P1P1b1/2NBBN2/PP3PPP/R2QK2R w KQ",
			"Qd2 Bxf3 gxf3 Nh5 h4 Nc5 O-O-O a5 Bc2 a4 Kb1 Qf6 Nb5 Rfc8", "h3 Bxf3 Qxf3 a6 g4 c6 g5 Nh5 O-O-O c5 h4 Rb8 Kb1 Nf4", -2, 77, "doubled pawns on the f-file", "worse",
		},
		{
			"a price is not counted from the middle of an exchange", "rnbq1rk1/ppp2ppp/5n2/2bp2B1/3NP3/2N5/PPP2PPP/R2QKB1R w KQ",
			"f3 dxe4 Nb3 exf3 Qxf3 Re8+ Be2 Bb6 Rd1 Qe7 Bxf6 Qxf6 Qxf6 gxf6", "Nxd5 Nbd7 f3 h6 Bh4 g5 Nxf6+ Qxf6 Bf2 Qb6 Rb1 Ne5 c3 Be6", -55, 68, "runs into Bxd8", "queen on d8 for a pawn",
		},
		{
			"a guarded knight is not won without a reason", "rq2r1k1/p4ppp/1p3n2/5Q2/1P2p3/2BnP3/P2N1PPP/3R1RK1 w -",
			"Qg5 h6 Qh4 Qd8 Bxf6 Qxf6 Qxf6 gxf6 Nxe4 Rxe4 Rxd3 Rxb4 Rc1 f5", "Bxf6 h6 Qg4 g6 Qh4 Qd6 Nxe4 Rxe4 Qxe4 Rc8 Ba1 Rd8 Qh4 Qd5", 20, 422, "Bxf6", "wins the knight",
		},
		{
			"a piece that a zwischenzug regains", "r4rk1/2p2ppp/2p2nq1/p3Q3/N5b1/1P3N2/P4PPP/R4RK1 w -",
			"Qg5 Bxf3 Qxg6 fxg6 gxf3 Nd5 Rac1 Rf6 Rc4 Rxf3 Rxc6 Raf8 Rd1 R3f5", "Nh4 Qh6 Nf5 Bxf5 Qxf5 Nd5 Qf3 Rae8 g3 Re6 Rfe1 Rxe1+ Rxe1 Qd2", -78, -25, "Bxf3", "takes the knight",
		},
		{
			"a break far from the king", "r4rk1/1p4bp/2n1b1p1/p2pp1q1/P3p3/1NP1P3/1P1N1PPP/R2QBRK1 w -",
			"Kh1 Bg4 Qb1 Be2 Rg1 Rad8 Nc1 Bg4 c4 dxc4 Nxe4 Qh5 f3 Be6", "f3 exf3 Nxf3 Qxe3+ Bf2 Qh6 Nc5 Bf7 h4 Qh5 Ng5 Qxd1 Raxd1 d4", -143, -70, "f3", "opens lines",
		},
		{
			"a recapture can make a threat", "rn1q1rk1/ppp1n1bp/3p1pp1/3Pp3/1PP1PP2/P2Q2P1/4N1BP/R1B2RK1 b -",
			"exf4 Nxf4 Nd7 Ne6 Qe8 Bf4 f5 Rae1 Ne5 Bxe5 Bxe5 Nxf8 Qxf8 exf5", "a5 Be3 axb4 axb4 Rxa1 Rxa1 f5 Ra7 Qc8 fxe5 Bxe5 Bh3 Nd7 Nd4", -293, -135, "Nxf4, which threatens Ne6", "worse",
		},
		{
			"a piece that falls after both moves is said to", "r5k1/5p1p/6p1/2Bb4/4P3/6Pq/Pb5P/1R1BR1K1 b -",
			"Rb8 exd5 Qc8 Bf2 Qf5 Rxb2 Rxb2 Re8+ Kg7 Bd4+ f6 Bxb2 Qb1 Bxf6+", "Bc3 exd5 Bxe1 Bf3 Qc8 Rc1 Bb4 Be3 Qa6 Be4 Qa5 Rc6 Qxa2 d6", 107, 373, "where Bc3 gets more for the bishop", "misses",
		},
		{
			"but not if it falls only later", "rn3rk1/3qp1bp/p1p1bpp1/1pNn2B1/3P4/2PB1N1P/PP2QPP1/3R1RK1 b -",
			"Nxc3 bxc3 Bd5 Nxd7 Nxd7 Bd2 Nb6 Rfe1 f5 Rb1 e6 Qd1 Na4", "fxg5 Nxd7 Bxd7 Nxg5 Nf4 Qc2 Bh6 h4 Bg4 Qb3+ Kh8 f3 Bh5 Rfe1", -539, -382, "", "wins the queen",
		},
		{
			"a hanging queen is the reason, whatever else differs", "2kr3r/ppp2p2/7p/2b2qp1/4p3/3B2B1/PPP3PP/R2QR2K w -",
			"Be2 Rxd1 Rexd1 Qe6 a4 h5 b4 h4 Bxc7 Kxc7 a5 h3 gxh3 Bd6", "Bxe4 Qf6 Qh5 Rhe8 Qg4+ Kb8 Qf3 Qe7 Bxb7 Qxe1+ Bxe1 Re5 Ba8", -342, 383, "loses the queen on d1 for a rook", "misses",
		},
		{
			"a price counts what the move took", "r3k2r/pp3ppp/2pbpn2/4Nq2/2PP4/3BB1n1/PP2Q1PP/R4RK1 w kq",
			"Rxf5 Nxe2+ Bxe2 exf5 Rf1 g6 c5 Bxe5 dxe5 Nd5 Bg5 h6 Bh4 O-O", "hxg3 Qxe5 dxe5 Bxe5 Rxf6 gxf6 Qe1 f5 Bf2 Bg7 Bf1 Bxb2", -283, 419, "for a knight", "the queen on e2 and",
		},
		{
			"a piece that the next move takes is not missed", "r4B1k/pp4b1/6pp/2p1p3/2P1P3/3b2PP/PP2nPB1/R4R1K b -",
			"Nxg3+ fxg3 Bxf8 Rf7 Bxc4 Rxb7 Bd3 b3 a5 Rd1 c4 bxc4 Bxc4 a4", "Rxf8 Rfd1 Bxc4 Bf1 Rxf2 Rd8+ Kh7 Bxe2 Rxe2 Rc8 Bb5 Rc7 Bc6 Rd1", -237, 256, "the knight on g3", "misses",
		},
		{
			"a piece that is doomed two moves later", "R7/6pk/5p1p/8/6P1/3N1P1b/2r4P/6K1 b -",
			"Bg2 Ne1 Rc1 Kf2 Bh3 Nd3 Rc2+ Kg3 Bf1 Nf4 Bc4 h4 Ra2 Rc8", "Rg2+ Kh1 Rd2 Kg1 Rxd3 Kf2 h5 gxh5 Rd2+ Ke1 Rxh2 h6 Kxh6 Rg8", 0, 354, "wins the knight on d3", "goes on",
		},
		{
			"a piece that can be saved for nothing is not won", "r2r2k1/1b3pp1/p1n1p2p/1p6/3PNq2/P2Q1N2/BP3PPP/4R1K1 w -",
			"d5 Ne5 Nxe5 Qxe5 f4 Qxb2 Bb3 Bxd5 Bc2 Bxe4 Qxe4 g6", "Nc5 Nxd4 Nxb7 Nxf3+ Qxf3 Qxf3 gxf3 Rd2 Rb1 Rc8 Bb3 Rc7 Na5 g5", -380, -157, "", "wins material after Nxd4",
		},
		{
			"a pawn that is lost only after free moves", "rn1k1b1r/p1p4p/1p4b1/5p2/1P2p3/P3P1PP/2PNN1B1/R4RK1 b -",
			"c5 g4 fxg4 hxg4 Nd7 Nxe4 cxb4 axb4 a5 Nf6 Nxf6", "Bh6 Nf4 Nd7 g4 Re8 gxf5 Bxf5 Nc4 Ne5 Rad1+", -152, -50, "", "wins the pawn",
		},
		{
			"a rook that goes for the same bishop after both moves", "r1bqr3/pp3kbQ/2p2pB1/3np1p1/8/2BP2P1/PPP2P1P/R4RK1 b -",
			"Ke6 Bxe8 Qxe8 Qxg7 Kd6 Rfe1 c5 d4 cxd4 Bxd4 Bh3 c4", "Kf8 Bxe8 Qxe8 f4 exf4 Bd4 b6 gxf4 Nxf4 Rxf4 gxf4 Kf2", -263, 69, "g7", "the rook",
		},
		{
			"a rook that two free moves leave to its fate", "r1bqk2r/ppp2ppp/2pb1n2/8/4p3/1P2P3/PBPPNPPP/RN1Q1RK1 b kq",
			"Ng4 Nf4 Qh4 h3 g5 Bxh8 gxf4 Nc3 Nh2 Bf6 Qh6 Nxe4 Bxh3 exf4", "Bxh2+ Kh1 Bd6 Qe1 Qe7 f3 exf3 gxf3 Rg8 d3 Qxe3 Ng3", 100, 274, "Bxh2+", "the rook",
		},
		{
			"a trade in a side line wins nothing", "r3kbnr/ppp2ppp/8/2q1p3/4N3/4QB1P/PPnP1PP1/R1B2RK1 w kq",
			"Nxc5 Nxe3 Na6 O-O-O fxe3 Nf6 Be2 bxa6 Bxa6+ Kb8 d3 Bc5", "Qb3 Qc6 Nc3 Qxf3 gxf3 Nd4 Qxb7 Rd8 Qe4 Nf6 Qxe5+ Be7", 65, 384, "", "runs into Bxc5",
		},
		{
			"a square that the move leaves", "2r3k1/3b1ppp/2r5/p7/Np6/1P1P3P/P1P1R1P1/1K1R4 b -",
			"R6c7 Nb6 Rb8 Nxd7 Rxd7 Re5 Ra7 Rde1 f6 Rc5", "Rg6 Nb2 Bc6 Rdd2 Rg5 Nc4 a4 Kb2 a3+ Kc1", -203, -105, "could be met by Rxb6", "worse",
		},
		{
			"though not in a game that is lost anyway", "2r3k1/3b1ppp/2r5/p7/Np6/1P1P3P/P1P1R1P1/1K1R4 b -",
			"R6c7 Nb6 Rb8 Nxd7 Rxd7 Re5 Ra7 Rde1 f6 Rc5", "Rg6 Nb2 Bc6 Rdd2 Rg5 Nc4 a4 Kb2 a3+ Kc1", -603, -405, "", "Nb6",
		},
		{
			"a king that nothing attacks is not weakened", "r3r1k1/pb3ppp/2p2q2/2bpp3/B7/2N2N2/PPP2PPP/R2Q1RK1 b -",
			"h6 Ne2 Ba6 c3 g5 h3 Rad8 Nh2 Re6 Ng4 Qg7 Ng3 Bxf1 Kxf1", "e4 Nd2 Ba6 Nb3 Bb6 Ne2 Rad8 c3 g6 Nbd4 c5 Bxe8 cxd4 Ba4", -122, -17, "", "shelter",
		},
		{
			"a reply that hits the same bishop after both moves", "rbbq1rk1/5ppp/2n3n1/pppNp3/3pP3/PB1P1NQP/1PP2PP1/R1B1K2R w KQ",
			"O-O a4 Ba2 Ra6 h4 Nce7 Bg5 h6 Bxe7 Nxe7 Nxe5 Nxd5 Bxd5 Be6", "h4 a4 h5 Nf4 h6 g6 Ba2 Be6 Nxf4 exf4 Bxf4 Bxa2 Bxb8 Rxb8", -33, 37, "", "attacking the bishop",
		},
		{
			"a pawn ending has no centre to strike at", "8/7p/6p1/4p3/8/p5P1/2K1PP1P/k7 w -",
			"f3 g5 g4 Ka2 e4 h6 h3 Ka1 Kb3 Kb1 Kxa3 Kc1 Kb4 Kd2", "f4 exf4 gxf4 h5 e4 g5 f5 g4 f6 g3 hxg3 h4 f7 h3", 6, 355, "", "centre",
		},
		{
			"a pawn that both lines win is not won by force", "r1bqkb1r/pp3ppp/2n1p3/2pnP3/3p1B2/2PP1N2/PP1N1PPP/R2QKB1R w KQkq",
			"Bg3 dxc3 bxc3 Nxc3 Qc1 Nb5 Rb1 Nbd4 Nxd4 Nxd4 Nb3 b6", "Bg5 f6 exf6 gxf6 Bh4 dxc3 bxc3 Nxc3 Qb3 Nd5 d4 cxd4", -159, -48, "", "wins a pawn",
		},
		{
			"a piece that the loser throws in is not won", "r1q5/p1pp1R2/2k1p3/1p1r2P1/2nP3P/P1PQ1pB1/8/2K1R3 b -",
			"f2 Rxf2 Qa6 Kd1 Qxa3 Ke2 Kb6 Kf3 c5", "Qa6 Rxe6+ dxe6 Qxf3 Qxa3+ Kd1 Rc8 g6", 0, 250, "", "wins material",
		},
		{
			"a pawn that goes in a run of captures", "2kr3r/ppp2pp1/3q1n2/4n3/P7/2PB1QP1/2PP1P2/R1B2RK1 w -",
			"Qg2 Nxd3 cxd3 Qxd3 Re1 Rh5 Ba3 Rdh8 Be7 Ng4 Bh4 g5 Rab1", "Bf5+ Kb8 Qg2 g6 Rb1 b6 Bh3 Rxh3 Qxh3 Nf3+ Kh1 Ng5 Qg2", -203, -94, "wins a pawn", "worse",
		},
		{
			"a queen that a check uncovers", "3r3r/2k2pp1/3bp3/1QP3q1/P7/7R/1P2NPPP/2B2RK1 b -",
			"Rxh3 cxd6+ Rxd6 Bxg5 f6 gxh3 fxg5 Rc1+ Kd8 Qb8+ Ke7 Rc7+", "Qxc5 Bg5 Qxb5 Bxd8+ Rxd8 axb5 Bc5 Rf3 Rd2 b4 Bb6 Rxf7+", -1155, -529, "Bxg5", "worse",
		},
		{
			"a pawn is not missed by a move that takes another", "2kr4/p1p2ppp/8/2pRp3/4P3/5P2/PPP3PP/6K1 w -",
			"Rxe5 Rd1+ Kf2 Rd2+ Ke3 Rxc2 Re7 Rxb2 Rxf7 Rxg2 a4 g5 Rxh7", "Rxc5 Rd1+ Kf2 f6 a3 Rd2+ Kg3 Kb7 h4 h5 b4 a6 Kh3", 10, 110, "", "the pawn on c5",
		},
		{
			"a move that ends up down wins nothing", "2kr3r/pppq1pp1/1b3nB1/4R3/3P1Bp1/2P3QP/PP6/RN5K b -",
			"Rxh3+ Qxh3 fxg6 Qh2 Qc6+ Qg2 Rh8+ Kg1 Qd7 Nd2 Nh5 Bh2", "fxg6 h4 Nh5 Rxh5 Rxh5 Nd2 Rdh8 Re1 Rxh4+ Kg1 Rh3 Nc4", -105, 366, "less material than fxg6", "wins",
		},
		{
			"a pawn that promotes after both moves", "8/1P6/5k2/8/5n2/2pK1PR1/6p1/8 w -",
			"Kxc3 Ne2+ Kd2 Nxg3 b8=Q Ne4+ Kd3 Nc5+ Kc4 g1=Q Qf4+ Ke6 Qh6+ Ke7", "Kc2 Ne2 Rxg2 Nd4+ Kxc3 Nb5+ Kd3 Nc7 b8=Q Ne6 Kc3 Ke7", 0, 589, "Ne2+, a fork", "new queen",
		},
		{
			"a new queen that costs a bishop is not lost", "8/BP3p2/3b1P1K/5k2/2p3p1/8/8/8 w -",
			"b8=Q Bxb8 Bg1 Be5 Kg7 Ke6 Bb6 Bxf6+ Kf8 Be5 Bf2 c3 Ke8 g3", "Bc5 Bb8 Kh5 g3 Kh4 Ke4 Kh3 Kf3 Bd4 g2 Bb6 c3 Bg1 c2", -561, -294, "", "loses the queen",
		},
		{
			"a rook that is given up for perpetual check is not won", "4kr2/3q4/1Q1n3R/p1p1p3/P4n2/1R6/5P2/5K2 b -",
			"Ne6 Rd3 Nd4 Rxd6 Rxf2+ Kxf2 Qf5+ Ke1 Qe4+ Kf2 Qe2+ Kg1 Qe1+ Kg2", "Nf7 Qc6 Nxh6 Rb8+ Ke7 Qxc5+ Ke6 Qc4+ Kf6 Rxf8+ Nf7 Ke1", 0, 144, "pins the knight", "wins a rook",
		},
		{
			"a queen forks no queen", "Nnk4r/p3Qppp/4p3/8/2BP4/8/PPK3qP/8 w -",
			"Kb3 Qb7+ Nb6+ Qxb6+ Kc2 Qc6 Kd3 Qc7 Qb4 Nc6 Qa4 Qb6", "Kd3 Qf3+ Kd2 Qxa8 Qxf7 Qg2+ Kd3 Qc6 Bxe6+ Nd7 Qe7 Rd8", -467, -354, "", "fork",
		},
		{
			"a piece that comes with the pawn, though the line gives it back", "r3k2r/ppp2pbp/n3qnp1/8/8/2N2Q2/PPPPBPPP/R1B1K2R w KQkq",
			"O-O O-O-O a3 Rhe8 d4 Rxd4 Be3 Rd7 Rae1 Ne4 Nxe4 Qxe4", "Qxb7 O-O Qxa6 c6 O-O Nd7 Qa4 Bxc3 Bg4 f5 Bf3 Bg7 Qxc6 Qxc6 Bxc6", 120, 376, "wins the knight", "wins the pawn",
		},
	} {
		r, turn := givenLines(t, analysis.Options{Budget: Nodes(1), ProbeNodes: Normal.limits().probe}, c.fen, c.played, c.better, c.score, c.betterScore)
		if got := r.difference(turn, r.material(turn)).words; !strings.Contains(got, c.has) || strings.Contains(got, c.lacks) {
			t.Errorf("%s: got %q", c.rule, got)
		}
	}
}

func TestChecksThatRunOutHoldNothing(t *testing.T) {
	_, move := givenLines(t, analysis.Options{Budget: 1}, "2kr4/6pr/p3p2p/1bqpPp1P/8/1Q6/PK1N1PP1/3R3R b -",
		"Kb7 a4 Qd4+ Ka3 g5 axb5 Rc7", "Qd4+ Qc3+ Qxc3+ Kxc3 d4+ Kb3 Rhh8", -188, 3)
	if got := move.perpetual().words; got != "" {
		t.Errorf("got %q", got)
	}
}
