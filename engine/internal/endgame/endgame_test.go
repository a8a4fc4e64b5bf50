package endgame_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/endgame"
)

func parse(t *testing.T, fen string) *chess.Position {
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return &pos
}

func TestTextbookDraws(t *testing.T) {
	for _, c := range []struct {
		name, board string // White leads
		want        bool
	}{
		{"the wrong bishop", "7k/8/7P/7P/8/3B4/8/6K1", true},
		{"the right bishop", "7k/8/7P/7P/8/4B3/8/6K1", false},
		{"the king is far from the corner", "8/8/7P/2k4P/8/3B4/8/6K1", false},
		{"rook's pawns alone", "6k1/8/7P/7P/7P/8/8/6K1", true},
		{"a knight's pawn of the defender's", "7k/6p1/8/7P/8/3B4/8/6K1", false},
		{"a knight wins with a rook's pawn", "7k/8/8/7P/7P/3N4/8/6K1", false},
		{"a rook's pawn stopped on the sixth", "6k1/7p/7P/8/8/4B3/8/6K1", true},
		{"a knight's pawn stopped on the sixth", "5k2/6p1/6P1/8/8/3B4/8/6K1", true},
		{"a centre pawn stopped on the sixth", "5k2/4p3/4P3/8/8/3B4/8/6K1", false},
		{"a king that no bishop can shift", "8/4k3/8/4P3/8/3B4/b7/6K1", true},
		{"a king that it can", "4k3/8/8/4P3/8/3B4/b7/6K1", false},
		{"Philidor's defence", "4k3/R7/1r6/3KP3/8/8/8/8", true},
		{"Lucena's position", "3K4/3P1k2/8/8/8/8/2r5/4R3", false},
		{"locked pawns", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/3B4/2B1K3", true},
		{"a gap in the pawns", "4k3/8/8/1p5p/1P5P/8/3B4/2B1K3", false},
		{"rook and knight against rook", "4k3/r7/8/8/8/8/8/1R2K1N1", true},
		{"bishop and knight against bishop", "4k3/b7/8/8/8/8/8/1B2K2N", true},
		{"two bishops against a knight", "4k3/n7/8/8/8/8/8/1BB1K3", false},
		{"two knights against a pawn", "4k3/p7/8/8/8/8/8/1NN1K3", false},
		{"the start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", false},
	} {
		for _, board := range []string{c.board, mirrored(c.board)} {
			if white, black := endgame.Drawn(parse(t, board+" w"), chess.White), endgame.Drawn(parse(t, swapped(board)+" b"), chess.Black); white != c.want || black != c.want {
				t.Errorf("%s, %s: got %v for White and %v for Black", c.name, board, white, black)
			}
		}
	}
}

func mirrored(board string) string {
	ranks := strings.Split(board, "/")
	for i, rank := range ranks {
		letters := []byte(rank)
		slices.Reverse(letters)
		ranks[i] = string(letters)
	}
	return strings.Join(ranks, "/")
}

func swapped(board string) string {
	ranks := strings.Split(board, "/")
	slices.Reverse(ranks)
	return strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}, strings.Join(ranks, "/"))
}
