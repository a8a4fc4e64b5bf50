package search

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/testenv"
)

// solveSuite searches each position of an EPD file and passes on its "bm" operand.
func solveSuite(t *testing.T, name string, judge func(pos *chess.Position, best Line, want string)) (positions int) {
	t.Helper()
	text, err := os.ReadFile(testenv.Data(t, name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		fen, rest, _ := strings.Cut(line, " bm ")
		want, _, _ := strings.Cut(rest, ";")
		pos := gameOf(t, fen, "").Position()
		r := Run(t.Context(), pos, nil, Limits{Nodes: 200_000})
		checkResult(t, pos, r)
		judge(pos, r.Lines[0], want)
		positions++
	}
	return positions
}

func TestWinAtChess(t *testing.T) {
	solved := 0
	total := solveSuite(t, "tactics/wac.epd", func(pos *chess.Position, best Line, want string) {
		if slices.ContainsFunc(strings.Fields(want), func(text string) bool {
			m, _, _ := pos.ParseMove(text)
			return m == best.Moves[0]
		}) {
			solved++
		}
	})
	if t.Logf("solved %d of %d", solved, total); solved*100 < total*80 {
		t.Error("that is under 80%")
	}
}

// canMate proves a mate by trying every defence.
func canMate(pos *chess.Position, moves int) bool {
	return moves > 0 && slices.ContainsFunc(pos.LegalMoves(nil), func(m chess.Move) bool { return matesWith(*pos, m, moves) })
}

func matesWith(pos chess.Position, m chess.Move, moves int) bool {
	if pos.Play(m); pos.CountMoves() == 0 {
		return pos.InCheck()
	}
	return moves > 1 && !slices.ContainsFunc(pos.LegalMoves(nil), func(defence chess.Move) bool {
		next := pos
		next.Play(defence)
		return !canMate(&next, moves-1)
	})
}

func TestReportedMatesAreReal(t *testing.T) {
	const provable = 4 // longer mates take too long to prove in full
	found, shortest, proved := 0, 0, 0
	total := solveSuite(t, "tactics/mate-in-1-to-5.epd", func(pos *chess.Position, best Line, want string) {
		var known int
		if _, err := fmt.Sscanf(want, "#%d", &known); err != nil {
			t.Fatal(err)
		}
		moves, ok := best.Score.Mate()
		if !ok {
			return
		}
		if found++; moves == known {
			shortest++
		}
		if moves <= provable {
			proved++
		}
		if moves < known || moves <= provable && !matesWith(*pos, best.Moves[0], moves) {
			t.Errorf("%s: there is no mate in %d with %s", pos.FEN(), moves, pos.SAN(best.Moves[0]))
		}
	})
	if t.Logf("of %d: %d found, %d the shortest, %d proved in full", total, found, shortest, proved); found == 0 {
		t.Error("no mate was found")
	}
}
