package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/tablebase"
	"github.com/dchess/dchess/internal/testenv"
)

func TestExact(t *testing.T) {
	for rule, c := range map[string]struct {
		fen  string
		want Ending
		ok   bool
	}{
		"a rook mates":                   {"8/8/8/3k4/8/8/8/R3K3 w", Ending{1, 14}, true},
		"the loser counts too":           {"k7/8/1K6/8/8/8/8/7R b", Ending{-1, -1}, true},
		"just in time for fifty moves":   {"8/8/8/3k4/8/8/8/R3K3 w - - 73 90", Ending{1, 14}, true},
		"too late for them":              {"8/8/8/3k4/8/8/8/R3K3 w - - 74 90", Ending{}, true},
		"a win whose mate is not known":  {"8/8/8/3k4/3n4/8/8/Q3K3 w", Ending{1, 0}, true},
		"the wrong bishop":               {"8/8/4k3/7p/8/2b5/8/7K w", Ending{}, true},
		"five men are beyond the tables": {"8/8/8/3k4/3n4/8/P7/Q3K3 w", Ending{}, false},
	} {
		if got := Analyse(t.Context(), gameOf(t, c.fen, "").Position(), nil, Limits{Nodes: 1}).Exact; (got != nil) != c.ok || c.ok && *got != c.want {
			t.Errorf("%s: got %+v", rule, got)
		}
	}
}

func TestEndingsAreScoredAsTheyAre(t *testing.T) {
	for _, c := range []struct {
		rule, fen string
		lines     int
		mate      int
		low, high Score // if there is no mate
	}{
		{rule: "a rook's mate is seen from afar", fen: "8/8/8/3k4/8/8/8/R3K3 w", lines: 3, mate: 14},
		{rule: "and the queen's against a rook", fen: "8/8/8/3k4/3r4/8/8/Q3K3 b", mate: -30},
		{rule: "a mate comes before a quicker capture", fen: "7k/8/5K2/8/8/8/n7/R7 w", mate: 3},
		{rule: "a slow win is still a win", fen: "8/8/8/3k4/3n4/8/8/Q3K3 w", low: 500, high: 2000},
		{rule: "the wrong bishop draws", fen: "8/8/4k3/7p/8/2b5/8/7K w", lines: 2},
		{rule: "the counter runs out beyond the horizon", fen: "8/8/8/3k4/8/8/8/R3K3 w - - 74 90", lines: 2},
		{rule: "no time is left for the rook's mate", fen: "8/8/8/3k4/8/8/8/R3K3 w - - 96 90"},
	} {
		pos := gameOf(t, c.fen, "").Position()
		r := Run(t.Context(), pos, nil, Limits{Nodes: 40_000, Lines: c.lines})
		checkResult(t, pos, r)
		score := r.Lines[0].Score
		if mate, ok := score.Mate(); mate != c.mate || !ok && (score < c.low || score > c.high) {
			t.Errorf("%s: got %d", c.rule, score)
		}
	}
}

func TestAFortressHoldsAtDepth(t *testing.T) {
	for _, fen := range []string{"7k/8/7P/7P/8/3B4/8/6K1 w", "k7/8/P7/P7/P7/4B3/8/1K6 w", "6k1/7p/7P/8/3K4/8/1B6/8 w"} {
		if score := Run(t.Context(), gameOf(t, fen, "").Position(), nil, Limits{Nodes: 250_000}).Lines[0].Score; score < 0 || score > 40 {
			t.Errorf("%s scores %d", fen, score)
		}
	}
}

func TestADrawnEndingIsNotThrownAway(t *testing.T) {
	pos := gameOf(t, "8/8/8/3k4/4R3/8/1b6/7K w", "").Position()
	if m := Run(t.Context(), pos, nil, Limits{Nodes: 5000}).Lines[0].Moves[0]; m.From() == pos.King(chess.White) || !pos.ExchangeWins(m, 0) {
		t.Errorf("%s gives the rook away", pos.SAN(m))
	}
}

