package render

import (
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func TestANameIsDrawnAsWellAsTheFontAllows(t *testing.T) {
	tests := []struct {
		name, want string
		whole      bool
	}{
		{"Łukasz Żółć", "Łukasz Żółć", true},
		{"Михаил Ελένη", "Михаил Ελένη", true},
		{"Jose\u0301", "José", true},
		{"Nguyễn", "Nguyên", true},
		{"𝓜𝓪𝔁 Ｌｅｅ", "Max Lee", true},
		{"🔥 Ann\t\n\u202eB\x00\xff 🔥", "Ann B", true},
		{"Ding 丁立人", "Ding", false},
		{"丁立人 (1)", "Black", false},
		{"محمد", "Black", false},
		{"🔥", "Black", true},
		{"", "Black", true},
	}
	for _, test := range tests {
		if got, whole := drawableName(test.name, chess.Black); got != test.want || whole != test.whole {
			t.Errorf("%q gave %q, %v; want %q, %v", test.name, got, whole, test.want, test.whole)
		}
	}
}
