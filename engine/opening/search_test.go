package opening_test

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/opening"
)

func TestSearchPutsTheMainLineFirst(t *testing.T) {
	const najdorf = "Sicilian Defense: Najdorf Variation"
	for query, want := range map[string]string{
		"caro-kann":              "Caro-Kann Defense",
		"CARO KANN defence":      "Caro-Kann Defense",
		"carokann":               "Caro-Kann Defense",
		"Najdorf":                najdorf,
		"najdorf sicilian":       najdorf,
		"jdorf":                  najdorf,
		" b90 ":                  najdorf,
		"grunfeld":               "Grünfeld Defense",
		"Gru\u0308nfeld":         "Grünfeld Defense",
		"kings gambit":           "King's Gambit",
		"King’s Indian Defence":  "King's Indian Defense",
		"the Italian opening":    "Italian Game",
		"centre game":            "Center Game",
		"slav":                   "Slav Defense",
		"no such opening at all": "",
		"西西里":                    "",
	} {
		got := ""
		if found := opening.Search(query); len(found) > 0 {
			got = found[0].Name
		}
		if got != want {
			t.Errorf("%q found %q first, want %q", query, got, want)
		}
	}
}

func TestSearchIsNoLooserThanItMustBe(t *testing.T) {
	for query, unwanted := range map[string]string{"slav": "Yugoslav", "king's gambit": "King's Pawn Game", "": ":"} {
		for _, line := range opening.Search(query) {
			if strings.Contains(line.Name, unwanted) && !strings.Contains(strings.ToLower(line.Name), " "+query+" ") {
				t.Errorf("%q found %q", query, line.Name)
			}
		}
	}
}

func TestEveryLineLeadsToItsName(t *testing.T) {
	lines := 0
	for code := range 500 {
		for _, line := range opening.Search(string([]byte{'A' + byte(code/100), '0' + byte(code/10%10), '0' + byte(code%10)})) {
			if got, _ := opening.Find(play(t, chess.Start(chess.Standard), line.Moves).Position(), nil); got != line.Opening {
				t.Fatalf("%+v leads to %v", line, got)
			}
			lines++
		}
	}
	if lines < 3000 {
		t.Errorf("the codes find only %d lines", lines)
	}
}

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		opening.Search("no such opening at all")
	}
}
