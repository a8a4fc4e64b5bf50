package chess_test

import (
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func fuzzReader(options uint8) chess.PositionReader {
	return chess.PositionReader{
		Variant: chess.Variants()[int(options)%len(chess.Variants())], VariantGiven: options&16 != 0,
		Turn: chess.Colour(options >> 5 & 1), TurnGiven: options&64 != 0,
	}
}

// checkAccepted checks that whatever was read can be written, read and played.
func checkAccepted(t *testing.T, p chess.Position, err error) {
	t.Helper()
	if err != nil {
		if err.Error() == "" {
			t.Error("refused without a word")
		}
		return
	}
	checkPositionRoundTrips(t, &p)
	checkMoveRoundTrips(t, &p)
	for _, m := range p.LegalMoves(nil) {
		after := p
		after.Play(m)
		if _, err := chess.ParseFEN(after.FEN(), after.Variant()); err != nil {
			t.Errorf("%s: after %s, %v", p.FEN(), p.UCI(m), err)
		}
	}
}

func FuzzFEN(f *testing.F) {
	for _, c := range perftCases {
		f.Add(c.fen, uint8(c.variant))
	}
	f.Add("4k3/8/8/3pP3/8/8/8/4K3_w_-_d6 hmvc 3; fmvn 9;", uint8(0))
	f.Add("FEN: <https://example.org/a/4k3/8/8/8/8/8/8/4K3_b?x=1>", uint8(0))
	f.Add(cornerBoard+" b Hq - 0 1 +1+2", uint8(2))
	f.Fuzz(func(t *testing.T, text string, options uint8) {
		p, _, err := fuzzReader(options).FEN(text)
		checkAccepted(t, p, err)
	})
}

func FuzzHex(f *testing.F) {
	for _, c := range perftCases {
		p := c.position(f)
		f.Add(p.Hex(), uint8(c.variant))
	}
	f.Add("0x0, 0,0 90 0 2 0 0 0 300000000000000 0 1000000000000000", uint8(1))
	f.Fuzz(func(t *testing.T, text string, options uint8) {
		p, _, err := fuzzReader(options).Hex(text)
		checkAccepted(t, p, err)
	})
}

func FuzzMove(f *testing.F) {
	for i, text := range []string{"1. e4!?", "O-O-O", "bxa5 e.p.", "B1d2", "dxc8=(Q)", "♘g1–f3", "e1h1q", "**pawn from e2 takes d3**", "1) Кf3,", "e8=D"} {
		c := perftCases[i%len(perftCases)]
		f.Add(c.fen, uint8(c.variant), text)
	}
	f.Fuzz(func(t *testing.T, fen string, options uint8, text string) {
		p, _, err := fuzzReader(options).FEN(fen)
		if err != nil {
			p = perftCases[int(options)%len(perftCases)].position(t)
		}
		checkReading(t, &p, text)
	})
}
