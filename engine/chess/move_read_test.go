package chess_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

const (
	promotionFEN = "3r4/4P3/8/8/8/1k6/7p/4K3 w"
	// The pawn on b2 and the bishop on d2 can both take on c3.
	pawnOrBishopFEN = "4k3/8/8/8/8/2n5/1P1B4/7K w"
)

var inRecord = chess.MoveReader{InRecord: true}

// positionAfter plays moves from the start or, if they are a FEN, reads that.
func positionAfter(t *testing.T, v chess.Variant, moves string) chess.Position {
	t.Helper()
	if strings.Contains(moves, "/") {
		return mustFEN(t, moves, v)
	}
	p := chess.Start(v)
	for text := range chess.SplitMoves(moves) {
		m, _, err := p.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		p.Play(m)
	}
	return p
}

func TestEverySpellingOfAMoveIsThatMove(t *testing.T) {
	for _, c := range []struct {
		name                      string
		variant                   chess.Variant
		position, want, spellings string
	}{
		{"case", chess.Standard, "", "Nf3", "Nf3|nf3|NF3|G1F3"},
		{"origins", chess.Standard, "", "Nf3", "Ngf3|N1f3|Ng1f3|Ng1-f3|g1f3|g1-f3|g1 f3|g1 to f3|g1->f3|g1→f3|g1–f3"},
		{"figurines", chess.Standard, "", "Nf3", "♘f3|♞f3|♘\ufe0f f3|Ｎｆ３"},
		{"numbers", chess.Standard, "", "e4", "1. e4|1.e4|1 e4|1... e4|1…e4|...e4|  e4\n"},
		{"marks", chess.Standard, "", "e4", "e4+|e4#|e4!?|e4 ++|e4??|xe4|e2xe4|Pe4|♙e4|e4."},
		{"captures", chess.Standard, "e4 d5", "exd5", "ed5|e4d5|e4xd5|e4:d5|e×d5|EXD5|Pxd5|ed5:"},
		{"en passant", chess.Standard, "e4 a6 e5 d5", "exd6", "exd6 e.p.|exd6ep|ed6|e5d6|exd6 E.P.+|exd6+ e.p.|exd6 (e.p.)"},
		{"short castling", chess.Standard, cornerBoard + " w KQ", "O-O", "O-O|0-0|oo|OO|00|o-o+|O–O|О-О|e1g1|e1h1|Ke1g1|5. 0-0|5.0-0"},
		{"long castling", chess.Standard, cornerBoard + " b kq", "O-O-O", "0-0-0|ooo|000|e8c8|e8a8|e8xa8"},
		{"a rook's e1g1 is no castling", chess.Standard, "6k1/5ppp/8/8/8/8/K7/4R3 w", "Rg1", "e1g1"},
		{"Chess960 castling", chess.Chess960, "4k3/8/8/8/8/8/8/1K5R w K", "O-O", "O-O|b1h1|b1g1"},
		{"a Chess960 king's step is no castling", chess.Chess960, "4k3/8/8/8/8/8/8/5K1R w K", "Kg1", "f1g1|Kg1"},
		{"a Chess960 king that stays put", chess.Chess960, "4k3/8/8/8/8/8/8/6KR w K", "O-O", "g1h1|O-O"},
		{"promotion is to a queen", chess.Standard, promotionFEN, "e8=Q", "e8|e7e8|e8q|e8=q|e8(Q)|e8/Q|e8 Q|e8=♕|e7-e8=Q+|e8="},
		{"unless it says otherwise", chess.Standard, promotionFEN, "exd8=B", "ed8b|e7d8b|exd8=B|exd8=♗|E7D8B"},
		{"b is a pawn first", chess.Standard, pawnOrBishopFEN, "bxc3", "bxc3|bc3|b2c3|B2C3"},
		{"B is a bishop first", chess.Standard, pawnOrBishopFEN, "Bxc3", "Bxc3|Bc3|BXC3|B2c3|bdc3|♗c3"},
		{"b is a bishop when no pawn stands", chess.Standard, "e4 e5 b3 a6", "Bc4", "bc4|bxc4|bf1c4"},
		{"bb is a bishop though the pawn could go", chess.Standard, "e4 e5 b4 h6", "Bb5", "bb5|Bb5"},
		{"B is a pawn when no bishop stands", chess.Standard, "4k3/8/8/8/8/2n5/1P6/7K w", "bxc3", "Bxc3|Bc3|B2c3"},
		{"B4 is a square", chess.Standard, "", "b4", "B4|B2B4|B2b4"},
		{"B1D2 is coordinates", chess.Standard, "d4 d5", "Nd2", "b1d2|B1D2"},
		{"a bishop's rank where it is needed", chess.Standard, "k7/8/8/8/8/2B5/8/2B3K1 w", "B1d2", "B1d2|b1d2|B1D2"},
		{"only a pawn promotes", chess.Standard, "2n5/1P6/4B3/8/7k/8/8/7K w", "bxc8=N", "Bxc8=N"},
		{"a pinned twin is no rival", chess.Standard, "d4 e6 c4 Nf6 Nc3 Bb4 e3 O-O", "Ne2", "Ne2|Nge2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := positionAfter(t, c.variant, c.position)
			for text := range strings.SplitSeq(c.spellings, "|") {
				if m, warning, err := p.ParseMove(text); err != nil || p.SAN(m) != c.want || warning != "" {
					t.Errorf("%q is %s, %q, %v, want %s", text, p.UCI(m), warning, err, c.want)
				}
			}
		})
	}
}

