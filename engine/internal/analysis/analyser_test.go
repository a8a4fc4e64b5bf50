package analysis

import (
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/tactics"
)

func TestAPawnThatIsTakenAtOnceBecomesAQueen(t *testing.T) {
	start, err := chess.ParseFEN("r7/3P2k1/8/8/8/8/8/4K3 w", chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"d8=R Rxd8":          "d8=Q Rxd8",
		"d8=N Rxd8":          "d8=Q Rxd8",
		"d8=R Kf6":           "d8=R Kf6",
		"Ke2 Kf7 d8=N+ Rxd8": "Ke2 Kf7 d8=N+ Rxd8",
	} {
		g := game.New(start)
		if _, err := g.PlayList(line, 0); err != nil {
			t.Fatal(err)
		}
		moves := g.Moves()
		queenIfTaken(&start, moves)
		if got := tactics.Replay(&start, moves...).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
