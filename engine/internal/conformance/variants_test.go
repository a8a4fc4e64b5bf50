package conformance

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/engine/uci"
)

// A new variant needs no new test here: a random game that is won by its own
// goal goes through everything.
func TestEveryVariantWorksEverywhere(t *testing.T) {
	for _, v := range chess.Variants() {
		for name, check := range map[string]func(*testing.T, *game.Game){
			"FEN and hex": checkPositionsReadBack, "PGN": checkPGNReadsBack, "search": checkSearchWins, "UCI": checkUCIWins,
		} {
			t.Run(v.String()+"/"+name, func(t *testing.T) { check(t, wonGame(t, v)) })
		}
	}
}

func wonGame(t *testing.T, v chess.Variant) *game.Game {
	random := rand.New(rand.NewPCG(2, uint64(v)))
	for range 1000 {
		g := randomGame(v, random, 120)
		outcome := g.Outcome()
		if _, won := outcome.Result.Winner(); won && (outcome.Status == game.Checkmate) == (v.Goal() == chess.GoalMate) {
			return g
		}
	}
	t.Fatal("no game was won by the variant's goal")
	return nil
}

func checkPositionsReadBack(t *testing.T, g *game.Game) {
	reader := chess.PositionReader{Variant: g.Start().Variant(), VariantGiven: true}
	for more := true; more; more = g.Undo() {
		pos := g.Position()
		if got, warnings, err := reader.FEN(pos.FEN()); got != *pos || warnings != nil {
			t.Errorf("%s reads as %s, %q, %v", pos.FEN(), got.FEN(), warnings, err)
		}
		if got, warnings, err := reader.Hex(pos.Hex()); got != *pos || warnings != nil {
			t.Errorf("%s reads as %s, %q, %v", pos.Hex(), got.Hex(), warnings, err)
		}
	}
}

func checkPGNReadsBack(t *testing.T, g *game.Game) {
	text := (&pgn.Record{Game: g}).String()
	back, warnings, err := pgn.Reader{}.Read(text)
	if err != nil || warnings != nil {
		t.Fatalf("%q, %v in\n%s", warnings, err, text)
	}
	if *back.Game.Position() != *g.Position() || back.Tag("Result") != string(g.Outcome().Result) {
		t.Errorf("got %s in %v from\n%s", back.Game.Position().FEN(), back.Game.Start().Variant(), text)
	}
}

func checkSearchWins(t *testing.T, g *game.Game) {
	want := g.Outcome().Result
	g.Undo()
	line := search.Run(t.Context(), g.Position(), g.Hashes(), search.Limits{Depth: 3, Nodes: 20_000}).Lines[0]
	if moves, ok := line.Score.Mate(); !ok || moves != 1 {
		t.Errorf("%s scores %d", g.Position().FEN(), line.Score)
	}
	if err := g.Play(line.Moves[0]); err != nil || g.Outcome().Result != want {
		t.Errorf("%v leads to %s, %v", line.Moves[0], g.Position().FEN(), err)
	}
}

func checkUCIWins(t *testing.T, g *game.Game) {
	want, start := g.Outcome().Result, g.Start()
	g.Undo()
	words := []string{uciOptions(start.Variant()) + "setoption name Hash value 1\nposition fen", start.FEN(), "moves"}
	for _, m := range g.Moves() {
		words = append(words, start.UCI(m))
	}
	var out strings.Builder
	if err := uci.Serve(t.Context(), strings.NewReader(strings.Join(words, " ")+"\ngo depth 3\n"), &out, uci.Config{}); err != nil {
		t.Fatal(err)
	}
	_, answer, _ := strings.Cut(out.String(), "bestmove ")
	best, _, _ := strings.Cut(strings.TrimSpace(answer), " ")
	if _, err := g.PlayText(best); err != nil || g.Outcome().Result != want || strings.Contains(out.String(), "info string") {
		t.Errorf("%v after\n%s", err, &out)
	}
}
