package tactics

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func positionOf(t *testing.T, fen string) *chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return &pos
}

func names(set chess.Bitboard) string {
	var squares []string
	for s := range set.Squares() {
		squares = append(squares, s.String())
	}
	return strings.Join(squares, " ")
}

func TestWhatHangs(t *testing.T) {
	for _, c := range []struct{ rule, fen, want string }{
		{"a loose piece, whoever is to move", "4k3/8/8/r3N3/8/8/8/4K3 w", "e5"},
		{"not a guarded piece that a dearer one attacks", "4k3/8/8/r3N3/3P4/8/8/4K3 b", ""},
		{"a guarded piece that a cheaper one attacks", "6k1/8/3p4/4N3/3P4/8/8/4K3 b", "e5"},
		{"a bishop is worth a knight", "4k3/8/2n5/4B3/5P2/8/8/4K3 b", ""},
		{"a pinned pawn cannot take back", "7k/b7/8/r3N3/3P4/8/8/6K1 b", "d4 e5"},
		{"a pinned attacker is no attacker", "4k3/1p6/2n5/1B2P3/8/8/8/4K3 b", ""},
		{"a pawn that can be taken in passing", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "d5"},
		{"the other prong of a fork", "r3k3/2N5/8/8/8/8/8/4K3 b", "a8"},
	} {
		pos := positionOf(t, c.fen)
		if got := names(hanging(pos, chess.White) | hanging(pos, chess.Black)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.rule, got, c.want)
		}
	}
}

func TestPins(t *testing.T) {
	pos := positionOf(t, "4k3/4r3/2n5/1B2p3/8/8/4R3/4K3 b")
	var got []string
	for s := range pos.Occupied().Squares() {
		if by, pinned := Pinner(pos, s); pinned {
			got = append(got, s.String()+" by "+by.String())
		}
	}
	if want := "c6 by b5"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
