package plaintext

import "testing"

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	for name, raw := range map[string]string{
		"UTF-8":                       "Ré–é",
		"Windows-1252":                "R\xe9\x96\xe9",
		"the two mixed":               "R\xe9–é",
		"UTF-16, little end":          "\xff\xfeR\x00\xe9\x00\x13\x20\xe9\x00",
		"UTF-16, big end":             "\xfe\xff\x00R\x00\xe9\x20\x13\x00\xe9",
		"UTF-16, little end, no mark": "R\x00\xe9\x00\x13\x20\xe9\x00",
		"UTF-16, big end, no mark":    "\x00R\x00\xe9\x20\x13\x00\xe9",
	} {
		if got := FromWindows1252(FromUTF16(raw)); got != "Ré–é" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestPrintableTextHoldsNothingThatAScreenObeys(t *testing.T) {
	for text, want := range map[string]string{
		"a\x1b[2J\x7f\u009b\n\u2028b":          "a [2J    b",
		"a\u202e\u2066\u200f\ufeff\U000e0041b": "ab",
		"Réti\u00a0می\u200cروم ♞\ufe0f":        "Réti\u00a0می\u200cروم ♞\ufe0f",
		"a\x9bb":                               "a\ufffdb",
	} {
		if got := Printable(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
