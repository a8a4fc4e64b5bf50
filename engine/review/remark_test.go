package review

import (
	"testing"

	"github.com/dchess/dchess/engine/internal/tactics"
)

func TestRemarksOnALine(t *testing.T) {
	for _, c := range []struct{ rule, fen, line, want string }{
		{"a piece that is kept", "4k3/8/8/3n4/8/2N5/8/4K3 b", "Nxc3 Kd2 Nd5", "takes the knight on c3"},
		{"a piece that is taken back after a check", "3qk3/8/8/3n4/8/2N5/1P6/3QK3 b", "Nxc3 Qxd8+ Kxd8 bxc3", ""},
		{"a check is no reason", "4k3/8/5b2/8/8/8/8/R5K1 w", "Re1+ Be7", ""},
		{"a pawn is worth more than a passed pawn at home", "6k1/p7/8/6p1/8/5N2/P6P/6K1 w", "Nxg5 Kg7", "takes the pawn on g5"},
	} {
		g := gameOf(t, c.fen, c.line)
		if got := chief(tactics.Replay(g.Start(), g.Moves()...), tactics.Line{}, blows).words; got != c.want {
			t.Errorf("%s: got %q", c.rule, got)
		}
	}
}
