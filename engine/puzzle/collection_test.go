package puzzle_test

import (
	"testing"

	"github.com/dchess/dchess/engine/puzzle"
)

// expectAtLeast picks by seeds in a row, and fails at the first repeat.
func expectAtLeast(t *testing.T, want int, filter puzzle.Filter) {
	t.Helper()
	seen := map[uint64]bool{}
	for seed := uint64(4_000_000_000); len(seen) < want; seed++ {
		p, warning, err := puzzle.Pick(seed, filter)
		if err != nil || warning != "" || seen[p.Position.Hash()] {
			t.Errorf("%+v gave %d of %d puzzles, and then %q, %v", filter, len(seen), want, warning, err)
			return
		}
		seen[p.Position.Hash()] = true
	}
}

func TestThereAreEnoughPuzzlesOfEveryKind(t *testing.T) {
	expectAtLeast(t, 15_000, puzzle.Filter{})
	for rating := 800; rating <= 2400; rating += 50 {
		expectAtLeast(t, 200, puzzle.Filter{Rating: rating})
	}
	themes := puzzle.Themes()
	for _, theme := range themes {
		expectAtLeast(t, 25, puzzle.Filter{Theme: theme})
	}
	if len(themes) != 20 {
		t.Errorf("want 14 motifs, four lengths of mate, endgame and underpromotion, not %v", themes)
	}
}
