package chess_test

import (
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func TestExchanges(t *testing.T) {
	for _, c := range []struct {
		rule, fen, move string
		gain            int
	}{
		{"a free pawn", "4k3/8/8/4p3/8/8/4R3/4K3 w", "Rxe5", 100},
		{"a guarded pawn costs the rook", "4k3/8/3p4/4p3/8/8/4R3/4K3 w", "Rxe5", -400},
		{"a rook behind joins in", "k3r3/8/8/4p3/8/8/4R3/K3R3 w", "Rxe5", 100},
		{"a king cannot recapture a guarded piece", "8/8/5k2/4p3/8/8/4R3/K3R3 w", "Rxe5", 100},
		{"a king recaptures a loose one", "8/8/5k2/4p3/8/8/4R3/K7 w", "Rxe5", -400},
		{"a quiet move can hang a piece", "4k3/8/3p4/8/8/5N2/8/4K3 w", "Ne5", -320},
		{"a promotion that is taken", "r6k/4P3/8/8/8/8/8/6K1 w", "e8=Q", -100},
	} {
		pos, err := chess.ParseFEN(c.fen, chess.Standard)
		if err != nil {
			t.Fatal(err)
		}
		m, _, err := pos.ParseMove(c.move)
		if err != nil || !pos.ExchangeWins(m, c.gain) || pos.ExchangeWins(m, c.gain+1) {
			t.Errorf("%s: %s does not gain exactly %d (error %v)", c.rule, c.move, c.gain, err)
		}
	}
}
