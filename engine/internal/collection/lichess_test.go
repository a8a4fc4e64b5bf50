package collection_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/dchess/dchess/engine/internal/collection"
)

const (
	header = "PuzzleId,FEN,Moves,Rating,Themes,GameUrl\n"
	row    = "00001,r3k3/p6p/8/3N4/8/8/P6P/4K3 b - - 3 40,h7h6 d5c7 e8d7 c7a8,1500,advantage capturingDefender fork mateIn2 superGM underPromotion,\n"
)

func readAll(text string) (entries []collection.Entry, errs []error) {
	for e, err := range collection.ReadLichess(strings.NewReader(text)) {
		if err != nil {
			errs = append(errs, err)
		} else {
			entries = append(entries, e)
		}
	}
	return entries, errs
}

func TestLichessCSVIsReadHoweverItWasSaved(t *testing.T) {
	want := entry(t, "r3k3/p7/7p/3N4/8/8/P6P/4K3 w - - 0 41", "Nc7+ Kd7 Nxa8", 1500,
		"fork", "removing_the_defender", "advantage", "mate_in_2", "super_gm", "underpromotion")
	clean := header + row
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"as published":         clean,
		"with a mark and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"with CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"in UTF-16":            utf16,
		"with semicolons":      strings.Replace(strings.ReplaceAll(clean, ",", ";"), "1500", "1.500,00", 1),
		"with tabs":            strings.ReplaceAll(clean, ",", "\t"),
		"with a quoted rating": strings.Replace(clean, "1500", `"1,500"`, 1),
		"with a title":         "My puzzles\n\n" + strings.ToLower(header) + ",,,,,\n" + row + "\n",
		"joined to another":    clean + header,
	} {
		if got, errs := readAll(text); len(errs) > 0 || !reflect.DeepEqual(got, []collection.Entry{want}) {
			t.Errorf("%s: got %v, with %v", name, got, errs)
		}
	}
}

func TestABadRowIsNamedAndTheNextIsRead(t *testing.T) {
	tests := []struct{ from, to, want string }{
		{"h7h6 ", "", "it has 3 moves"},
		{"d5c7", "d5d7", "knight"},
		{"1500", "hard", `the rating "hard"`},
		{"1500", "1,500", `the theme "500"`},
		{"r3k3/", "", "ranks"},
		{"fork", "<b>", `the theme "<b>"`},
		{"00001", `"00001`, "it has 1 cells"},
	}
	for _, test := range tests {
		got, errs := readAll(header + strings.Replace(row, test.from, test.to, 1) + row)
		if bad, ok := errors.AsType[*collection.RowError](errors.Join(errs...)); len(got) != 1 || !ok || bad.Line != 2 || !strings.Contains(bad.Error(), test.want) {
			t.Errorf("%s: got %d puzzles, with %v", test.want, len(got), errs)
		}
	}
}

func TestAFileWithNoHeaderIsRefused(t *testing.T) {
	for _, text := range []string{"", row, strings.Repeat("x", 100_000)} {
		if got, errs := readAll(text); len(got) > 0 || len(errs) != 1 || !strings.Contains(errs[0].Error(), "names the columns") {
			t.Errorf("%.20q: got %v", text, errs)
		}
	}
}
