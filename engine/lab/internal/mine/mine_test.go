package mine

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/difficulty"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/lab/remote"
	"github.com/dchess/dchess/engine/search"
)

func TestAPuzzleIsALineOfOnlyMovesThatEndsWithItsPoint(t *testing.T) {
	tests := []struct{ name, fen, first, last string }{
		{"a mate", "2r3k1/5ppp/8/8/8/1q6/4RPPP/4R1K1 w - - 0 1", "Re8+", "Rxe8#"},
		{"a fork", "2q3k1/pp3ppp/8/3N4/8/8/PP3PPP/3R2K1 w - - 0 1", "Ne7+", "Nxc8"},
		{"two ways to win", "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1", "", ""},
		{"no way to win", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "", ""},
	}
	p := prospector{search.New(tableBytes)}
	for _, test := range tests {
		pos, err := chess.ParseFEN(test.fen, chess.Standard)
		if err != nil {
			t.Fatal(err)
		}
		first, last := "", ""
		if line := tactics.Replay(&pos, p.solve(t.Context(), &pos, pos, nil)...); line.Len() > 0 && p.holds(t.Context(), &pos, line.Moves, proof(10_000)) {
			first, last = line.SAN(0), line.SAN(line.Len()-1)
		}
		if first != test.first || last != test.last {
			t.Errorf("%s: the solution runs from %q to %q", test.name, first, last)
		}
	}
}

func TestAMateIsSeenBehindASacrifice(t *testing.T) {
	pos, err := chess.ParseFEN("1r5k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	if m, ok := mateByChecks(&pos, 1); ok {
		t.Errorf("%s is no mate", m)
	}
	if m, ok := mateByChecks(&pos, 2); !ok || pos.SAN(m) != "Qg8+" {
		t.Errorf("got %s, %t", m, ok)
	}
}

func TestFitFindsTheWeightsThatMadeTheRatings(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var want difficulty.Weights
	examples := make([]Example, 200)
	for i := range want {
		points := 1 + random.IntN(10)
		want[i] = points * difficulty.Scale
		for e := range examples {
			examples[e].Features[i] = 5 + random.IntN(30)
			examples[e].Rating += points * examples[e].Features[i]
		}
	}
	got := Fit(examples)
	if correlation, meanError := Agreement(&got, examples); got != want || correlation < 0.999 || meanError > 5 {
		t.Errorf("got %v, want %v; correlation %v, error %v", got, want, correlation, meanError)
	}
}

func TestEveryTenthLineIsSetAside(t *testing.T) {
	row := func(rating string) string { return rating + ",6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8\n" }
	file := "Rating,FEN,Moves\n" + strings.Repeat(row("600"), 8) + row("700") + row("600")
	fit, aside, err := ReadLichess(strings.NewReader(file), 100)
	if err != nil || len(fit) != 9 || len(aside) != 1 || aside[0].Rating != 700 || aside[0].Position.Turn() != chess.White {
		t.Errorf("%d to fit and %v aside, with %v", len(fit), aside, err)
	}
	if _, _, err := ReadLichess(strings.NewReader(strings.Replace(file, "e1e8", "e1d8", 1)), 100); err == nil || err.Error() != "line 2: e1d8 is not legal" {
		t.Errorf("got %v", err)
	}
}

func TestAJudgeMustFindOneWinningAnswer(t *testing.T) {
	tests := []struct {
		best          string
		first, second int
		doubted       bool
	}{{"e2e4", 400, 50, false}, {"d2d4", 400, 50, true}, {"e2e4", 400, 350, true}, {"e2e4", 60, -400, true}}
	for _, test := range tests {
		answer := remote.Answer{Best: test.best, Lines: []remote.Line{{Score: test.first}, {Score: test.second}}}
		if doubt := doubtOf(answer, "e2e4", CheckGap); (doubt != "") != test.doubted {
			t.Errorf("%+v gave %q", test, doubt)
		}
	}
}