func TestADrawnPawnIsKeptAndPushed(t *testing.T) {
	for _, fen := range []string{"8/4k3/8/8/4P3/4K3/8/8 b", "8/3k4/8/8/7P/3B1K2/8/8 b"} {
		g, furthest := gameOf(t, fen, ""), 0
		for !g.Outcome().Over() && g.Position().ByKind(chess.Pawn) != 0 {
			furthest = g.Position().ByKind(chess.Pawn).First().Rank()
			if err := g.Play(Run(t.Context(), g.Position(), g.Hashes(), Limits{Nodes: 10_000}).Lines[0].Moves[0]); err != nil {
				t.Fatal(err)
			}
		}
		if furthest < 5 {
			t.Errorf("%s: the pawn stopped on rank %d, at %s", fen, furthest+1, g.Position().FEN())
		}
	}
}

func TestWonEndingsAreConverted(t *testing.T) {
	for _, fen := range []string{
		"8/8/8/3k4/8/8/8/1NB1K3 w - - 41 90", "8/8/8/3k4/3r4/8/8/Q3K3 w", "8/8/8/3k4/3n4/8/8/Q3K3 w", "8/8/8/k7/8/8/6P1/6K1 w",
	} {
		g := gameOf(t, fen, "")
		for !g.Outcome().Over() {
			// The loser is as good, and the winner's noise must not matter.
			limits := Limits{Nodes: 7000, Noise: Noise{Seed: uint64(g.Ply()), Centipawns: 30}}
			if err := g.Play(Run(t.Context(), g.Position(), g.Hashes(), limits).Lines[0].Moves[0]); err != nil {
				t.Fatal(err)
			}
		}
		if g.Outcome().Result != game.WhiteWins {
			t.Errorf("%s ends in %v at %s", fen, g.Outcome(), g.Position().FEN())
		}
	}
}

func TestTheTablesKeepToTheLimits(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	random := rand.New(rand.NewPCG(1, 2))
	g := gameOf(t, "8/8/8/3k4/3r4/8/8/Q3K3 w", "")
	for !g.Outcome().Over() && g.Ply() < 40 {
		pos, limits := g.Position(), Limits{Nodes: 1 << random.IntN(15), Lines: 1 + random.IntN(3)}
		checkResult(t, pos, Run(ended, pos, g.Hashes(), limits))
		r := Run(t.Context(), pos, g.Hashes(), limits)
		if checkResult(t, pos, r); r.Nodes > maxNodes(pos, limits.Nodes) {
			t.Errorf("%s: searched %d nodes of %d", pos.FEN(), r.Nodes, limits.Nodes)
		}
		if err := g.Play(r.Lines[0].Moves[0]); err != nil {
			t.Fatal(err)
		}
	}
}

func syzygy(t *testing.T) *tablebase.Tables {
	t.Helper()
	tables, err := tablebase.Open(testenv.Data(t, "endings/syzygy"), func(error) {})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tables.Close() })
	return tables
}

func TestARepetitionSavesALostEnding(t *testing.T) {
	g := gameOf(t, "7k/8/8/8/8/8/R7/K7 w", "Ra3 Kg8 Ra2 Kh8 Ra3 Kg8 Ra2")
	a := Analyse(t.Context(), g.Position(), g.Hashes(), Limits{Nodes: 1000})
	for _, r := range []Result{a, Run(t.Context(), g.Position(), g.Hashes(), Limits{Nodes: 20_000})} {
		if best := r.Lines[0]; g.Position().SAN(best.Moves[0]) != "Kh8" || best.Score != 0 || *a.Exact != (Ending{}) {
			t.Errorf("got %+v and %+v", best, a.Exact)
		}
	}
}

