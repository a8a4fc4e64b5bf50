package mine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/difficulty"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/lab/remote"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/internal/testenv"
)

func position(t *testing.T, fen string) *chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return &pos
}

func TestAPuzzleIsALineOfOnlyMovesThatEndsWithItsPoint(t *testing.T) {
	tests := []struct{ name, fen, first, last string }{
		{"a mate", "2r3k1/5ppp/8/8/8/1q6/4RPPP/4R1K1 w - - 0 1", "Re8+", "Rxe8#"},
		{"a fork", "2q3k1/pp3ppp/8/3N4/8/8/PP3PPP/3R2K1 w - - 0 1", "Ne7+", "Nxc8"},
		{"two ways to win", "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1", "", ""},
		{"no way to win", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "", ""},
	}
	judge, err := remote.Start(t.Context(), remote.Config{Command: testenv.Program(t, "stockfish"), Options: []string{"MultiPV=2"}})
	if err != nil {
		t.Fatal(err)
	}
	defer judge.Close()
	for _, test := range tests {
		pos, first, last := position(t, test.fen), "", ""
		solution, err := solve(judge, pos, 20_000)
		if line := tactics.Replay(pos, solution...); line.Len() > 0 {
			first, last = line.SAN(0), line.SAN(line.Len()-1)
		}
		if first != test.first || last != test.last || err != nil {
			t.Errorf("%s: the solution runs from %q to %q, with %v", test.name, first, last, err)
		}
	}
}

func TestScoresAreForTheSideToMove(t *testing.T) {
	g, err := ParseGame("900\t900\tblitz\t0-1\tf3?! e5 g4?? Qh4#\t-0.75 -0.5 #-1 -")
	if want := []search.Score{75, -50, decisive, 0}; err != nil || len(g.Moves) != 4 || !slices.Equal(g.Scores, want) {
		t.Errorf("got %v, with %v", g, err)
	}
}

func TestRareThemesAreSeenWithoutASearch(t *testing.T) {
	smothered, knight := position(t, "1r5k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1"), position(t, "8/2q1P1k1/8/8/8/8/P7/7K w - - 0 1")
	if !smothers(smothered) || smothers(knight) || !promotesToKnightWithCheck(knight) || promotesToKnightWithCheck(smothered) {
		t.Error("a pattern is missed, or seen where it is not")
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

func TestAJudgeMustFindOneWinningAnswer(t *testing.T) {
	start := chess.Start(chess.Standard)
	moves := start.LegalMoves(nil)
	for v, doubted := range map[verdict]bool{
		{move: moves[0], best: 400, second: 50}:  false,
		{move: moves[1], best: 400, second: 50}:  true,
		{move: moves[0], best: 400, second: 350}: true,
		{move: moves[0], best: 60, second: -400}: true,
	} {
		got, _ := doubt(&collection.Entry{Position: start, Solution: moves[:1]}, func(*chess.Position, chess.Move) (verdict, bool, error) { return v, v.meets(checkMargin), nil })
		if (got != "") != doubted {
			t.Errorf("%+v gave %q", v, got)
		}
	}
}
