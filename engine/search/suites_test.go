package search

import (
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/testenv"
)

// solveSuite searches each position of an EPD file, passes on its "bm" operand,
// and fails unless so many percent are solved. The search was tuned with the
// odd lines in view and the even ones never, so only those count.
func solveSuite(t *testing.T, name string, percent int, solves func(pos *chess.Position, best Line, want string) bool) {
	t.Helper()
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("these searches have one thread, and the race detector would make them take ten minutes")
	}
	t.Parallel()
	text, err := os.ReadFile(testenv.Data(t, name))
	if err != nil {
		t.Fatal(err)
	}
	solved, total := 0, 0
	for i, line := range slices.Collect(strings.Lines(string(text))) {
		if i%2 == 0 {
			continue
		}
		fen, rest, _ := strings.Cut(line, " bm ")
		want, _, _ := strings.Cut(rest, ";")
		pos := gameOf(t, fen, "").Position()
		r := Run(t.Context(), pos, nil, Limits{Nodes: 200_000})
		checkResult(t, pos, r)
		if total++; solves(pos, r.Lines[0], want) {
			solved++
		}
	}
	if t.Logf("solved %d of %d", solved, total); solved*100 < total*percent || total == 0 {
		t.Errorf("that is under %d%%", percent)
	}
}

func TestWinAtChess(t *testing.T) {
	solveSuite(t, "tactics/wac.epd", 93, func(pos *chess.Position, best Line, want string) bool {
		return slices.ContainsFunc(strings.Fields(want), func(text string) bool {
			m, _, _ := pos.ParseMove(text)
			return m == best.Moves[0]
		})
	})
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

func TestMatesAreFoundAndReal(t *testing.T) {
	const provable = 4 // longer mates take too long to prove in full
	shortest := 0
	solveSuite(t, "tactics/mate-in-1-to-5.epd", 85, func(pos *chess.Position, best Line, want string) bool {
		var known int
		if _, err := fmt.Sscanf(want, "#%d", &known); err != nil {
			t.Fatal(err)
		}
		moves, ok := best.Score.Mate()
		if ok && (moves < known || moves <= provable && !matesWith(*pos, best.Moves[0], moves)) {
			t.Errorf("%s: there is no mate in %d with %s", pos.FEN(), moves, pos.SAN(best.Moves[0]))
		}
		if moves == known {
			shortest++
		}
		return ok
	})
	t.Logf("%d were the shortest", shortest)
}
