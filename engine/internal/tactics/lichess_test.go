package tactics

import (
	"compress/gzip"
	"encoding/csv"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/testenv"
)

var tuning = flag.Bool("tuning", false, "measure on puzzles that are not set aside, and show some disagreements")

// lichessPuzzles returns the rows whose line number ends in 0, which are set aside, or for tuning those that end in 5.
func lichessPuzzles(t *testing.T) (part [][]string) {
	t.Helper()
	file, err := os.Open(testenv.Data(t, "people/puzzles.csv.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(text).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	first := 10
	if *tuning {
		first = 5
	}
	for line := first; line <= len(rows); line += 10 {
		part = append(part, rows[line-1])
	}
	return part
}

type agreement struct{ ours, theirs, both int }

func (a agreement) recall() int    { return 100 * a.both / max(a.theirs, 1) }
func (a agreement) precision() int { return 100 * a.both / max(a.ours, 1) }

func TestMotifsAgreeWithLichess(t *testing.T) {
	themes := map[Name]string{
		Fork: "fork", Pin: "pin", Skewer: "skewer", DiscoveredAttack: "discoveredAttack", BackRankMate: "backRankMate",
		HangingPiece: "hangingPiece", DoubleCheck: "doubleCheck", TrappedPiece: "trappedPiece", Deflection: "deflection",
		RemovingTheDefender: "capturingDefender", Promotion: "promotion", Sacrifice: "sacrifice", SmotheredMate: "smotheredMate", Mate: "mate",
	}
	counts := map[Name]agreement{}
	puzzles := lichessPuzzles(t)
	for _, row := range puzzles {
		l := lineOf(t, row[0], row[1])
		motifs := l.From(1).Motifs()
		for name, theme := range themes {
			ours := slices.ContainsFunc(motifs, func(m Motif) bool { return m.Name == name })
			theirs := slices.Contains(strings.Fields(row[4]), theme)
			a := counts[name]
			counts[name] = agreement{a.ours + one(ours), a.theirs + one(theirs), a.both + one(ours && theirs)}
			if *tuning && ours != theirs {
				t.Logf("%s ours=%t %s: %s", name, ours, l.At(1).FEN(), l.From(1))
			}
		}
	}
	var six agreement
	for _, name := range []Name{
		HangingPiece, Fork, Pin, Skewer, DiscoveredAttack, DoubleCheck, TrappedPiece,
		RemovingTheDefender, Deflection, Promotion, Sacrifice, BackRankMate, SmotheredMate, Mate,
	} {
		a := counts[name]
		t.Logf("%-22s %4d puzzles, recall %3d%%, precision %3d%%", name, a.theirs, a.recall(), a.precision())
		if slices.Contains([]Name{Fork, Pin, Skewer, DiscoveredAttack, BackRankMate, HangingPiece}, name) {
			six = agreement{six.ours + a.ours, six.theirs + a.theirs, six.both + a.both}
		}
	}
	t.Logf("the six main motifs in %d puzzles: recall %d%%, precision %d%%", len(puzzles), six.recall(), six.precision())
	if six.recall() < 82 || six.precision() < 73 {
		t.Error("recall is under 82% or precision under 73%")
	}
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func lineOf(t *testing.T, fen, text string) Line {
	t.Helper()
	start := positionOf(t, fen)
	pos := *start
	var moves []chess.Move
	for word := range strings.FieldsSeq(text) {
		m, _, err := pos.ParseMove(word)
		if err != nil {
			t.Fatalf("%s: %v", fen, err)
		}
		moves = append(moves, m)
		pos.Play(m)
	}
	return Replay(start, moves...)
}
