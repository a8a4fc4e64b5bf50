package chess_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

const (
	startBoard  = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
	startFEN    = startBoard + " w KQkq - 0 1"
	cornerBoard = "r3k2r/8/8/8/8/8/8/R3K2R"
)

func mustFEN(t testing.TB, fen string, v chess.Variant) chess.Position {
	t.Helper()
	p, err := chess.ParseFEN(fen, v)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

// wantWarning checks that some warning holds part or, for "", that there is none.
func wantWarning(t *testing.T, warnings []string, part string) {
	t.Helper()
	if all := strings.Join(warnings, "\n"); (all == "") != (part == "") || !strings.Contains(all, part) {
		t.Errorf("warnings are %q, want %q", all, part)
	}
}

func TestFENIsReadGenerously(t *testing.T) {
	for _, c := range []struct {
		name              string
		variant           chess.Variant
		in, want, warning string
	}{
		{"missing counters", chess.Standard, startBoard + " w KQkq", startFEN, ""},
		{"a missing move number", chess.Standard, cornerBoard + " b Kq - 7", cornerBoard + " b Kq - 7 1", ""},
		{"no castling field with pieces at home", chess.Standard, startBoard, startBoard + " w - - 0 1", "no castling field"},
		{"no castling field with none at home", chess.Standard, "4k3/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", ""},
		{"any white space", chess.Standard, "\ufeff " + startBoard + "\tw  KQkq\u00a0- 0 1\r\n", startFEN, ""},
		{"underscores", chess.Standard, strings.ReplaceAll(startFEN, " ", "_"), startFEN, ""},
		{"plus signs from a URL", chess.Standard, strings.ReplaceAll(startFEN, " ", "+"), startFEN, ""},
		{"quotes and a long dash", chess.Standard, `"` + startBoard + ` W KQkq – 0 1"`, startFEN, ""},
		{"move number zero", chess.Standard, startBoard + " w KQkq - 0 0", startFEN, ""},
		{"EPD operations", chess.Standard, startBoard + ` w KQkq - bm e4; id "a 1/2";`, startFEN, ""},
		{"EPD counters", chess.Standard, cornerBoard + " b - - hmvc 4; fmvn 30;", cornerBoard + " b - - 4 30", ""},
		{"a line of a perft suite", chess.Standard, startFEN + " ;D1 20 ;D2 400", startFEN, ""},
		{"castling in any order", chess.Standard, startBoard + " w qkQK - 0 1", startFEN, ""},
		{"castling by files", chess.Standard, startBoard + " w HAha - 0 1", startFEN, ""},
		{"castling needs the rook", chess.Standard, "r3k3/8/8/8/8/8/8/4K2R w KQkq -", "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1", "no white rook on a1"},
		{"castling needs the king", chess.Standard, "r3k2r/8/8/8/8/8/8/R2K3R w KQkq -", "r3k2r/8/8/8/8/8/8/R2K3R w kq - 0 1", "king is not on e1"},
		{"castling needs a rook of its own", chess.Standard, "4k1nR/8/8/8/8/8/8/4K3 b k -", "4k1nR/8/8/8/8/8/8/4K3 b - - 0 1", "no black rook on h8"},
		{"shuffled rights hint at the variant", chess.Standard, "1rk3r1/8/8/8/8/8/8/1RK3R1 w KQkq -", "1rk3r1/8/8/8/8/8/8/1RK3R1 w - - 0 1", "may be a start from Chess960"},
		{"en passant that can be played", chess.Standard, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", ""},
		{"en passant with no captor", chess.Standard, "4k3/8/8/3p4/8/8/8/4K3 w - d6 0 9", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 9", ""},
		{"en passant by a pinned pawn", chess.Standard, "4r1k1/8/8/3pP3/8/8/8/4K3 w - d6 0 9", "4r1k1/8/8/3pP3/8/8/8/4K3 w - - 0 9", ""},
		{"en passant with no victim", chess.Standard, "4k3/8/8/4P3/8/8/8/4K3 w - d6 0 9", "4k3/8/8/4P3/8/8/8/4K3 w - - 0 9", "d6 was dropped"},
		{"en passant from an occupied square", chess.Standard, "4k3/3n4/8/3pP3/8/8/8/4K3 w - d6 0 9", "4k3/3n4/8/3pP3/8/8/8/4K3 w - - 0 9", "d6 was dropped"},
		{"en passant on the wrong rank", chess.Standard, "4k3/8/8/8/8/3pP3/8/4K3 w - d4 0 9", "4k3/8/8/8/8/3pP3/8/4K3 w - - 0 9", "d4 was dropped"},
		{"Shredder-FEN becomes X-FEN", chess.Chess960, "1rk3r1/8/8/8/8/8/8/1RK3R1 w GBgb -", "1rk3r1/8/8/8/8/8/8/1RK3R1 w KQkq - 0 1", ""},
		{"an inner rook keeps its file", chess.Chess960, "rr2k3/4p3/8/8/8/8/1P6/1K2R2R w Eb -", "rr2k3/4p3/8/8/8/8/1P6/1K2R2R w Eb - 0 1", ""},
		{"one rook a wing", chess.Chess960, "3k4/8/8/8/8/8/8/1K2R2R w EH -", "3k4/8/8/8/8/8/8/1K2R2R w K - 0 1", "second to claim"},
		{"K needs a rook on that wing", chess.Chess960, "1rk5/8/8/8/8/8/8/2K3R1 w KQkq -", "1rk5/8/8/8/8/8/8/2K3R1 w Kq - 0 1", "dropped"},
		{"checks default to three", chess.ThreeCheck, cornerBoard + " w - - 4 9", cornerBoard + " w - - 3+3 4 9", ""},
		{"checks remaining", chess.ThreeCheck, cornerBoard + " w - - 2+1", cornerBoard + " w - - 2+1 0 1", ""},
		{"checks given", chess.ThreeCheck, cornerBoard + " w - - 4 9 +1+2", cornerBoard + " w - - 2+1 4 9", ""},
		{"checks remaining through a URL", chess.ThreeCheck, cornerBoard + " w - - 2 1 0 2", cornerBoard + " w - - 2+1 0 2", ""},
		{"checks given through a URL", chess.ThreeCheck, cornerBoard + " w - - 0 2  1 2", cornerBoard + " w - - 2+1 0 2", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, warnings, err := chess.PositionReader{Variant: c.variant, VariantGiven: true}.FEN(c.in)
			if err != nil || p.FEN() != c.want {
				t.Fatalf("got %s, %v, want %s", p.FEN(), err, c.want)
			}
			wantWarning(t, warnings, c.warning)
		})
	}
}

func TestABadFENIsRefusedByItsCause(t *testing.T) {
	for _, c := range []struct{ name, in, want string }{
		{"nothing", "", "is not a FEN"},
		{"prose", "this is no position", `"this" is not a FEN`},
		{"seven ranks", "4k3/8/8/8/8/8/4K3 w", "has 7 ranks"},
		{"nine ranks", "4k3/8/8/8/8/8/8/8/4K3 w", "has 9 ranks"},
		{"a short rank", "4k3/7/8/8/8/8/8/4K3", `Rank 7 of the FEN, "7", needs 8 squares but adds up to 7`},
		{"a long rank", "4k3p/8/8/8/8/8/8/4K3", "adds up to 9"},
		{"two digits", "4k3/44/8/8/8/8/8/4K3", "two digits in a row"},
		{"a nine", "4k3/9/8/8/8/8/8/4K3", `holds "9"`},
		{"a stray letter", "4k3/8/8/8/8/8/8/3éK3", `Rank 1 of the FEN holds "é"`},
		{"no king", "4k3/8/8/8/8/8/8/R7", "White has no king"},
		{"two kings", "k3k3/8/8/8/8/8/8/4K3", "Black has 2 kings"},
		{"seventeen pieces", "4k3/8/8/8/8/P7/PPPPPPPP/RNBQKBNR", "White has 17 pieces"},
		{"a pawn on an end rank", "4k3/8/8/8/8/8/8/p3K3", "pawn on a1"},
		{"touching kings", "8/8/8/3kK3/8/8/8/8", "side by side"},
		{"the waiting side in check", "4k3/8/8/8/8/8/8/4RK2 w", "Black's king on e8 is in check from the rook on e1, yet it is White's turn"},
		{"the same with no turn", "4k3/8/8/8/8/8/8/4RK2", "should Black be to move?"},
		{"a bad turn", cornerBoard + " x", "second field"},
		{"bad castling", cornerBoard + " w KQ?q", "third field"},
		{"a bad en passant square", cornerBoard + " w - e9", "fourth field"},
		{"a negative counter", cornerBoard + " w - - -1 1", `one is "-1"`},
		{"a word for a counter", cornerBoard + " w - - 0 one", `one is "one"`},
		{"a huge counter", cornerBoard + " w - - 70000 1", "at most 65535"},
		{"a huge move number", cornerBoard + " w - - 0 99999999999999999999999", "move number may be at most"},
		{"a seventh field", cornerBoard + " w - - 0 1 e4", `goes on with "e4"`},
		{"three counters", cornerBoard + " w - - 0 1 2", "ends with 3 numbers"},
		{"four checks to go", cornerBoard + " w - - 4+3 0 1", "from 0 to 3"},
		{"four checks given", cornerBoard + " w - - 0 1 +4+0", "from 0 to 3"},
		{"checks in standard chess", cornerBoard + " w - - 3+3 0 1", "as only three-check does"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := chess.ParseFEN(c.in, chess.Standard)
			if _, ok := errors.AsType[*chess.PositionError](err); !ok || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want a PositionError with %q", err, c.want)
			}
		})
	}
}

