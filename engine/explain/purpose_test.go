package explain

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/search"
)

// described explains a position as if a search had found that line and score.
func described(t *testing.T, fen, line string, score search.Score) Position {
	t.Helper()
	start, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(start)
	if _, err := g.PlayList(line, 0); err != nil {
		t.Fatal(err)
	}
	a := analysis.New(t.Context(), analysis.Options{Budget: 450_000, ProbeNodes: 6000})
	defer a.Close()
	return Describe(a, &analysis.Position{Position: start, Score: score, PV: g.Moves()}, game.New(start).Outcome())
}

func TestTheReasonForABestMoveIsItsPoint(t *testing.T) {
	for _, c := range []struct {
		rule, fen, line string
		score           search.Score
		has, lacks      string
	}{
		{"a piece that runs with check", "8/6p1/3k1p2/n3pP1p/1K2P2P/3N2P1/8/8 b", "Nc6+ Kc3 Nd4 Kd2 Nf3+ Ke3", 0, "meets the threat of Kxa5", "balance"},
		{"a piece that hangs comes before an old threat", "rn1q1rk1/pp2bppp/2p5/4P2b/3PpBP1/1B3N1P/PPP5/R2Q1RK1 b", "Bg6 Ne1 a5 c3 Kh8", -60, "saves the bishop on h5", "exf3"},
		{"or is traded", "rn2k2r/p4ppp/4pn2/1N2N3/1b1P4/4P3/3B1PPP/R3K2R b KQkq", "Bxd2+ Kxd2 Ne4+ Ke2 Ke7 Nc7", -300, "trades off the bishop on b4", "try"},
		{"a threat that is only a trade now", "rnbqkb1r/p1p1pppp/5n2/1p6/P1pP4/4PN2/1P3PPP/RNBQKB1R b KQkq", "c6 axb5 cxb5 Nc3 Qb6 b3 e6 bxc4", -30, "c6", "still comes"},
		{"a threat that comes a move later is not met", "r3k2r/pp3ppp/1qp1p3/3p4/3PnB2/1PP1P3/Pb1N1PPP/R2QK2R w KQkq", "Nxe4 dxe4 Rb1 Bxc3+ Kf1 c5", -110, "Nxe4", "meets"},
		{"an offer to trade is no threat", "r5r1/3k1pN1/3p1P2/1p2p3/1P2P3/p3P3/P4K2/7R b", "Rh8 Rd1 Rh2+ Kf3 Rxa2 Nf5", 400, "Rh8", "threatens"},
		{"an isolated pawn is no reason", "r4rk1/pp3qp1/2p1bp1p/4p3/2P1QP2/1P4P1/PB5P/3R2K1 b", "exf4 gxf4 Rae8 f5 Qh5 Rf1 Qg5+ Kh1", 600, "exf4", "isolated"},
		{"a pawn that is taken", "r2q1rk1/4ppb1/p1np1npp/1pp5/P3P3/2PP2QP/BP3PP1/RNB1K2R w KQ", "Qxg6 Ne5 Qg3 Nh5 Qe3 Nf4 O-O Nexd3", 0, "takes the pawn on g6", "opens up"},
		{"a pawn break, and no threat that needs help", "2kr1b1r/1ppq3p/p1nn4/3p2p1/3Pp1P1/2P1PP1N/PP2Q3/RNB1K2R b KQ", "h5 Nf2 exf3 Qxf3 hxg4 Qxd5 Rxh1+ Nxh1", 250, "pawn break against g4", "queen"},
		{"a piece that comes straight back", "r2qkbnr/pp2pppp/2np4/2p5/2B1P1b1/3P1N2/PPP2PPP/RNBQK2R w KQkq", "Bxf7+ Kxf7 Ng5+ Ke8 Qxg4 e5 Ne6 Qd7", 130, "comes out ahead", "attack"},
		{"a trap that is side-stepped", "Q1b2rk1/p4ppp/1q2pn2/2p5/2Pp4/1B6/PB3PPP/R3R1K1 w", "Qf3 Bb7 Qe2 Re8 Ba4 Re7", 300, "meets the threat of Bb7", "advantage"},
		{"a counterattack", "r2q1rk1/pp3ppp/3bpn2/1B1p2B1/3n4/2NQ3P/PPP2PP1/R3R1K1 b", "h6 Bxf6 Qxf6 Rad1 Nf5 Qf3 Be5", 180, "by attacking the bishop on g5", "advantage"},
		{"a way out of check that takes a piece", "r1bNkb1r/pp2pppp/3p4/1B6/4P3/2N5/PPP2PPP/R2nK2R b KQkq", "Kxd8 Rxd1 a6 Be2 e6", 30, "by taking the knight on d8", "wins"},
		{"a promotion that costs the other side a rook", "4R3/1P6/2K2k2/5ppp/8/8/8/1r6 w", "b8=Q Rxb8 Rxb8 f4 Kd5 Kf5", 0, "promot", "balance"},
		{"a mate that is only put off", "3k4/pp1br3/3p1Q2/3P4/2p2N2/2N5/PPB2PPP/4RRK1 b", "Kc7 Qxe7 a6 Ne6+ Kb8 Qxd7", -2500, "Kc7", "meets"},
		{"a piece that only a pinned one could take", "r1bq1rk1/pp3ppp/2n2n2/1Bb3B1/3p4/2N2N2/PPP2PPP/R2Q1RK1 w", "Ne4 Be7 Bxf6 Bxf6 Bxc6 bxc6", 30, "Ne4", "sacrifices"},
		{"an exchange is not given for a feature", "8/2kn4/p1p1p1r1/2P1P1Pr/p3R2p/4B2K/1P4P1/3R4 b", "Rhxg5 Bxg5 Rxg5 Rxh4 Nxc5 Rh7+ Kb6", -300, "Rhxg5", "passed pawn"},
		{"a guarded knight is not saved where a pawn is at stake", "rnb1k2r/pp3ppp/2pb4/q2np3/8/2NP1N2/PPP1BPPP/R1BQR1K1 w kq", "Ne4 Bc7 Bd2 Qb6 c4 Nf4", 90, "Ne4", "saves"},
		{"a break beside a locked centre", "r1b1kb1r/1p3ppp/1qn1p3/p2pPn2/1p1P1P2/3B1N2/PBP2QPP/RN3RK1 w kq", "c3 bxc3 Nxc3 Nb4 Bb5+ Bd7", -100, "c3", "opens the centre"},
		{"a slight lead is no balance", "r2qk2r/1p1b1pp1/p3pb2/3p4/1n1P4/2N4N/PPP1QP1P/2KR1B1R w kq", "Qe3 Qa5 Kb1 Rc8 a3 Nc6", -85, "is the best move", "balance"},
	} {
		if got := described(t, c.fen, c.line, c.score).Best.Comment; !strings.Contains(got, c.has) || strings.Contains(got, c.lacks) {
			t.Errorf("%s: got %q", c.rule, got)
		}
	}
}

