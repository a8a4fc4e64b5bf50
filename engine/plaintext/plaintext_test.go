package plaintext_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/plaintext"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	long := strings.Repeat("1. e4 e5 ", 2000)
	for name, c := range map[string]struct{ raw, want string }{
		"nothing":                     {"", ""},
		"UTF-8":                       {"Ré–é", "Ré–é"},
		"UTF-8 with a mark":           {"\ufeffRé–é", "Ré–é"},
		"UTF-8, accent late":          {long + "é", long + "é"},
		"UTF-8, damaged before":       {"R\ufffdti", "R\ufffdti"},
		"UTF-8, over many buffers":    {strings.Repeat("♘é", 9000), strings.Repeat("♘é", 9000)},
		"Windows-1252":                {"R\xe9\x96\xe9", "Ré–é"},
		"Windows-1252, accent late":   {long + "\xe9", long + "é"},
		"Windows-1252, all accents":   {strings.Repeat("\xe9", 9000), strings.Repeat("é", 9000)},
		"the two pasted together":     {"\ufeffR\xe9–é", "Ré–é"},
		"UTF-16, little end":          {"\xff\xfeR\x00\xe9\x00\x13\x20\xe9\x00", "Ré–é"},
		"UTF-16, big end":             {"\xfe\xff\x00R\x00\xe9\x20\x13\x00\xe9", "Ré–é"},
		"UTF-16, little end, no mark": {"R\x00\xe9\x00\x13\x20\xe9\x00", "Ré–é"},
		"UTF-16, big end, no mark":    {"\x00R\x00\xe9\x20\x13\x00\xe9", "Ré–é"},
	} {
		if got := plaintext.Decode([]byte(c.raw)); got != c.want {
			t.Errorf("%s: got %d bytes, %s", name, len(got), plaintext.Quote(got))
		}
	}
}

// The decoder works through buffers, whose ends must cut no character in two.
func TestLongTextIsDecodedWhole(t *testing.T) {
	forms := [][2]string{{"a", "a"}, {"é", "é"}, {"♘", "♘"}, {"😀", "😀"}, {"\xe9", "é"}}
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		var raw, want strings.Builder
		for raw.Len() < 20_000 {
			form, run := forms[random.IntN(len(forms))], 1+random.IntN(1<<(round%14))
			raw.WriteString(strings.Repeat(form[0], run))
			want.WriteString(strings.Repeat(form[1], run))
		}
		if plaintext.Decode([]byte(raw.String())) != want.String() {
			t.Errorf("round %d is garbled", round)
		}
	}
}

func TestAQuotationIsShortAndEscaped(t *testing.T) {
	if got, want := plaintext.Quote("\x1b"+strings.Repeat("é", 50)), `"\x1b`+strings.Repeat("é", 39)+`…"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkDecode(b *testing.B) {
	body := []byte(`{"fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "move": "e4"}`)
	b.ReportAllocs()
	for b.Loop() {
		plaintext.Decode(body)
	}
}

func TestPrintableTextHoldsNothingThatAScreenObeys(t *testing.T) {
	for text, want := range map[string]string{
		"a\x1b[2J\x7f\u009b\n\u2028b":          "a [2J    b",
		"a\u202e\u2066\u200f\ufeff\U000e0041b": "ab",
		"Réti\u00a0می\u200cروم ♞\ufe0f":        "Réti\u00a0می\u200cروم ♞\ufe0f",
		"a\x9bb":                               "a\ufffdb",
	} {
		if got := plaintext.Printable(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
