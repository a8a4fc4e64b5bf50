package review

import (
	"strings"
	"testing"
)

func TestAReasonIsTheDifferenceBetweenTheMoves(t *testing.T) {
	for _, c := range []struct{ rule, fen, move, has, lacks string }{
		{"what both moves take is not missed", "r1bq1rk1/ppp1bp1p/2n1p1p1/4P3/3P4/P1NB1N1P/1PQ2nP1/R1B2RK1 w", "Rxf2", "", "wins the knight"},
		{"what both moves lose is not blamed", "8/ppp1k1pp/8/5b2/2B4P/KPP2n2/P7/3N4 w", "Ne3", "", "pawn on h4"},
		{"a loss does not need the loser's help", "8/6n1/8/8/3R4/8/k7/3K4 w", "Rd6", "turns a won ending into a draw", "rook"},
		{"a tactic comes before a remark", "r1bq1r1k/2p3pp/2np1N2/pp2p1N1/4P1n1/1B1PPQ2/PPP3PP/R4RK1 b", "gxf6", "Nf7+", "opens up"},
		{"a threat that both moves make is not missed", "r2qkb1r/p3pp1p/b1p4p/4N3/3P4/7P/PP3PP1/RN1QK2R w KQkq", "Qf3", "Qh5", "threatens mate"},
		{"a trapped piece", "rnbqkb1r/pp1ppppp/5n2/2p1P3/2P5/8/PP1P1PPP/RNBQKBNR b KQkq", "Ne4", "allows d3, which traps the knight on e4", "attacks"},
		{"a lost pawn ending", "8/8/3p2k1/6p1/6P1/1p3P1P/1q4K1/4Q3 w", "Kg3", "allows Qe5+", "worse"},
		{"a trade when behind", "r3k2r/pp3ppp/3p4/5b2/8/5N2/PqP1PPPP/R2QKB1R b KQkq", "Qxc2", "trades queens while White is ahead", "squares"},
		{"a king that must stay in the centre", "rnb1k2r/pp2npbp/1qp3p1/4p3/Q3N3/4PNP1/PP1P1PBP/R1B1K2R w KQkq", "O-O", "misses Nd6+", "worse"},
		{"a missed draw", "8/2p2k2/p1Qp3p/1p1P2p1/1q4P1/5P1P/6K1/8 w", "Qxc7+", "misses Qd7+, which draws by perpetual check", "pawn"},
		{"checks that save the game", "R7/8/5pk1/8/2Pr2p1/P2r4/4K3/4R3 b", "Kf5", "allows Rf1+", "worse"},
		{"a queen that is left to be taken is named", "r3kbnr/ppp2p1p/8/4n3/3q1BQ1/2N1P3/PPP3PP/R3KB1R w KQkq", "Bxe5", "the queen on g4", "worse"},
		{"a slower mate is not a missed one", "r7/1b6/2pqp3/pp6/3P2R1/7Q/PPP1kP2/2K5 w", "Re4+", "", "misses"},
		{"to attack the queen threatens no mate", "8/6kp/6p1/p5P1/P1P4Q/5BK1/3q4/8 b", "Qd6+", "", "mate"},
		{"a rook that can run is not lost", "1r3b2/1p1r2k1/3p4/3Pp3/1B2Pp2/P2N1B2/5KP1/2R5 b", "Be7", "", "wins it"},
		{"a lost piece comes before a small thing", "N1kr4/pp4pp/2n5/3QP1q1/1b4p1/8/PP1N1PPP/R3K2R w KQ", "Qb3", "Qxd2+", "castle"},
		{"a queen that is given up for want of a square", "r1br2k1/pp2bppp/2p1pn2/7q/2PP1B2/3Q1N1P/P1B2PP1/1R2R1K1 w", "a3", "misses Re5", "worse"},
		{"a piece that is thrown away is the one named", "rn2kbnr/4q1p1/p1ppN2p/3Bp2b/1p2P3/8/PPP1NPPP/R1BQ1RK1 w kq", "Bxc6+", "Nxc6", "wins a knight"},
		{"a trade is no capture", "r2r2k1/p4ppp/1bq1bn2/1N6/8/P2QPB2/3B1PPP/R3K2R b KQ", "Rxd3", "", "takes the queen"},
		{"a bishop that goes for a rook is not won", "rn1qkb1r/pBp2ppp/5n2/4pb2/8/P1pP2P1/1PP1PP1P/R1BQK1NR w KQkq", "bxc3", "misses Bxa8", "wins a bishop"},
		{"a queen that falls on the way is counted", "3r2k1/5pp1/2p5/Qp5p/1p2P3/5PK1/1P1q3P/7R w", "Rc1", "", "rook for a pawn"},
		{"a pin that does not matter", "q3kb1r/p1p2ppp/5n2/2n1p3/6b1/P1PP1P2/2P1P2P/R1BQK1NR w KQk", "fxg4", "Qxh1", "pinned"},
		{"no attack is ended where there was none", "r1r3k1/pp5p/6p1/PBqpnp2/8/4P1P1/5P1P/R1Q2RK1 w", "Qxc5", "", "attack"},
		{"a pawn is no reason where the scores hardly differ", "r1Bk1r2/pp4bp/6p1/8/3pp3/P3P2P/1PP2PP1/RN2K2R w KQ", "Bg4", "", "wins the pawn"},
		{"a pawn that is only taken back", "r4rk1/1pqnbppp/2p1p3/3pP3/2PPP1P1/1P6/1B1NQ2P/R4RK1 b", "dxe4", "", "pawn on e4"},
		{"a reply that comes after both moves", "1k5r/p1p2r2/1pnbB2p/3p2p1/3Pp3/1NP4P/PP3PP1/R4RK1 b", "Rg7", "", "attacks"},
		{"a piece that the better move gets a price for", "1r3rk1/pp3ppp/8/2p1p3/qBB1n1b1/1R3N2/2PP1PPP/3Q1RK1 w", "Bxc5", "Nxc5", "worse"},
		{"a pawn that has taken one is not won", "1n3rk1/2bp1ppp/p4q2/1p1Pp3/1PP5/P1P2N2/5PPP/R2Q1RK1 b", "bxc4", "", "wins the pawn"},
		{"a queen that can run is not won", "r1b1qk1r/ppppb1p1/2n2n1p/8/2B1P2P/2P2Q2/P4PP1/RNB1K2R w KQ", "Qf5", "d5", "wins the queen"},
		{"nor is she in a fork", "r2qr1k1/pp3pp1/1bp2n1p/3p3b/3P1P1N/2N5/PPP2QPP/R1B2RK1 w -", "Be3", "Ng4", "wins the queen"},
		{"bishops that are traded are not won", "r1bq2kr/ppp1b1pp/8/3pP1N1/4p3/8/PPP2PPP/R1BQK2R w KQ", "Qh5", "", "wins a bishop"},
		{"an even trade of pawns wins none", "r1bqk1nr/2p2ppp/pbp1p3/8/3PP3/2P2N2/PP3PPP/RNBQ1RK1 w kq", "e5", "", "wins a pawn"},
		{"why an attacked piece cannot just move", "r1bqkb1r/ppp1pppp/2np4/8/3Pn1P1/2P5/PP3P1P/RNBQKBNR w KQkq", "Bg2", "attacks the knight on c6, and Ne5 runs into Qa4+, a fork", "worse"},
		{"why a guarded pawn can be taken", "r3kb1r/3b1ppp/2p5/2Pp4/pP2p3/1NP1P1P1/1P3PP1/R3KB1R w KQkq", "Na5", "takes the pawn on c5, as bxc5 runs into Rxa5", "worse"},
		{"a pawn that cannot be held", "8/8/p5kp/3p2p1/Pp1P2P1/1Pb2KB1/2r2P2/3R4 w -", "Bd6", "Rb2, which goes after the pawn on b3", "worse"},
		{"a line that wins material says so", "5k2/r4ppp/p2p4/8/6Q1/5R2/5KPP/1r6 b -", "Ra8", "and goes on to win material", "worse"},
		{"a piece that the best defence gives up at once", "r2q1rk1/pb1nbppp/1p3n2/2pP4/P1B5/1PN2N2/6PP/R1BQ1RK1 w -", "Re1", "misses d6, which attacks the bishop on e7 and wins", "worse"},
		{"or that has no way out", "r2qkbnr/ppp2pp1/2n5/3pp2p/3P1B2/2PQP3/PP3PPP/RN2K1NR w KQkq", "dxe5", "allows g5, which attacks the bishop on f4", "worse"},
		{"a price counts the recapture", "rnb2rk1/p5pp/2p1p3/q2pp3/8/P1N2N2/1P3QPP/R3KB1R w KQ", "Nxe5", "loses the queen on f2 for a rook", "worse"},
		{"a pawn that is only exchanged for another", "rnbq1rk1/ppp1ppbp/3p1np1/8/2BPP3/5N2/PPP2PPP/RNBQ1RK1 b -", "e5", "e5", "loses the pawn"},
		{"a pawn that is taken on promoting makes no rook", "r1b2rk1/pBp2pp1/1b1p1q1p/8/4P3/2p2N2/PP3PPP/RN1Q1RK1 b -", "Bxb7", "cxb2", "new rook"},
		{"a piece that was pinned already", "r1b1kbnr/pp2pppp/2n5/q2P4/2P5/1p3N2/P4PPP/RNBQKB1R w KQkq", "Nbd2", "Nbd2", "pins"},
		{"a mate comes before a piece", "r3r1k1/pQ5p/1p3qp1/2p2p2/8/1P3P2/b1P1B1PP/2KRR3 b -", "Qg5+", "misses a forced mate", "bishop"},
		{"a loss that both moves share has no price for the better one", "5r2/4R1KP/pkp5/8/8/1p4P1/8/8 b -", "Rh8", "where Rb8 gives up less", "only"},
		{"a part of the loss gains a reason from the other line", "2rr2k1/pp3ppp/1nbq2n1/B5N1/8/PQ4P1/1P3PBP/2R1R1K1 b -", "Bxg2", "loses the pawn on f7 to Qxf7+; better is", "worse"},
		{"a lost ending says what was lost", "5r2/8/8/8/8/4kBK1/8/8 w -", "Kg4", "by leaving the bishop on f3 to Rxf3", "mate"},
		{"or who has the opposition", "8/8/8/8/2k5/3p4/3K4/8 w -", "Kc1", "as Kc3 takes the opposition", "mate"},
		{"the king is not a square that was guarded", "2rqkb2/5pp1/6b1/1p1pB3/1P6/p3P3/P1PQ4/2KR3B w -", "Qxd5", "Rxc2+", "guarding c1"},
		{"a bishop that goes for a pawn does not win it", "r2k3r/pq2b3/7p/1p1NpN2/2ppP2P/3P4/PPn3B1/R1B2R1K b -", "Bxh4", "Bxh4", "wins only a pawn"},
		{"queens that are traded on two squares", "r4rk1/1bq1bp1p/2p3p1/pp2BQ2/8/1P1B4/P1PP1PPP/2KR2R1 b -", "gxf5", "gxf5", "takes the queen"},
		{"a pin wins what it lets be taken", "r1bq1rk1/ppp1bpp1/3p3p/4P3/2B5/6Q1/PPP2PPP/R1B2RK1 b -", "Be6", "Bxh6", "bishop on e7"},
		{"a knight that is traded is not trapped", "r2qkb1r/p1pb1ppp/Q3pn2/n2p4/3P4/2P5/PP1NPPPP/R1B1KBNR b KQkq", "c6", "c6", "traps"},
		{"a pawn that is taken back later", "r2qkbnr/1pp2ppp/p3b3/2p1p3/3PP3/5P2/PPP1N1PP/RNBQK2R w KQkq", "dxc5", "dxc5", "takes the pawn on c5"},
		{"a piece that comes back is not given up", "r3kbnr/pp4pp/4p3/2p1P3/3nNB2/8/PPP2PPP/2KR2NR w -", "Nxc5", "Nxc5", "gives up a knight"},
		{"a knight with a good square is not driven to a poor one", "rnbqkbnr/pp1ppppp/8/2p5/3PP3/8/PPP2PPP/RNBQKBNR b KQkq", "Nf6", "Nf6", "poor square"},
		{"a pawn that has taken a knight is not lost", "rn1q1rkb/pp1b3p/1npppp1P/6NR/3PP3/2N1B3/PPP1BPP1/R2QK3 b Q", "fxg5", "fxg5", "loses the pawn"},
		{"a knight that has taken a rook is not lost", "4r3/pr4k1/3p1Npp/1q6/8/3Q4/PP3PP1/3R2K1 w -", "Nxe8+", "gives up the knight for the rook on e8, where Qxb5 wins more", "loses the knight"},
		{"a piece that is left on another square is named", "rnb2r1k/pp2q1pp/3p4/2p2p2/2BNn3/5P2/PPP3PP/RN1QR1K1 w -", "fxe4", "the knight on d4", "material"},
		{"a pawn that can be taken is no passed pawn", "r2q1rk1/pp2nppp/6b1/3p4/3Np2P/4BP2/PPP1Q1P1/2KR3R w -", "g4", "h5", "passed pawn"},
		{"a move that wins a piece is more than a trade", "r4rk1/pp2ppbp/3pb1p1/qN6/P3PBP1/2QB1P2/7P/R3K2R b KQ", "Qxc3+", "wins less than Bxc3+", "trade"},
		{"a draw that only the fifty-move rule gives", "6k1/8/1q2KR2/8/8/8/8/8 w - - 49 90", "Ke7", "Kf5 holds out until the fifty-move rule draws", "drawn ending"},
		{"a win that only the fifty-move rule takes", "6k1/4K3/1q3R2/8/8/8/8/8 b - - 50 90", "Qe3+", "too slow for the fifty-move rule", "won ending"},
		{"a queen that hangs comes before a subtler way to win", "r1b1k2r/ppp1qppp/3p1n2/3Np1B1/2BnP3/3P3P/PPP2PP1/R2QK2R b KQkq", "h6", "loses the queen on e7", "Bxf6"},
		{"a rook that may not be taken", "7k/4p2P/6P1/8/5P2/1r6/3K4/4R3 w", "Rxe7", "stalemate", "loses"},
	} {
		g := gameOf(t, c.fen, c.move)
		got := Game(t.Context(), g.Start(), g.Moves()).Moves[0].Comment
		if !strings.Contains(got, c.has) || strings.Contains(got, c.lacks) {
			t.Errorf("%s: got %q", c.rule, got)
		}
	}
}

