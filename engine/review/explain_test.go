package review

import (
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/explain"
)

func commentOf(idea *explain.Line) string {
	if idea == nil {
		return ""
	}
	return idea.Comment
}

func TestExplanations(t *testing.T) {
	for _, c := range []struct{ rule, fen, moves, summary, threat, best string }{
		{"nothing is afoot", start, "", `Material is level\.`, ``, `\S+ (claims the centre|develops White's knight)\.`},
		{"mate is threatened", start, "e4 e5 Bc4 Nc6 Qh5",
			`Material is level\. White threatens mate with Qxf7#\.`, `White threatens mate with Qxf7#\.`, `\S+ meets the threat of Qxf7#.*`},
		{"a fork is threatened", "r3k3/p6p/8/3N4/8/8/P6P/4K3 b", "",
			`Black is ahead, with a rook for a knight\. White threatens Nc7\+, a fork .*`, `White threatens Nc7\+, a fork of the king and the rook on a8.*`, `\S+ meets the threat of Nc7\+.*`},
		{"a piece can be won", start, "e4 e5 Nf3 Nc6 Ng5",
			`Material is level\. Black can play Qxg5, which wins the knight on g5\.`, ``, `Qxg5 wins the knight on g5\.`},
		{"a piece can be taken back", start, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", `White is a knight up\. Black can play .xc6, which takes back on c6\..*`, `.*`, `.xc6 takes back on c6\.`},
		{"a pin", start, "d4 Nf6 c4 e6 Nc3 Bb4", `Material is level\. White's knight on c3 is pinned by the bishop on b4\.`, ``, `.+`},
		{"in check there is no threat", "r3k3/p1N4p/8/8/8/8/P6P/4K3 b", "",
			`.* Black is in check from the knight on c7\. Black's rook on a8 is attacked too\.`, ``, `K.. gets out of check.*`},
		{"a mate is on", start, "f3 e5 g4", `Material is level\. Black has mate in one with Qh4#\.`, `.*`, `Black has mate in one with Qh4#\.`},
		{"a mate cannot be stopped", "7k/p7/6K1/8/8/8/8/1R6 b", "", `.* Nothing saves Black: .*`, `White threatens mate with Rb8#\.`, `Nothing saves Black: \S+ is met by mate in one with Rb8#\.`},
		{"an ending in the tables", "8/8/4k3/8/8/4K3/4P3/8 b", "", `White is a pawn up\. This ending is a draw with best play\.`, ``, `Ke5 holds the draw and takes the opposition\.`},
		{"a dead draw has no threat", "3k4/R7/4n3/8/8/1K6/8/8 w", "", `.* This ending is a draw with best play\.`, ``, `\S+ holds the draw\.`},
		{"a sacrifice is called one", "rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ", "", `.*`, `.*`, `Bxh7\+ .*sacrifices the bishop .*`},
		{"a poisoned pawn", start, "e4 e6 e5 d5 d4 c5 c3 Nc6 Nf3 Qb6 Bd3 cxd4 cxd4", `.*White's pawn on d4 is poisoned: Nxd4 (allows|loses) .*`, `.*`, `.+`},
		{"a pawn that costs more than it is worth", start, "e4 e5 Nf3 Nc6 Bc4 Nd4", `.*Black's pawn on e5 is poisoned: Nxe5 .*`, `.*`, `.+`},
		{"checkmate", start, "f3 e5 g4 Qh4#", `Black has won by checkmate\. Material is level\.`, ``, ``},
		{"stalemate", "7k/5Q2/6K1/8/8/8/8/8 b", "", `The game is drawn by stalemate\. White is a queen up\.`, ``, ``},
		{"the hill is no mate", "King of the Hill: 7k/8/8/8/8/4K3/8/8 w", "Ke4", `White has won by bringing the king to the hill\..*`, ``, ``},
		{"nor is a third check", "6k1/6pp/8/8/8/8/r7/5B1K w - - 1+3 0 1", "",
			`.* White needs one check to win, and Black three\. White has the third check, Bc4.\.`, `.*`, `White has the third check, Bc4.\.`},
	} {
		e := quick.Explain(t.Context(), gameOf(t, c.fen, c.moves))
		if !matches(c.summary, e.Summary) || !matches(c.threat, commentOf(e.Threat)) || !matches(c.best, commentOf(e.Best)) {
			t.Errorf("%s: got %q, threat %q, best %q", c.rule, e.Summary, commentOf(e.Threat), commentOf(e.Best))
		}
		if (e.LastMove == nil) != (c.moves == "") || e.Nodes > quick.ExplainNodes() {
			t.Errorf("%s: got the last move %v, after %d nodes", c.rule, e.LastMove, e.Nodes)
		}
	}
}

func TestAPawnIsNotPoisonedByAThreatThatStandsAnyway(t *testing.T) {
	e := Coach{}.Explain(t.Context(), gameOf(t, "r5k1/p5pp/5r2/2p2p2/3Ppb2/P6q/1PPNQ1R1/1R4K1 w -", ""))
	if !matches(`.* threatens Be3\+.*`, e.Summary) || matches(`.*poisoned.*`, e.Summary) {
		t.Errorf("got %q", e.Summary)
	}
}

func TestAResignedGameHasNoBestMove(t *testing.T) {
	g := gameOf(t, start, "e4")
	if err := g.Resign(chess.Black); err != nil {
		t.Fatal(err)
	}
	if e := quick.Explain(t.Context(), g); e.Best != nil || e.LastMove.Mates || e.Summary != "White has won by resignation. Material is level." {
		t.Errorf("got %+v", e)
	}
}

func TestEveryPieceIsDescribed(t *testing.T) {
	e := quick.Explain(t.Context(), gameOf(t, start, "e4 e5 Bc4 Nc6 Qh5"))
	set := func(names ...string) (squares chess.Bitboard) {
		for _, name := range names {
			s, _ := chess.ParseSquare(name)
			squares |= s.Bitboard()
		}
		return squares
	}
	want := explain.Piece{
		Square: set("f7").First(), Piece: chess.NewPiece(chess.Black, chess.Pawn),
		Attackers: set("c4", "h5"), Defenders: set("e8"), PinnedBy: set("h5"), Hanging: true,
	}
	if len(e.Pieces) != 32 || !slices.Contains(e.Pieces, want) || e.Material != [2]int{39, 39} {
		t.Errorf("got %v, with material %v", e.Pieces, e.Material)
	}
}
