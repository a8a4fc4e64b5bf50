package puzzle_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dchess/dchess/engine/puzzle"
)

func TestADayHasOnePuzzleEverywhere(t *testing.T) {
	of := func(moment string) string {
		day, err := time.Parse(time.RFC3339, moment)
		if err != nil {
			t.Fatal(err)
		}
		p, warning, err := puzzle.Daily(day, puzzle.Filter{})
		if err != nil || warning != "" || p.Rating < 1100 || p.Rating > 1900 {
			t.Fatalf("%s: rated %d, with %q, %v", moment, p.Rating, warning, err)
		}
		return p.Position.FEN()
	}
	for _, day := range []string{"2027-03-0", "1969-12-0"} {
		first := of(day + "1T00:00:00Z")
		if of(day+"1T23:59:59Z") != first || of(day+"2T08:00:00+09:00") != first || of(day+"2T00:00:00Z") == first {
			t.Errorf("the puzzle of %s1 does not change at midnight in UTC", day)
		}
	}
}

func TestAFilterIsMetOrTheWarningSaysNot(t *testing.T) {
	for _, theme := range append(puzzle.Themes(), "") {
		for _, rating := range []int{1, 600, 1500, 2400, 9000} {
			p, warning, err := puzzle.Pick(uint64(rating), puzzle.Filter{Rating: rating, Theme: theme})
			near := max(p.Rating-rating, rating-p.Rating) <= 100
			if err != nil || near != (warning == "") || theme != "" && !slices.Contains(p.Themes, theme) {
				t.Errorf("%q at %d gave %v at %d, with %q, %v", theme, rating, p.Themes, p.Rating, warning, err)
			}
		}
	}
}

func TestThemesAreReadGenerously(t *testing.T) {
	for typed, want := range map[string]string{
		" Back-rank mate": "back_rank_mate", "backRankMate": "back_rank_mate", "mateIn2": "mate_in_2", "Mate in 3": "mate_in_3",
		"capturingDefender": "removing_the_defender", "underPromotion": "underpromotion",
	} {
		if p, _, err := puzzle.Pick(1, puzzle.Filter{Theme: typed}); err != nil || !slices.Contains(p.Themes, want) {
			t.Errorf("%q gave %v, %v", typed, p.Themes, err)
		}
	}
	if _, _, err := puzzle.Pick(1, puzzle.Filter{Theme: "spoon"}); err == nil || !strings.Contains(err.Error(), `"spoon". The themes are back_rank_mate, `) {
		t.Errorf("got %v", err)
	}
}

func TestAPuzzleOfTheCollectionIsKnownAtEveryStep(t *testing.T) {
	for seed := range uint64(100) {
		p, _, err := puzzle.Pick(seed, puzzle.Filter{})
		if err != nil {
			t.Fatal(err)
		}
		for outcome := puzzle.Unsolved; outcome != puzzle.Solved; {
			again, warnings, err := puzzle.Pose(t.Context(), &p.Position, p.Solution, 0)
			if err != nil || len(warnings) > 0 || !reflect.DeepEqual(again, p) {
				t.Fatalf("%s came back as %q, rated %d for %d, with %v, %v", p.Position.FEN(), again.Message, again.Rating, p.Rating, warnings, err)
			}
			attempt := p.Try(t.Context(), p.Solution[0], 0)
			if p, outcome = attempt.Next, attempt.Outcome; outcome == puzzle.Wrong {
				t.Fatal(attempt.Message)
			}
		}
	}
}

func BenchmarkPick(b *testing.B) {
	for b.Loop() {
		if _, _, err := puzzle.Pick(7, puzzle.Filter{Rating: 1500, Theme: "fork"}); err != nil {
			b.Fatal(err)
		}
	}
}