// checkAnalyses walks at random from each position, with any limits, and holds every line to the tables.
func checkAnalyses(t *testing.T, tables *tablebase.Tables, fens ...string) {
	t.Helper()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	random := rand.New(rand.NewPCG(1, 2))
	for _, fen := range fens {
		for g := gameOf(t, fen, ""); !g.Outcome().Over() && g.Ply() < 8; {
			pos, ctx := g.Position(), []context.Context{ended, t.Context()}[min(random.IntN(4), 1)]
			limits := Limits{Nodes: 1 << random.IntN(14), Lines: 1 + random.IntN(3), Tables: tables}
			if random.IntN(4) == 0 {
				limits.Moves = pos.LegalMoves(nil)[random.IntN(pos.CountMoves()):]
			}
			a := Analyse(ctx, pos, nil, limits)
			if checkResult(t, pos, a); a.Nodes > maxNodes(pos, limits.Nodes) {
				t.Errorf("%s: %d nodes of %d", pos.FEN(), a.Nodes, limits.Nodes)
			}
			v, _ := tables.Solve(pos)
			if want := (Ending{int(v.Result), int(v.Result) * (v.Mate + 1) / 2}); a.Exact == nil || *a.Exact != want {
				t.Fatalf("%s: got %+v, want %+v", pos.FEN(), a.Exact, want)
			}
			moves, _ := a.Lines[0].Score.Mate()
			if limits.Moves == nil && (cmp.Compare(a.Lines[0].Score, 0) != a.Exact.Result || v.Mate > 0 && moves != a.Exact.Mate) {
				t.Errorf("%s: %+v, but the best line scores %d", pos.FEN(), a.Exact, a.Lines[0].Score)
			}
			for _, line := range a.Lines {
				after := *pos
				after.Play(line.Moves[0])
				if v, _ := tables.Solve(&after); cmp.Compare(line.Score, 0) != -int(v.Result) {
					t.Errorf("%s: %s scores %d, and leads to %+v", pos.FEN(), pos.SAN(line.Moves[0]), line.Score, v)
				}
			}
			if err := g.Play(a.Lines[random.IntN(len(a.Lines))].Moves[0]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAnAnalysisAgreesWithTheTables(t *testing.T) {
	checkAnalyses(t, nil, "8/8/8/3k4/8/8/8/R3K3 w - - 70 90", "8/8/8/3k4/3r4/8/8/Q3K3 w", "8/8/8/3k4/3n4/8/8/Q3K3 b", "8/8/8/k7/8/8/6P1/6K1 w",
		"7k/8/5K2/8/8/8/n7/R7 w", "8/8/8/3k4/4R3/8/1b6/7K w", "8/1P6/8/8/8/2k5/6p1/K7 w", "k7/8/1K6/8/8/8/8/7R w - - 96 90")
}

func TestAnAnalysisAgreesWithSyzygy(t *testing.T) {
	checkAnalyses(t, syzygy(t), "8/8/8/8/3k4/1r6/4B3/R3K3 w", "3k4/4r3/3K4/3B4/8/8/8/5R2 w", "3k4/4r3/3K4/3B4/8/8/8/5R2 w - - 88 90",
		"8/8/8/3k4/7p/7N/8/1N2K3 w", "8/8/8/7p/3k4/8/8/1N2KN2 b - - 30 90", "8/8/8/3k4/3q4/8/8/NN2K3 w")
}

func TestSyzygyWinsAreConvertedAndSeenFromOutside(t *testing.T) {
	const philidor = "3k4/4r3/3K4/3B4/8/8/8/5R2 w"
	g, limits := gameOf(t, philidor, ""), Limits{Nodes: 7000, Tables: syzygy(t)}
	for !g.Outcome().Over() {
		if err := g.Play(Run(t.Context(), g.Position(), g.Hashes(), limits).Lines[0].Moves[0]); err != nil {
			t.Fatal(err)
		}
	}
	if g.Outcome().Result != game.WhiteWins {
		t.Errorf("it ends in %v at %s", g.Outcome(), g.Position().FEN())
	}
	// Taking the pawn leads to a win that is far beyond the search.
	pos := gameOf(t, "3krR2/5p2/3K4/3B4/8/8/8/8 w", "").Position()
	limits.Moves = []chess.Move{gameOf(t, pos.FEN(), "Rxf7").Moves()[0]}
	with := Run(t.Context(), pos, nil, limits).Lines[0].Score
	limits.Tables = nil
	if without := Run(t.Context(), pos, nil, limits).Lines[0].Score; with < knownWinBonus || without >= knownWinBonus {
		t.Errorf("it scores %d with the files and %d without", with, without)
	}
}
