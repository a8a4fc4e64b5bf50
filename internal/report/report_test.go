package report

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/dchess/dchess/engine/review"
	"github.com/dchess/dchess/internal/service"
)

const file = `[White "Ann Ash"][Black "Bo"][Result "0-1"] 1. f3 e5 2. g4 Qh4# 0-1

[White "Bo"][Black "ann ash"][Result "1-0"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[White "Ann Ash"][Black "Annie"] 1. e4 Ke7 *

[White "Ann Ash"][Black "Cy"][Result "1/2-1/2"][FEN "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1"] 1. h3 1/2-1/2

[White "Bo"][Black "Cy"] 1. d4 *`

func write(ctx context.Context, games string, req Request) (out, log string, err error) {
	var printed, logged strings.Builder
	req.PGN, req.Effort, req.Out, req.Log = strings.NewReader(games), "quick", &printed, &logged
	err = Write(ctx, &service.Service{PublicURL: "https://chess.example", SearchTimeout: time.Hour}, req)
	return printed.String(), logged.String(), err
}

func mustHold(t *testing.T, text string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !strings.Contains(text, line) {
			t.Errorf("%q is not in\n%s", line, text)
		}
	}
}

func TestAReportFollowsOnePlayerOnBothSides(t *testing.T) {
	var progress [2]int
	text, log, err := write(t.Context(), file, Request{Player: "ASH", Progress: func(done, total int) { progress = [2]int{done, total} }})
	if err != nil || progress != [2]int{4, 4} {
		t.Errorf("got %v, with the progress %v", err, progress)
	}
	mustHold(t, log, "Game 3 was not reviewed.")
	mustHold(t, text, "Ann Ash: played 3, won 0, drew 1, lost 2\n", "  opening  ", "Bishop's Opening, as black: played 1, won 0, drew 0, lost 1\n",
		"Allowed mate: 2\n", "Game 4, in place of 1. h3; ", "find it\n    https://chess.example/puzzle?")
}

func TestAReportLeadsWithWhatWasAvoidableAndReadsTheClock(t *testing.T) {
	// Twice a quiet way to trap a knight is missed, and once the queen is hung in haste.
	trap := `[White "Sam"][FEN "rnbqkb1r/pp1ppppp/8/2p1P3/2P1n3/8/PP1P1PPP/RNBQKBNR w KQkq - 0 4"] 4. Qf3 *` + "\n\n"
	games := trap + trap + `[White "Sam"][TimeControl "600"] e4 {[%clk 0:10:00]} d5 Qg4 {[%clk 0:09:58]} *`
	text, _, err := write(t.Context(), games, Request{Player: "Sam"})
	mustHold(t, text, "first\n  Lost material", "Game 3, 2. Qg4, after 2 s: ", "In haste: 1 in 1 moves (100%)\n")

	var report struct {
		Games  []struct{ Game int }
		Player struct {
			Accuracy float64
			Faults   []struct{ Count int }
			Time     struct{ Hasty struct{ Faults int } }
		}
	}
	text, _, _ = write(t.Context(), games, Request{Player: "Sam", Format: "json"})
	err = errors.Join(err, json.Unmarshal([]byte(text), &report))
	if got := fmt.Sprint(report.Games, report.Player.Faults, report.Player.Time); err != nil || got != "[{1} {2} {3}] [{1} {2}] {{1}}" || report.Player.Accuracy == 0 {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestFaultsOfPositionComeLast(t *testing.T) {
	p := player{Faults: []fault{{Cause: review.Position, AvoidableLoss: 3}, {Cause: review.AllowsMate, AvoidableLoss: 1}, {Cause: review.LosesMaterial, AvoidableLoss: 2}}}
	if p.finish(); p.Faults[0].Cause != review.LosesMaterial || p.Faults[2].Cause != review.Position {
		t.Errorf("got %v", p.Faults)
	}
}

func TestPGNLosesNoGame(t *testing.T) {
	const unreadable = `[White "Ann Ash"][Black "Annie"] 1. e4 Ke7 *` + "\n\n"
	annotated, _, err := write(t.Context(), file, Request{Format: "pgn"})
	if mustHold(t, annotated, "\n\n"+unreadable, "%eval"); err != nil || strings.Count(annotated, "[White ") != 5 {
		t.Errorf("got %v:\n%s", err, annotated)
	}
	if again, _, _ := write(t.Context(), annotated, Request{Format: "pgn"}); again != annotated {
		t.Errorf("a second review made it\n%s", again)
	}
	if out, _, err := write(t.Context(), unreadable, Request{Format: "pgn"}); err == nil || out != unreadable {
		t.Errorf("with nothing to review, got %v and %q", err, out)
	}
}

func TestAReportSaysWhyItCannotBegin(t *testing.T) {
	for _, c := range []struct{ games, player, want string }{
		{file, "ann", "fits several players: Ann Ash; Annie"},
		{file, "Di", "play most are: Ann Ash; Bo; Cy"},
		{"1. e4", "Di", "name no players"},
		{"\n", "", "no games"},
	} {
		if _, _, err := write(t.Context(), c.games, Request{Player: c.player}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAStoppedReportKeepsNoHastyReviewAndLosesNoGame(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for format, want := range map[string]string{"text": "", "pgn": file + "\n\n"} {
		if out, _, err := write(stopped, file, Request{Format: format}); err == nil || out != want {
			t.Errorf("%s: got %q, %v", format, out, err)
		}
	}
}

func TestALargeFileIsNotHeldInMemory(t *testing.T) {
	liveHeap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // which empties the pools
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	other := `[White "Bo"][Black "Cy"] 1. e4 e5 2. Nf3 Nc6 {` + strings.Repeat("so ", 300) + "} *\n\n"
	games := strings.Repeat(other, 8000) + `[White "Sam"] *`
	before, atEnd := liveHeap(), 0
	_, _, err := write(t.Context(), games, Request{Player: "Sam", Progress: func(int, int) { atEnd = liveHeap() }})
	if err != nil || atEnd-before > len(games)/2 {
		t.Errorf("got %v, with %d more bytes in use for a file of %d", err, atEnd-before, len(games))
	}
}
