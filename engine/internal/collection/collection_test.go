package collection_test

import (
	"bytes"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
)

func entry(t *testing.T, fen, moves string, rating int, themes ...string) collection.Entry {
	t.Helper()
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	e := collection.Entry{Position: pos, Rating: rating, Themes: append([]string{}, themes...)}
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

// samples have every kind of move, and are in the order of their ratings.
func samples(t *testing.T) []collection.Entry {
	t.Helper()
	return []collection.Entry{
		entry(t, "r3k2r/8/8/8/8/8/8/R3K2R b Qk - 0 200", "O-O", 400),
		entry(t, "r3k3/p7/7p/3N4/8/8/P6P/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8", 900, "fork"),
		entry(t, "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w Kq d6 0 31", "exd6 Kd7 b8=N+ Kxd6 O-O Rh7 Ra2 Rh6 Ra3", 2350, "pin", "fork", "mate_in_2"),
	}
}

func write(t *testing.T, entries ...collection.Entry) []byte {
	t.Helper()
	w := collection.NewWriter(t.Context())
	for i := range entries {
		if err := w.Add(&entries[i]); err != nil {
			t.Fatal(err)
		}
	}
	var file bytes.Buffer
	if size, err := w.WriteTo(&file); err != nil || size != int64(file.Len()) {
		t.Fatalf("wrote %d of %d bytes, with %v", size, file.Len(), err)
	}
	return file.Bytes()
}

func open(t *testing.T, file []byte) *collection.Collection {
	t.Helper()
	c, err := collection.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func expectList(t *testing.T, list collection.List, want ...collection.Entry) {
	t.Helper()
	if list.Len() != len(want) {
		t.Fatalf("got %d puzzles, want %d", list.Len(), len(want))
	}
	for i := range want {
		if got, err := list.At(i); err != nil || !reflect.DeepEqual(got, want[i]) {
			t.Errorf("got %s %v %d %v, with %v", got.Position.FEN(), got.Solution, got.Rating, got.Themes, err)
		}
	}
}

func TestWhatIsWrittenComesBack(t *testing.T) {
	all := samples(t)
	stored, err := os.ReadFile("testdata/version1.puzzles")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range [][]byte{write(t, all[2], all[0], all[1]), stored} {
		c := open(t, file)
		expectList(t, c.ByRating(), all...)
		forks, _ := c.WithTheme("fork")
		expectList(t, forks, all[1:]...)
		if got := c.Themes(); !slices.Equal(got, []string{"fork", "mate_in_2", "pin"}) || forks.Below(900) != 0 || forks.Below(901) != 1 {
			t.Errorf("the themes are %v, and %d forks are below 901", got, forks.Below(901))
		}
		long := &all[2]
		for played := 0; played < len(long.Solution); played += 2 {
			if got, ok := c.Find(long.Position.After(long.Solution[:played]...), long.Solution[played:]); !ok || got.Rating != long.Rating {
				t.Errorf("after %d half-moves it is not found", played)
			}
		}
	}
}

func TestAnotherWayToTheSameEndIsAnotherPuzzle(t *testing.T) {
	other := entry(t, "r3k3/p7/7p/1N6/8/8/P6P/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8", 900)
	if _, found := open(t, write(t, samples(t)...)).Find(&other.Position, other.Solution); found {
		t.Error("it was taken for the one in the file")
	}
}

func TestTheLaterOfTwinsIsKept(t *testing.T) {
	old, current := samples(t)[1], samples(t)[1]
	current.Rating, current.Themes = 950, []string{"endgame"}
	c := open(t, write(t, old, current))
	if expectList(t, c.ByRating(), current); !slices.Equal(c.Themes(), current.Themes) {
		t.Errorf("the themes are %v", c.Themes())
	}
}

func TestOnlyAWholeFileOpens(t *testing.T) {
	file := write(t, samples(t)...)
	for size := range file {
		if _, err := collection.Open(file[:size]); err == nil {
			t.Errorf("the first %d of %d bytes were opened", size, len(file))
		}
	}
	for want, other := range map[string][]byte{
		"cut short":     append(slices.Clone(file), '\n'),
		"later version": bytes.Replace(file, []byte(" 1\n"), []byte(" 2\n"), 1),
		"not an index":  []byte("PuzzleId,FEN,Moves,Rating\n"),
	} {
		if _, err := collection.Open(other); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestKindsOfPuzzleFollowTheMotifs(t *testing.T) {
	tests := []struct{ fen, moves, want string }{
		{"2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", "Re8+ Rxe8 Rxe8#", "back_rank_mate mate mate_in_2 endgame"},
		{"rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2", "Qh4#", "mate mate_in_1"},
		{"8/2q1P1k1/8/8/8/8/P7/7K w - - 0 1", "e8=N+ Kf8 Nxc7", "fork promotion underpromotion endgame"},
		{"7k/P7/6K1/8/8/8/8/8 w - - 0 1", "a8=R#", "mate promotion mate_in_1 endgame"},
	}
	for _, test := range tests {
		e := entry(t, test.fen, test.moves, 0)
		if got := strings.Join(collection.Themes(&e.Position, e.Solution), " "); got != test.want {
			t.Errorf("%s: got %q, want %q", test.moves, got, test.want)
		}
	}
}