func TestAThreatIsQuotedByTheShortestWay(t *testing.T) {
	got := described(t, "8/1pK2k2/3P1p2/6p1/6P1/7P/p7/3r4 w -", "Kxb7 a1=Q Kc7 Qa7+", -900).Threat
	if got == nil || !strings.Contains(got.Comment, "threatens a1=Q") {
		t.Errorf("got %+v", got)
	}
}

func TestThePriceOfAThreatCountsTakingBack(t *testing.T) {
	for _, c := range []struct {
		fen, line string
		score     search.Score
		want      string
	}{
		{"r1bqkb1r/pppp1ppp/2N2n2/8/4P3/8/PPP2PPP/RNBQKB1R b KQkq", "bxc6 Bd3 d5", -10, "wins the queen on d8 for a knight."},
		{"r2qkr2/2pnbNpp/3p1n2/p7/2B2P2/5Q2/PP4PP/R1B2RK1 w q", "Nxd8 Rxd8 Be3", 550, "wins two pieces for a rook."},
		{"r1b1k2r/pp1pnpb1/2n1p3/q1p3B1/2P1P3/2NP4/PP2BPPP/R2QK2R w KQkq", "Qd2 d6 h4", -200, "wins a pawn."},
		{"r7/pp4kN/8/4p3/1qb5/P7/1P3PPP/R4RK1 b", "Qe7 Rfe1 Bd3", 350, "wins the queen on b4."},
	} {
		if got := described(t, c.fen, c.line, c.score).Threat; got == nil || !strings.HasSuffix(got.Comment, c.want) {
			t.Errorf("got %+v, want one that %s", got, c.want)
		}
	}
}

func TestAPawnThatIsOnlySecondBestIsNotPoisoned(t *testing.T) {
	e := described(t, "5r1k/2p1r1p1/p1Bp1n1p/1p2p3/3P3P/2P1R1P1/PP3PK1/4R3 w", "f4 Ng4 R3e2 Kg8 Bd5+ Kh8", 200)
	if strings.Contains(e.Summary, "poisoned") {
		t.Errorf("got %q", e.Summary)
	}
}