func TestCountedChecksImplyThreeCheck(t *testing.T) {
	p, warnings, err := chess.PositionReader{}.FEN(cornerBoard + " w - - 2+3 0 1")
	if err != nil || p.Variant() != chess.ThreeCheck || p.ChecksLeft(chess.White) != 2 {
		t.Errorf("got %s in %s, %v", p.FEN(), p.Variant(), err)
	}
	wantWarning(t, warnings, "three-check")
}

func TestAGivenTurnFillsInButNeverOverrules(t *testing.T) {
	black := chess.PositionReader{Turn: chess.Black, TurnGiven: true}
	for _, c := range []struct {
		name, in string
		conflict bool
	}{
		{"a bare board", startBoard, false},
		{"a FEN that agrees", startBoard + " b", false},
		{"a FEN that does not", startFEN, true},
		{"hex without a ply", startHex + "-0", false},
		{"hex with an odd ply", startHex + "-0-1", false},
		{"hex with an even ply", startHex + "-0-2", true},
	} {
		p, _, err := black.Hex(c.in)
		_, conflict := errors.AsType[*chess.TurnError](err)
		if conflict != c.conflict || !conflict && (err != nil || p.Turn() != chess.Black || p.MoveNumber() != 1) {
			t.Errorf("%s: got %s, %v", c.name, p.FEN(), err)
		}
	}
}