func TestLeniencyNeverTurnsOneMoveIntoAnother(t *testing.T) {
	for _, c := range []struct{ name, position, move string }{
		{"an advance is not a capture", "e4 d5", "d5"},
		{"a pinned pawn does not give way to the bishop", "1r2k3/8/8/8/8/2n5/1P1B4/1K6 w", "bxc3"},
		{"a pinned bishop does not give way to the pawn", "3rk3/8/8/8/8/2n5/1P1B4/3K4 w", "Bxc3"},
		{"a bishop's move is not the pawn's advance", "", "Bb4"},
		{"a figurine is not a file", "4k3/8/8/8/8/2n5/1P6/7K w", "♗xc3"},
		{"an empty b1 is not a bishop", "d4 d5 Nc3 a6", "b1d2"},
		{"a king's move is not castling", cornerBoard + " w KQ", "Kg1"},
		{"the piece named must be the one that stands there", "", "Bg1f3"},
	} {
		p := positionAfter(t, chess.Standard, c.position)
		m, _, err := p.ParseMove(c.move)
		if _, illegal := errors.AsType[*chess.IllegalMoveError](err); !illegal {
			t.Errorf("%s: %s is %s, %v", c.name, c.move, p.UCI(m), err)
		}
	}
}

func TestANeedlessPromotionIsDroppedWithAWarning(t *testing.T) {
	p := positionAfter(t, chess.Standard, cornerBoard+" w KQ")
	for text, want := range map[string]string{"a1a2q": "Ra2", "e1g1q": "O-O"} {
		if m, warning, err := p.ParseMove(text); err != nil || p.SAN(m) != want || !strings.Contains(warning, "queen was dropped") {
			t.Errorf("%s is %s, %q, %v", text, p.UCI(m), warning, err)
		}
	}
}

func TestAnAmbiguousMoveListsItsReadings(t *testing.T) {
	for _, c := range []struct{ position, move, want string }{
		{"d3 d5 Nf3 e5", "Nd2", `"Nd2" could move the knight on b1 or the knight on f3. Say which you mean: Nbd2 or Nfd2.`},
		{threeQueensFEN, "Q1d4", "Qa1d4 or Qdd4."},
		{threeQueensFEN, "Qd4", "Qa1d4, Qdd4 or Q4d4."},
		{"4k3/8/8/3p4/2P1P3/8/8/4K3 w", "xd5", "cxd5 or exd5."},
		{"d4 d5", "B1d2", "Bd2 or Nd2."},
	} {
		p := positionAfter(t, chess.Standard, c.position)
		_, _, err := p.ParseMove(c.move)
		if _, ok := errors.AsType[*chess.AmbiguousMoveError](err); !ok || !strings.HasSuffix(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.move, err, c.want)
		}
	}
}

func TestTextThatIsNoMoveIsQuotedSafely(t *testing.T) {
	p := chess.Start(chess.Standard)
	for text, want := range map[string]string{
		"":                        `"" is not a move`,
		"hello":                   `"hello" is not a move`,
		"N":                       "is not a move",
		"Sf4":                     "N (knight)",
		"Dd4":                     "Q (queen)",
		"e2e4e5":                  "is not a move",
		"O-O-O-O":                 "is not a move",
		"-e4":                     "is not a move",
		"e9":                      "not on the board",
		"i2i4":                    "not on the board",
		"e4 e5":                   "more than one move",
		"1. Nf3 Nf6":              "more than one move",
		"--":                      "you must move",
		"0000":                    "you must move",
		"\x1b[2J\n\u202e\xff":     `"\x1b[2J\n\u202e\xff"`,
		strings.Repeat("é", 1000): `"` + strings.Repeat("é", 40) + `…" is`,
	} {
		_, _, err := p.ParseMove(text)
		if _, ok := errors.AsType[*chess.InvalidMoveError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestARecordMayPassButNotInCheck(t *testing.T) {
	p, checked := chess.Start(chess.Standard), positionAfter(t, chess.Standard, "e4 f6 Qh5")
	for _, text := range []string{"--", "Z0", "0000", "1. --"} {
		if m, warning, err := inRecord.Move(&p, text); m != chess.NullMove || warning == "" || err != nil {
			t.Errorf("%s is %s, %q, %v", text, p.UCI(m), warning, err)
		}
		_, _, err := inRecord.Move(&checked, text)
		if illegal, ok := errors.AsType[*chess.IllegalMoveError](err); !ok || illegal.Reason != chess.ReasonLeavesKingInCheck {
			t.Errorf("%s in check: %v", text, err)
		}
	}
}

func TestSplitMovesKeepsAllButTheAsides(t *testing.T) {
	for text, want := range map[string]string{
		"e2e4,e7e5, g1f3,":                   "e2e4 e7e5 g1f3",
		"1. e4 1... e5 2 Nf3 2. ... Nc6 1-0": "e4 e5 Nf3 Nc6",
		"1.e4 exd6 e.p. !? 0-0 00 0000 --":   "1.e4 exd6 0-0 00 0000 --",
		"e4 1-0 e5 what":                     "e4 1-0 e5 what",
		" , ":                                "",
	} {
		if got := strings.Join(slices.Collect(chess.SplitMoves(text)), " "); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
