package collection

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func entry(t *testing.T, fen, moves string, themes ...string) Entry {
	t.Helper()
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	e := Entry{Position: pos, Rating: 2350, Themes: append([]string{}, themes...)}
	for text := range strings.FieldsSeq(moves) {
		m, _, err := pos.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		pos.Play(m)
		e.Solution = append(e.Solution, m)
	}
	return e
}

func TestWhatIsPackedComesBack(t *testing.T) {
	entries := []Entry{
		entry(t, "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w Kq d6 0 31", "exd6 Kd7 b8=N+ Kxd6 O-O Rh7 Ra2 Rh6 Ra3", "pin", "fork", "mate"),
		entry(t, "r3k2r/8/8/8/8/8/8/R3K2R b Qk - 0 200", "O-O"),
	}
	file, err := Pack(entries)
	if err != nil {
		t.Fatal(err)
	}
	c, err := Open(string(file))
	if err != nil || c.Len() != len(entries) || !slices.Equal(c.Themes(), []string{"fork", "mate", "pin"}) {
		t.Fatalf("%d puzzles of %v, with %v", c.Len(), c.Themes(), err)
	}
	for i, want := range entries {
		if got, err := c.At(i); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %s %v %v, with %v", got.Position.FEN(), got.Solution, got.Themes, err)
		}
		if c.Has(i, "mate") != (i == 0) {
			t.Errorf("puzzle %d is wrong about its themes", i)
		}
	}
	if _, found := c.Find(&entries[0].Position, entries[1].Solution); found {
		t.Error("one puzzle's solution was found in another's position")
	}

	if _, err := Open(string(file[:len(file)-1])); err == nil {
		t.Error("a file that was cut short was opened")
	}
	file[len(file)-2*MaxPlies]++
	c.records = string(file[len(file)-len(c.records):])
	if _, err := c.At(1); err == nil {
		t.Error("a damaged move was read")
	}
}