func TestVariantsAreKnownByTheirUsualNames(t *testing.T) {
	for want, names := range map[chess.Variant][]string{
		chess.Standard:   {"standard", " Chess ", "normal", "From Position"},
		chess.Chess960:   {"chess960", "Chess 960", "960", "fischerandom", "Fischer Random", "FRC"},
		chess.ThreeCheck: {"three-check", "Three Check", "threeCheck", "3check", "3-check"},
	} {
		for _, name := range names {
			if got, err := chess.ParseVariant(name); got != want || err != nil {
				t.Errorf("%q is %s, %v, want %s", name, got, err, want)
			}
		}
	}
	if _, err := chess.ParseVariant("Crazyhouse"); err == nil || !strings.Contains(err.Error(), `"Crazyhouse"`) {
		t.Errorf("Crazyhouse is not refused by name: %v", err)
	}
}

// checkPositionRoundTrips also serves the fuzz targets.
func checkPositionRoundTrips(t *testing.T, p *chess.Position) {
	t.Helper()
	reader := chess.PositionReader{Variant: p.Variant(), VariantGiven: true}
	for _, text := range []string{p.FEN(), p.Hex()} {
		if back, warnings, err := reader.Hex(text); back != *p || warnings != nil || err != nil {
			t.Errorf("%s came back as %s, %q, %v", text, back.FEN(), warnings, err)
		}
	}
}

func TestPositionsSurviveFENAndHex(t *testing.T) {
	inRandomGames(t, 150, func(p *chess.Position) { checkPositionRoundTrips(t, p) })
}
