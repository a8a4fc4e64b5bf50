package chess_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func TestAPositionTellsItsState(t *testing.T) {
	for fen, want := range map[string]string{
		startFEN:                            "[a1 h1 a8 h8] - []",
		"r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6":  "[h1 a8] d6 []",
		"4k3/8/8/3p4/8/8/8/4K3 w - d6":      "[] - []",
		"4k3/4r3/8/8/8/5n2/8/4K3 w - - 0 1": "[] - [f3 e7]",
	} {
		p := perftCase{fen: fen}.position(t)
		enPassant := "-"
		if s, ok := p.EnPassant(); ok {
			enPassant = s.String()
		}
		got := fmt.Sprintf("%v %s %v", slices.Collect(p.CastlingRights().Squares()), enPassant, slices.Collect(p.Checkers().Squares()))
		if got != want {
			t.Errorf("%s: got %s, want %s", fen, got, want)
		}
	}
}

func TestWithTurn(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		turn      chess.Colour
		want      string
		ok        bool
	}{
		{"Black begins", startFEN, chess.Black, strings.Replace(startFEN, " w ", " b ", 1), true},
		{"the same side", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", chess.White, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", true},
		{"en passant lapses", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9", chess.White, "4k3/8/8/8/3pP3/8/8/4K3 w - - 0 9", true},
		{"not in check", "4k3/4r3/8/8/8/8/8/4K3 w - - 3 9", chess.Black, "4k3/4r3/8/8/8/8/8/4K3 w - - 3 9", false},
	} {
		p := perftCase{fen: c.fen}.position(t)
		if got, ok := p.WithTurn(c.turn); ok != c.ok || got != (perftCase{fen: c.want}).position(t) {
			t.Errorf("%s: got %s, %v", c.name, got.FEN(), ok)
		}
	}
}

func TestTheHighestCountersReadBack(t *testing.T) {
	const want = "4k3/8/8/8/8/8/8/R3K3 w - - 65535 1000000000"
	p := perftCase{fen: want}.position(t)
	for _, text := range []string{"Ra2", "Kd8", "Ra1", "Ke8"} {
		m, _, _ := inRecord.Move(&p, text)
		p.Play(m)
		fromFEN, _, fenErr := chess.PositionReader{}.FEN(p.FEN())
		fromHex, _, hexErr := chess.PositionReader{}.Hex(p.Hex())
		if fromFEN != p || fromHex != p {
			t.Errorf("%s: %v, %v", p.FEN(), fenErr, hexErr)
		}
	}
	if p.FEN() != want {
		t.Errorf("got %s", p.FEN())
	}
}

func TestAMovesStringReadsBack(t *testing.T) {
	for _, c := range perftCases {
		p := c.position(t)
		for _, m := range p.LegalMoves(nil) {
			if got, _, err := inRecord.Move(&p, m.String()); got != m || err != nil || !m.IsCastle() && m.String() != p.UCI(m) {
				t.Errorf("%s: %v reads as %v, %v", c.fen, m, got, err)
			}
		}
	}
	if got := fmt.Sprint(chess.NoMove, chess.NullMove); got != "(none) 0000" {
		t.Errorf("got %s", got)
	}
}

func TestDiagrams(t *testing.T) {
	for text, want := range map[string]string{
		"8/8/8/8/8/8/8/8":             "",
		"8/8/8/3N4/8/8/8/8 w - - 0 1": "Nd5",
		"P7/8/8/8/8/8/8/KKk5_b":       "Ka1Kb1kc1Pa8",
		"1-0-0-0-0-0-0-0-0-0-0-6":     "Pa1kb1kc1",
		"8/8/8/8/8/8/8":               "The FEN has 7 ranks",
		"8/8/8/8/8/8/8/7X":            "Rank 1 of the FEN holds",
		"1-1-0-0-0-0-0-0-0-0-0-0":     "The bitboard puts two pieces on a1",
		"":                            "A bitboard needs 12 words",
	} {
		diagram, err := chess.ParseDiagram(text)
		var men []string
		for s, piece := range diagram {
			if piece != chess.NoPiece {
				men = append(men, string(piece.Letter())+chess.Square(s).String())
			}
		}
		if got := strings.Join(men, ""); err == nil && got != want || err != nil && (want == "" || !strings.HasPrefix(err.Error(), want)) {
			t.Errorf("%q: got %s, %v, want %s", text, got, err, want)
		}
	}
}