func TestAQuickerWayToLoseIsNoMistake(t *testing.T) {
	g := gameOf(t, "r7/pp4k1/5r2/4QP1q/8/8/P3KP2/8 w", "f3")
	if m := Game(t.Context(), g.Start(), g.Moves()).Moves[0]; m.Judgement != Inaccuracy || m.Loss < mistakeLoss {
		t.Errorf("got %s, for a loss of %v", m.Judgement, m.Loss)
	}
}

func TestARepetitionThatTheOtherSideCanMakeIsNamed(t *testing.T) {
	g := gameOf(t, "6k1/5ppp/r7/8/8/8/5PPP/1Q4K1 w", "Qc1 Re6 Qb1 Re8 Qc1 Re6 Qb1 Re8 Qc1")
	if got := lastVerdict(t, g).Comment; got != "Qc1 allows Re6, which draws by threefold repetition." {
		t.Errorf("got %q", got)
	}
}

func TestTheWrongWayToTakeBackCanLoseAPawn(t *testing.T) {
	g := gameOf(t, start, "e4 e5 Nf3 Nc6 d4 d6 dxe5 dxe5 Qxd8+ Nxd8")
	if got := lastVerdict(t, g).Comment; got != "Nxd8 loses the pawn on e5 to Nxe5." {
		t.Errorf("got %q", got)
	}
}

