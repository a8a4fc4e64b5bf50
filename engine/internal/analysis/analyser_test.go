package analysis

import (
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/search"
)

// positionOf returns a position with a line of moves as its PV.
func positionOf(t *testing.T, fen, line string) *Position {
	t.Helper()
	start, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(start)
	if _, err := g.PlayList(line, 0); err != nil {
		t.Fatal(err)
	}
	return &Position{Position: start, PV: g.Moves()}
}

func TestAPawnThatIsTakenAtOnceBecomesAQueen(t *testing.T) {
	for line, want := range map[string]string{
		"d8=R Rxd8":          "d8=Q Rxd8",
		"d8=N Rxd8":          "d8=Q Rxd8",
		"d8=R Kf6":           "d8=R Kf6",
		"Ke2 Kf7 d8=N+ Rxd8": "Ke2 Kf7 d8=N+ Rxd8",
	} {
		p := positionOf(t, "r7/3P2k1/8/8/8/8/8/4K3 w", line)
		queenIfTaken(&p.Position, p.PV)
		if got := p.Best().String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestABestMoveThatOnlyLookedGoodIsReplaced(t *testing.T) {
	for _, c := range []struct {
		fen, found, want string
		score            search.Score
	}{
		{"1k2r3/pp2bRpp/1r1P4/1N2p3/2ppP1Q1/7P/P5P1/6K1 b", "Bd8 Qd7", "Bxd6", -329},
		{"6k1/5ppp/8/3q4/8/2N5/5PPP/6K1 w", "Nxd5 h6", "Nxd5", 300},
	} {
		const nodes = 60_000
		a, p := New(t.Context(), Options{Budget: 4 * nodes}), positionOf(t, c.fen, c.found)
		p.Score, p.Nodes = c.score, nodes
		a.CheckBest(p, nodes)
		if a.Close(); p.Best().SAN(0) != c.want || p.Score > c.score || len(p.PV) <= 2 {
			t.Errorf("got %s, scoring %d, want %s", p.Best(), p.Score, c.want)
		}
	}
}

func TestALineIsNotPlayedOutToAMateThatNeedsHelp(t *testing.T) {
	p := positionOf(t, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "f3 e5 g4 Nc6")
	a := New(t.Context(), Options{Budget: 100_000, ProbeNodes: 2000})
	defer a.Close()
	if l := a.PlayOut(p, p.Best(), 3); l.End().IsCheckmate() {
		t.Errorf("got %s", l)
	}
}
