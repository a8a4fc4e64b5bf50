package pgn

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

const shuffledFEN = `[FEN "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1"]`

func mustRead(t testing.TB, text string) *Record {
	t.Helper()
	record, _, err := Reader{}.Read(text)
	if err != nil {
		t.Fatalf("%v in\n%.500s", err, text)
	}
	return record
}

// movesOf returns the exported movetext on one line.
func movesOf(r *Record) string {
	_, moves, _ := strings.Cut(r.String(), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

func TestMovetextIsReadAsPeopleWriteIt(t *testing.T) {
	const plain = "1. e4 e5 2. Nf3 *"
	for _, c := range []struct{ name, in, want, warning string }{
		{"no numbers", "e4 e5 Nf3", plain, ""},
		{"tight numbers", "1.e4 1...e5 2.Nf3*", plain, ""},
		{"loose numbers", "1 e4 1. ... e5 2 . Nf3", plain, ""},
		{"an ellipsis and commas", "1. e4, 1… e5, 2. ♘f3", plain, ""},
		{"coordinates", "e2e4 e7-e5 Ng1-f3", plain, ""},
		{"wrong numbers", "7. e4 e5 8. Nf3", plain, "really move 1"},
		{"empty lines", "1. e4\n\n\ne5\n\n2. Nf3", plain, ""},
		{"escape lines", "%1. a4\n1. e4 e5\n% 2. d4\n2. Nf3", plain, ""},
		{"the end mark of DOS", "1. e4 e5 2. Nf3 *\x1a", plain, ""},
		{"a title", "My best game of 2024.\n[Event \"a\"]\n1. e4 e5 2. Nf3", plain, `line 1: The text that begins "My"`},
		{"a title above bare moves", "Round 3\n\n1. e4 e5 2. Nf3", plain, `begins "Round"`},
		{"a signature", "1. e4 e5 2. Nf3 *\nSent from my phone", plain, `line 2: The text that begins "Sent"`},
		{"moves after the result", "1. e4 e5 * 2. Nf3", plain, "follow the result"},
		{"noughts for castling", `[FEN "r3k3/8/8/8/8/8/8/4K2R w Kq"] 1.0-0 0-0-0 0-1`, "1. O-O O-O-O 0-1", ""},
		{"en passant spelt out", "1. e4 a6 2. e5 d5 3. exd6 e.p. +", "1. e4 a6 2. e5 d5 3. exd6 *", ""},
		{"a promotion in brackets", `[FEN "8/P6k/8/8/8/8/8/K6R b"] 1... Kg8 2. a8(R)+ (2. a8=Q)`, "1... Kg8 2. a8=R+ (2. a8=Q+) *", ""},
		{"a result that touches its move", "1. f3 e5 2. g4 Qh4#0–1", "1. f3 e5 2. g4 Qh4# 0-1", ""},
		{"a half", "1. e4 ½-½", "1. e4 1/2-1/2", ""},
		{"null moves", "1. e4 Z0 2. d4 -- 3. 0000", "1. e4 -- 2. d4 -- 3. -- *", "null move"},
		{"glyphs", "1. e4! e5?! $14 2. Nf3$3 ! Nc6+- 3. d4 ± a6!?∞", "1. e4 $1 e5 $6 $14 2. Nf3 $3 $1 Nc6 $18 3. d4 $16 a6 $5 $13 *", ""},
		{"comments", "{Start} 1. e4 {2. d4 (fine); 1-0} e5 {} {a}{b} ; rest {of line\n2. Nf3",
			"{ Start } 1. e4 { 2. d4 (fine); 1-0 } 1... e5 { a b rest (of line } 2. Nf3 *", ""},
		{"a comment that holds a tag", "1. e4 {a\n\n[Event \"b\"]\n%c} e5", `1. e4 { a [Event "b"] %c } 1... e5 *`, ""},
		{"a comment after the result", "1. e4 1-0 {He left.}", "1. e4 { He left. } 1-0", ""},
		{"nested variations", "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5 (2... Nf6)) d6 *)(e6) 2. Nf3",
			"1. e4 e5 (1... c5 2. Nf3 (2. c3 d5 (2... Nf6)) 2... d6) (1... e6) 2. Nf3 *", ""},
		{"notes before a move", "1. e4 ({Or} $142 1. d4 {!}) {Now} e5", "1. e4 ({ Or } 1. d4 $142 { ! }) { Now } 1... e5 *", ""},
		{"a variation without moves", "1. e4 () ({Bold}) e5", "1. e4 { Bold } 1... e5 *", ""},
		{"results that disagree", `[Result "1-0"] 1. e4 0-1`, "1. e4 1-0", "The tag was kept"},
		{"a variation after the result", "1. e4 e5 1-0 (c5)", "1. e4 e5 (1... c5) 1-0", ""},
		{"a set-up position that is not given", `[SetUp "1"] 1. e4`, "1. e4 *", "no FEN tag"},
		{"tags alone", `[Event "x"]`, "*", ""},
		{"Chess960", `[Variant "fischerandom"]` + shuffledFEN + "1. O-O", "1. O-O *", ""},
		{"Chess960 without its tag", shuffledFEN + "1. O-O", "1. O-O *", "read as one"},
		{"three-check", `[variant "3check"] e4 e5 Bc4 Nc6 Bxf7+ Kxf7 Qh5+ g6 Qxg6+`, "1. e4 e5 2. Bc4 Nc6 3. Bxf7+ Kxf7 4. Qh5+ g6 5. Qxg6# 1-0", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			record, warnings, err := Reader{}.Read(c.in)
			if err != nil {
				t.Fatal(err)
			}
			if got := movesOf(record); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
			if all := strings.Join(warnings, "\n"); len(warnings) != min(len(c.warning), 1) || !strings.Contains(all, c.warning) {
				t.Errorf("warnings are %q, want %q", all, c.warning)
			}
		})
	}
}

func TestTagsAreReadAsProgramsWriteThem(t *testing.T) {
	for in, want := range map[string][]Tag{
		`[Event "The \"Spring\" Cup"][Site "C:\\games"]`: {{"Event", `The "Spring" Cup`}, {"Site", `C:\games`}},
		`[Event "The "Spring" [2] Cup"]`:                 {{"Event", `The "Spring" [2] Cup`}},
		"[Site \"C:\\\"]\n[Round \"\"]":                  {{"Site", `C:\`}, {"Round", ""}},
		"[ Event\t\"a\" ] ; note\n\n[Best? \"b\"]":       {{"Event", "a"}, {"Best?", "b"}},
		`[Event “Pasted”]`:                               {{"Event", "Pasted"}},
		`[Round "1"] [Round "2"]`:                        {{"Round", "2"}},
	} {
		if got := mustRead(t, in+"\n1. e4").Tags; !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", in, got, want)
		}
	}
}

func inUTF16(text string, high int) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = append(raw, byte(unit>>(8-8*high)), byte(unit>>(8*high)))
	}
	return string(raw)
}

func TestEveryEncodingGivesTheSameGame(t *testing.T) {
	const text = "[White \"Réti – “R”\"]\n\n1. Nf3 ; hypermodern\nd5 *\n"
	for name, raw := range map[string]string{
		"UTF-8 with a mark":           "\ufeff" + text,
		"Windows line ends":           strings.ReplaceAll(text, "\n", "\r\n"),
		"old Mac line ends":           strings.ReplaceAll(text, "\n", "\r"),
		"Windows-1252":                strings.NewReplacer("é", "\xe9", "–", "\x96", "“", "\x93", "”", "\x94").Replace(text),
		"Latin-1 mixed with UTF-8":    strings.ReplaceAll(text, "é", "\xe9"),
		"UTF-16, little end":          inUTF16("\ufeff"+text, 1),
		"UTF-16, big end":             inUTF16("\ufeff"+text, 0),
		"UTF-16, little end, no mark": inUTF16(text, 1),
		"UTF-16, big end, no mark":    inUTF16(text, 0),
	} {
		if got, want := mustRead(t, raw).String(), mustRead(t, text).String(); got != want || !Detect(raw) {
			t.Errorf("%s: detected %t, got\n%s", name, Detect(raw), got)
		}
	}
}

func TestAGameIsPickedFromAFile(t *testing.T) {
	for name, file := range map[string]string{
		"with tags":             "[Event \"a\"]\n1. e4 e5 2. c4 1-0\n[Event \"b\"]\n1. d4 *\n",
		"without results":       "[Event \"a\"]\n1. e4 e5 2. c4\n[Event \"b\"]\n1. d4",
		"without tags":          "1. e4 1-0 1. d4 *",
		"without either":        "1. e4 e5 2. c4\n\n1. d4",
		"after an empty game":   "[Event \"a\"]\n\n[Event \"b\"]\n1. d4",
		"after a faulty game":   "[Event \"a]\n1. e5 (what } 1-0\n[Event \"b\"]\n1. d4",
		"joined with its marks": "\ufeff[Event \"a\"]\n1. e4 *\n\ufeff[Event \"b\"]\n1. d4",
	} {
		second, warnings, err := Reader{Game: 2}.Read(file)
		if err != nil || warnings != nil || movesOf(second) != "1. d4 *" {
			t.Errorf("%s: got %v, %q, %v", name, second, warnings, err)
		}
		if _, warnings, err := (Reader{}).Read(file); err == nil && !strings.Contains(strings.Join(warnings, ""), "holds 2 games") {
			t.Errorf("%s: the first came with %q", name, warnings)
		}
		if _, _, err := (Reader{Game: 3}).Read(file); !errors.Is(err, ErrNoSuchGame) {
			t.Errorf("%s: the third gave %v", name, err)
		}
	}
}

func nested(depth int) string {
	return "1. e4 " + strings.Repeat("(1. d4 ", depth) + strings.Repeat(")", depth)
}

func TestAnErrorSaysWhereAndWhy(t *testing.T) {
	for _, c := range []struct {
		name, in, want string
		cause          error
	}{
		{"an illegal move", "[Event \"a\"]\r\n\r\n1. e4 e5\r\n2. Ke3", "PGN line 4, move 2. Ke3: The king on e1 cannot move to e3", nil},
		{"an ambiguous move", "1. d3 d5 2. Nf3 e5 3. Nd2", "move 3. Nd2: \"Nd2\" could move", nil},
		{"a move after mate", "1. f3 e5 2. g4 Qh4# 3. a3", "move 3. a3: The game is already over", game.ErrOver},
		{"a pass in check", "1. e4 f6 2. Qh5+ --", "move 2... --: A null move cannot", nil},
		{"prose", "This is a shopping list: 1. milk", `"This" is not a move`, nil},
		{"moves in digits", "1. 5254 5755", `"5254" is neither a move`, nil},
		{"an open comment", "1. e4\n{oh 2. d4\n", "line 2, move 1: A comment opens here", nil},
		{"an open variation", "1. e4 e5\n(1... c5\n2. Nf3", "line 2, move 1: A variation opens here", nil},
		{"a bad FEN", "\n[FEN \"4k3/8/8 w\"]", "PGN line 2: The FEN tag is no good. The FEN has 3 ranks", nil},
		{"another variant", `[Variant "Atomic"] 1. e4`, `"Atomic" is not played here`, nil},
		{"nothing", " {only a remark} ", "holds no game", nil},
		{"deep variations", nested(maxDepth + 1), "at most 100 deep", ErrTooDeep},
		{"too many moves", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", game.MaxPlies/4) + "e4", "move 1001. e4", game.ErrTooLong},
	} {
		_, _, err := Reader{}.Read(c.in)
		if _, ok := errors.AsType[*Error](err); !ok || !strings.Contains(err.Error(), c.want) || c.cause != nil && !errors.Is(err, c.cause) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
	mustRead(t, nested(maxDepth))
}

func TestAGivenVariantFillsInButNeverOverrules(t *testing.T) {
	reader := Reader{Variant: chess.ThreeCheck, VariantGiven: true}
	for _, tag := range []string{"", `[Variant "Three-check"]`, `[Variant "From Position"]`} {
		if record, _, err := reader.Read(tag + " 1. e4"); err != nil || record.Game.Start().Variant() != chess.ThreeCheck {
			t.Errorf("%s: got %v, %v", tag, record, err)
		}
	}
	if _, _, err := reader.Read(`[Variant "Standard"] 1. e4`); !errors.Is(err, ErrVariantConflict) {
		t.Errorf("got %v", err)
	}
}

func TestDetectTellsPGNFromOtherBodies(t *testing.T) {
	for text, want := range map[string]bool{
		`[Event "a"]`: true, "1. e4": true, "\n e4 e5": true, "{note} 1. e4": true, "% x\n1.d4": true, `[Event "a`: true,
		"": false, "{}": false, `{"pgn": "{a} 1. e4"}`: false, "{move: e4}": false, `["e4"]`: false, "[1]": false,
		"move=e4": false, "pgn=1. e4": false, "42": false, "hello": false,
	} {
		if Detect(text) != want {
			t.Errorf("%q: got %t", text, !want)
		}
	}
}

// Each shape repeats what would be slow if anything went back over the text.
func BenchmarkReadAndWrite(b *testing.B) {
	for _, shape := range []struct{ name, head, unit string }{
		{"games", "", "[Event \"a\"]\n\n1. e4 e5 2. Nf3 {a note} Nc6 1-0\n\n"},
		{"variations", "1. e4 e5 ", "(1... c5 2. Nf3 $1 d6 {a note}) "},
		{"late variations", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 400), "(e5)"},
		{"doubtful letters", "1. e4 ", "(Pd4)"},
		{"words", "1. e4 ", "(1. knight to f3)"},
		{"comments", "1. e4 ", "{a}"},
		{"tags", "", `[A "\"]`},
		{"broken tags", "", `[A "b] `},
		{"braces", "1. e4 ", "{{}"},
		{"remarks", "1. e4 ", "(so) "},
		{"prose", "1. e4\n", "and so on "},
		{"markup", "1. e4 ", "**<|"},
		{"signs", "1. e4 ", "+ -+ "},
		{"tight variations", "1. Nf3 d5 2. d3 e5 3. Nfd2 ", "(Nbd2)"},
		{"square brackets", "1. e4 ", "[d4]"},
	} {
		for _, size := range []int{100_000, 1_000_000} {
			text := shape.head + strings.Repeat(shape.unit, size/len(shape.unit))
			b.Run(fmt.Sprintf("%s/%d", shape.name, size), func(b *testing.B) {
				b.ReportAllocs()
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					mustRead(b, text).Append(nil)
				}
			})
		}
	}
}
