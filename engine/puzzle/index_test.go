package puzzle_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/puzzle"
)

const (
	header  = "FEN,Moves,Rating,Themes\n"
	forkRow = "r3k3/p6p/8/3N4/8/8/P6P/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1234,endgame fork short\n"
	saveRow = "6k1/p4ppp/8/8/8/8/r4PPP/R5K1 b - - 0 1,h7h6 a1a2,777,equality\n"
)

// index returns the path of an index of some others, and then of some rows.
func index(t *testing.T, rows string, others ...string) string {
	t.Helper()
	x, path := puzzle.NewIndexer(t.Context()), filepath.Join(t.TempDir(), "my.puzzles")
	var err error
	for _, other := range others {
		err = errors.Join(err, x.Merge(other))
	}
	err = errors.Join(err, x.Add(strings.NewReader(header+rows), func(err error) { t.Error(err) }))
	var file bytes.Buffer
	_, unwritten := x.WriteTo(&file)
	if err := errors.Join(err, unwritten, os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnIndexKeepsLichessRatingsAndThemes(t *testing.T) {
	c, err := puzzle.Open(index(t, forkRow, index(t, saveRow+strings.Replace(forkRow, "1234", "1111", 1))))
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	p, _, err := c.Pick(0, puzzle.Filter{Theme: "fork"})
	if err != nil || p.Rating != 1234 || !slices.Equal(p.Themes, []string{"fork"}) || !slices.Equal(p.AllThemes, []string{"fork", "endgame", "short"}) {
		t.Fatalf("got %d, %v, %v, with %v", p.Rating, p.Themes, p.AllThemes, err)
	}
	next := p.Try(t.Context(), p.Solution[0], 0).Next
	if again, _, err := c.Pose(t.Context(), &next.Position, next.Solution, 0); err != nil || again.Rating != 1234 {
		t.Errorf("at its second move it is rated %d, with %v", again.Rating, err)
	}
	if p, _, err := c.Pick(0, puzzle.Filter{Theme: "equality"}); err != nil || p.Message != "White to play. Find the best move." {
		t.Errorf("a puzzle that only saves the game says %q, with %v", p.Message, err)
	}
	if _, _, err := c.Pick(0, puzzle.Filter{Theme: "pin"}); !errors.Is(err, puzzle.ErrNoSuchTheme) {
		t.Errorf("got %v", err)
	}
}

func TestADamagedIndexGivesErrorsOrLegalPuzzles(t *testing.T) {
	path := index(t, forkRow+saveRow)
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	failures := 0
	for at := range whole {
		damaged := slices.Clone(whole)
		damaged[at] ^= 0xd1
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		c, err := puzzle.Open(path)
		if err != nil {
			if !strings.Contains(err.Error(), path) {
				t.Errorf("%v does not name the file", err)
			}
			continue
		}
		if p, _, err := c.Pick(0, puzzle.Filter{Rating: 1200, Theme: "fork"}); err != nil {
			failures++
		} else if _, _, err := c.Pose(t.Context(), &p.Position, p.Solution, 100); err != nil {
			t.Errorf("damage at byte %d gave a puzzle that cannot be played: %v", at, err)
		}
		if err := c.Close(); err != nil {
			t.Fatal(err)
		}
	}
	if failures == 0 {
		t.Error("no damage was met while picking")
	}
}
