package opening_test

import (
	"fmt"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/opening"
)

func play(t testing.TB, start chess.Position, moves string) *game.Game {
	t.Helper()
	g := game.New(start)
	for text := range chess.SplitMoves(moves) {
		if _, err := g.PlayText(text); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// Between them the lines use every part of the hash, so this fails if the hash
// changes and the table is not generated again.
func TestFindNamesTheLatestNamedPosition(t *testing.T) {
	usual := chess.Start(chess.Standard)
	for _, c := range []struct {
		name      string
		start     chess.Position
		moves     string
		eco, want string
	}{
		{"the start has no name", usual, "", "", ""},
		{"one move", usual, "d4", "A40", "Queen's Pawn Game"},
		{"a long line", usual, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6", "B90", "Sicilian Defense: Najdorf Variation"},
		{"a transposition", usual, "Nf3 Nc6 e4 e5 Bb5", "C60", "Ruy Lopez"},
		{"the name outlasts the book", usual, "e4 e5 Nf3 Nc6 Bb5 h5 h4 Rh6", "C60", "Ruy Lopez"},
		{"after castling", usual, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7", "C84", "Ruy Lopez: Closed"},
		{"with an en passant square", usual, "d4 c5 d5 e5", "A44", "Benoni Defense: Old Benoni"},
		{"a name with accents", usual, "d4 Nf6 c4 g6 Nc3 d5", "D80", "Grünfeld Defense"},
		{"three-check shares the names", chess.Start(chess.ThreeCheck), "e4 e6", "C00", "French Defense"},
		{"a shuffled start has none", chess.Start960(0), "e4 e5", "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := play(t, c.start, c.moves)
			got, ok := opening.Find(g.Position(), g.Hashes())
			if want := (opening.Opening{ECO: c.eco, Name: c.want}); got != want || ok != (c.eco != "") {
				t.Errorf("got %v, %t, want %v (if the hash has changed, run go generate)", got, ok, want)
			}
		})
	}
}

func BenchmarkFindAfterFortyMoves(b *testing.B) {
	g := play(b, chess.Start(chess.Standard), "e4 e5")
	for g.Ply() < 80 {
		moves := g.Position().LegalMoves(nil)
		if err := g.Play(moves[g.Ply()%len(moves)]); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		opening.Find(g.Position(), g.Hashes())
	}
}

func ExampleFind() {
	g := game.New(chess.Start(chess.Standard))
	for move := range chess.SplitMoves("1. e4 e5 2. Nf3 Nc6 3. Bc4") {
		if _, err := g.PlayText(move); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(opening.Find(g.Position(), g.Hashes()))
	// Output: {C50 Italian Game} true
}
