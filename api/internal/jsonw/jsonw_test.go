package jsonw

import (
	"encoding/json"
	"testing"
	"unicode/utf8"
)

func TestCommasFallBetweenMembers(t *testing.T) {
	b := Word([]byte("{"), "open", "{")
	b = Int(b, "ply", -2)
	b = Bool(b, "over", true)
	b = WordIfAny(b, "none", "")
	b = Texts(b, "some", []string{"[", "a&b"})
	if got, want := string(b), `{"open":"{","ply":-2,"over":true,"some":["[","a&b"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzStringReadsBack(f *testing.F) {
	for _, seed := range []string{"", "Sam", `"\`, "a\nb\x00\x1f\x7f", "♞ 李", "\t\r\b\f\u2028<&>", "Jos\xe9\n\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		written := String(nil, text)
		var got string
		if err := json.Unmarshal(written, &got); err != nil || !utf8.Valid(written) {
			t.Fatalf("%q is not JSON: %v", written, err)
		}
		if want := string([]rune(text)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if want := Value(nil, text); string(written) != string(want) {
			t.Errorf("wrote %s, but encoding/json writes %s", written, want)
		}
	})
}
