package tactics

import (
	"strings"
	"testing"
)

func TestAPieceThatFallsWithinAGainIsCounted(t *testing.T) {
	const fen = "rn1qkb1r/pBp2ppp/5n2/4pb2/8/P1pP2P1/1PP1PP1P/R1BQK1NR w KQkq - 0 7"
	c := Compare(lineOf(t, fen, "bxc3 Nbd7 Bxa8 Qxa8 f3 Qc6 e4 Be6"), lineOf(t, fen, "Bxa8 c6 bxc3 Bc5 Nf3 O-O O-O h6"), Horizon)
	if c.Lost.Net > 0 || !strings.HasPrefix(c.Won.Price(), "the rook on a8") {
		t.Errorf("lost %d, won %s", c.Lost.Net, c.Won.Price())
	}
}

func TestAnExchangeThatBothLinesMakeWinsNothing(t *testing.T) {
	const fen = "1r5r/1p4pp/pQ1pb1k1/4p1n1/5p2/1P1P2R1/P2B2PP/2R3K1 w - - 0 1"
	c := Compare(lineOf(t, fen, "Bxf4 exf4 Rxg5+ Kxg5 Qxd6 Rbe8 Rc7 Kf6"), lineOf(t, fen, "Rxg5+ Kxg5 Qxd6 Rbe8 Rc7 Kf6 Rxb7 h6"), Horizon)
	if got := c.Lost.Loss(); c.Gap < LeastSacrifice || !strings.Contains(got, "exf4") || strings.Contains(got, "knight") {
		t.Errorf("got %q, with a gap of %d", got, c.Gap)
	}
}
