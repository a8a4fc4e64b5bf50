package chess_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

const startHex = "ff00-42-24-81-8-10-ff000000000000-4200000000000000-2400000000000000-" +
	"8100000000000000-800000000000000-1000000000000000-8100000000000081"

// People keep these strings, so each must mean the same in every release.
func TestStoredBitboardsKeepTheirMeaning(t *testing.T) {
	for _, c := range []struct {
		variant  chess.Variant
		hex, fen string
	}{
		{chess.Standard, "ff00-42-24-81-8-10-ff000000000000-4200000000000000-2400000000000000-8100000000000000-800000000000000-1000000000000000-8100000000000081-0-0", startFEN},
		{chess.Standard, "1000000000-0-0-80-0-10-800000000-0-0-100000000000000-0-1000000000000000-100080000000080-0-3c", "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 31"},
		{chess.Chess960, "200-0-0-90-0-2-0-0-0-300000000000000-0-1000000000000000-200000000000010-b-17", "rr2k3/8/8/8/8/8/1P6/1K2R2R b Eb - 11 12"},
		{chess.ThreeCheck, "0-0-0-1-0-10-0-0-0-0-0-1000000000000000-0-5-9-1-2", "4k3/8/8/8/8/8/8/R3K3 b - - 1+2 5 5"},
	} {
		p, _, err := chess.PositionReader{Variant: c.variant}.Hex(c.hex)
		if err != nil || p.FEN() != c.fen || p.Hex() != c.hex {
			t.Errorf("%s is %s and then %s, %v, want %s", c.hex, p.FEN(), p.Hex(), err, c.fen)
		}
	}
}

func TestHexIsReadGenerously(t *testing.T) {
	words := strings.Split(startHex, "-")
	pieces := strings.Join(words[:12], "-")
	var padded []string
	for _, word := range words {
		padded = append(padded, fmt.Sprintf("%016s", word))
	}
	for _, c := range []struct{ name, in, want, warning string }{
		{"twelve words castle from home", pieces, startFEN, ""},
		{"an empty thirteenth forbids it", pieces + "-0", startBoard + " w - - 0 1", ""},
		{"a counter without a ply", startHex + "-a", startBoard + " w KQkq - 10 1", ""},
		{"commas and spaces", " " + strings.Join(words, ", ") + "\n", startFEN, ""},
		{"prefixes and capitals", strings.ToUpper("0x" + strings.Join(words, " 0x")), startFEN, ""},
		{"leading zeros", strings.Join(padded, "-"), startFEN, ""},
		{"no separators", "0x" + strings.Join(padded, ""), startFEN, ""},
		{"a FEN", startFEN, startFEN, ""},
		{"castling with a knight", pieces + "-82", startBoard + " w K - 0 1", "no white rook on b1"},
		{"en passant with no victim", pieces + "-10000000000", startBoard + " w - - 0 1", "a6 was dropped"},
		{"two en passant squares", pieces + "-30000000000", startBoard + " w - - 0 1", "2 en passant squares"},
		{"seventeen words", startHex + "-0-0-2-3", startBoard + " w KQkq - 2+3 0 1", "three-check"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, warnings, err := chess.PositionReader{}.Hex(c.in)
			if err != nil || p.FEN() != c.want {
				t.Fatalf("got %s, %v, want %s", p.FEN(), err, c.want)
			}
			wantWarning(t, warnings, c.warning)
		})
	}
}

func TestBadHexIsRefusedByItsCause(t *testing.T) {
	for _, c := range []struct{ name, in, want string }{
		{"too few words", "ff00-42", "this has 2"},
		{"sixteen words", startHex + "-0-0-3", "needs 17"},
		{"eighteen words", startHex + "-0-0-3-3-3", "too many words"},
		{"a word left out", strings.Replace(startHex, "-42-", "--", 1), `Word 2 of the bitboard, ""`},
		{"a letter past f", strings.Replace(startHex, "-24-", "-2g-", 1), `Word 3 of the bitboard, "2g"`},
		{"a word past 64 bits", "1" + strings.Repeat("0", 16) + startHex[4:], "Word 1"},
		{"a digit lost from a run", strings.Repeat("0", 12*16+15), "207 digits"},
		{"two pieces on a square", strings.Replace(startHex, "-42-", "-43-", 1), "two pieces on a1: N and R"},
		{"an empty board", strings.Repeat("0-", 12), "White has no king"},
		{"a huge ply", startHex + "-0-ffffffffffffffff", "move number may be at most"},
		{"too many checks", startHex + "-0-0-103-3", "from 0 to 3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, _, err := chess.PositionReader{}.Hex(c.in)
			if _, ok := errors.AsType[*chess.PositionError](err); !ok || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want a PositionError with %q", err, c.want)
			}
		})
	}
}