func TestAHintSaysWhyAndKeepsTheAnswer(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{"7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", "Qf7 gives stalemate."},
		{"8/8/4k3/8/8/4K3/4P3/8 b", "Kd6", "Kd6 turns a drawn ending into a lost one."},
		{start, "e4 e5 Nf3 Nc6 Ng5", "Ng5 loses the knight on g5 to Qxg5."},
		{start, "e4 e5 Nf3 Qh4 d3", "d3 misses a chance to win material."},
		{"6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "Kf1", "Kf1 misses a forced win."},
	} {
		if got := lastVerdict(t, gameOf(t, c.fen, c.moves)).Hint; got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestChancesFollowTheRatingAndTheMove(t *testing.T) {
	verdict := func(fen, moves string, rating int) Move {
		return *Coach{Effort: Quick, Ratings: [2]int{rating, rating}}.Explain(t.Context(), gameOf(t, fen, moves)).LastMove
	}
	const trap = "e4 Nf6 e5 Ng8 c4 c5 Nf3 Nf6 Ng1 Ne4 Qf3"
	if weak, strong := verdict(start, trap, 800), verdict(start, trap, 2400); weak.BestChance >= strong.BestChance || weak.BestChance > 0.5 {
		t.Errorf("a quiet win is found %v of the time at 800, and %v at 2400", weak.BestChance, strong.BestChance)
	}
	if m := verdict(start, "e4 e5 Nf3 Qh4 d3", 0); m.BestChance < 0.5 {
		t.Errorf("a free queen is taken %v of the time", m.BestChance)
	}
	if m := verdict(start, "e4 e5 Nf3 Nc6 Ng5", 0); m.Avoidable < 0.8 || m.BestChance > 0.6 {
		t.Errorf("most moves avoid hanging a knight, but got %v, and %v for the best", m.Avoidable, m.BestChance)
	}
}

func TestAMateIsNotCountedAlongAPoorDefence(t *testing.T) {
	g := gameOf(t, "6k1/5pp1/2p1p2p/1bqp4/7P/2P3P1/5P1K/Q7 b", "Qxf2+ Kh3 Bf1+ Kg4 Qf5#")
	r := Coach{}.newReviewer(t.Context(), Nodes(1), g.Start(), nil)
	defer r.Close()
	p := &r.positions[0]
	const mateInFive = 32000 - 9
	p.Score, p.PV, p.Nodes = mateInFive, g.Moves(), 50_000
	if l, ok := r.Mate(p); ok && l.Len() <= len(g.Moves()) {
		t.Errorf("Kh1 lasts longer, but got %v: %s", l, l.Win())
	}
}
