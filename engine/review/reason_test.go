package review

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

func TestACommentTellsOnlyTheWeightyRemarks(t *testing.T) {
	played, better := gameOf(t, start, "f3 e5 g4 Qh4#"), gameOf(t, start, "e4 e5 Nf3 Nc6")
	positions, moves := analysis.Positions(played.Start(), played.Moves())
	positions[0].PV, positions[1].PV = better.Moves(), moves[1:]
	positions[1].Score = 100
	move := turn{moves[0], &positions[0], &positions[1]}
	on := func(l tactics.Line) func(int, string, int) positional.Remark {
		return func(plies int, words string, weight int) positional.Remark {
			return positional.Remark{Line: l.Cut(plies), Words: words, Weight: weight}
		}
	}
	bad, good := on(move.line()), on(move.before.Best())
	type remarks = []positional.Remark
	won, long := bad(2, "wins", 60), strings.Repeat("long ", 25)
	won.WinsMaterial = true
	for _, c := range []struct {
		rule             string
		conceded, missed remarks
		want, hint       string
	}{
		{"a slight remark is not made", remarks{bad(1, "weakens", 40)}, nil, "", ""},
		{"two add up", remarks{bad(1, "weakens", 40)}, remarks{good(1, "centres", 40)}, "weakens; better is e4, which centres", "weakens"},
		{"a weighty one needs no padding", remarks{bad(1, "weakens", 40)}, remarks{good(1, "centres", 80)}, "misses e4, which centres", "misses a stronger move"},
		{"a longer line needs more weight", remarks{bad(1, "weakens", 60)}, remarks{good(3, "develops", 45)}, "weakens", "weakens"},
		{"a line is told in its order", remarks{bad(4, "mates", 60), bad(2, "opens", 40)}, nil, "allows e5, which opens, and then g4 Qh4#, which mates", "allows e5, which opens, and then g4 Qh4#, which mates"},
		{"nothing in a line adds to a piece", remarks{won, bad(2, "opens", 50)}, nil, "allows e5, which wins", "allows e5, which wins"},
		{"nor does a line go on from it", remarks{bad(4, "mates", 70), won}, nil, "allows e5, which wins", "allows e5, which wins"},
		{"a comment stays short", remarks{bad(1, "weakens", 60)}, remarks{good(1, long, 55)}, "weakens", "weakens"},
		{"a move is quoted once", remarks{bad(1, "loses time to e5", 60), bad(2, "opens", 55)}, nil, "loses time to e5", "loses time to e5"},
		{"nothing is said twice", nil, remarks{good(1, "gains time on a", 60), good(1, "gains time on b", 50)}, "misses e4, which gains time on a", "misses a stronger move"},
	} {
		if got := choose(c.conceded, c.missed, move.enough()).fault(move); got.words != c.want || got.hint != c.hint {
			t.Errorf("%s: got %q, with the hint %q", c.rule, got.words, got.hint)
		}
	}
}

func TestADecidedGameOrASlightLossNeedsAWeightierReason(t *testing.T) {
	needs := func(before, after search.Score) int {
		_, move := givenLines(t, analysis.Options{Budget: 1}, start, "f3 e5", "e4 e5", after, before)
		return move.enough()
	}
	open, slight, won, lost := needs(50, -80), needs(50, 0), needs(450, 300), needs(-350, -500)
	if open >= slight || open >= won || won >= lost {
		t.Errorf("an open game needs %d, a slight loss %d, a won game %d and a lost one %d", open, slight, won, lost)
	}
}
