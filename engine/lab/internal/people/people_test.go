package people_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/lab/internal/people"
)

func write(t *testing.T, name, text string) string {
	t.Helper()
	content := bytes.NewBufferString(text)
	if strings.HasSuffix(name, ".gz") {
		content = new(bytes.Buffer)
		zip := gzip.NewWriter(content)
		fmt.Fprint(zip, text)
		zip.Close()
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// twenty repeats a game, rating White by the game's number.
func twenty(format string) string {
	var text strings.Builder
	for number := 1; number <= 20; number++ {
		fmt.Fprintf(&text, format, number)
	}
	return text.String()
}

const (
	row    = "%d\t1500\trapid\t0-1\tf3?! e5!? g4?? Qh4#\t0.1\n"
	record = "[Event \"?\"]\r\n[WhiteElo \"%d\"]\n[BlackElo \"1500\"]\n[Result \"0-1\"]\n\n1. f3?! e5!? { [%%eval 0] }\n2. g4?? Qh4# 0-1\n\n"
)

func TestPGNAndTheTableAreSplitAlike(t *testing.T) {
	for part, want := range map[people.Part][]int{people.Test: {10, 20}, people.Tuning: {5, 15}, people.Training: {1, 2, 3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 16, 17, 18, 19}} {
		table, err := people.Read(write(t, "games.tsv.gz", twenty(row)), part)
		if err != nil {
			t.Fatal(err)
		}
		var numbers []int
		for _, g := range table {
			numbers = append(numbers, g.Ratings[0])
		}
		if !slices.Equal(numbers, want) || !slices.Equal(table[0].Faulted, []bool{false, false, true, false}) {
			t.Errorf("%s has games %v, the first %+v", part, numbers, table[0])
		}
		if records, err := people.Read(write(t, "games.pgn", twenty(record)), part); err != nil || !reflect.DeepEqual(records, table) {
			t.Errorf("%s from PGN: %+v, %v", part, records, err)
		}
	}
}

func TestWhatCannotBeUsedIsNamed(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"empty", "", "no rated games"},
		{"prose", "hello\n", "game 1: it is neither PGN nor a row"},
		{"an illegal move", "1\t2\trapid\t*\te4\n1\t2\trapid\t*\te5\n", "game 2: "},
		{"unrated", "?\t2\trapid\t*\te4\n", "no rated games"},
		{"another variant", "[Event \"?\"]\n[Variant \"Three-check\"]\n[WhiteElo \"1\"]\n[BlackElo \"1\"]\n\n1. e4 *\n", "no rated games"},
	} {
		if _, err := people.Read(write(t, "games", c.text), people.Training); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v", c.name, err)
		}
	}
}
