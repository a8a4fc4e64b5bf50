package report

import (
	"context"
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

func makeReport(ctx context.Context, req Request) (*Report, error) {
	req.Effort = review.Quick
	return Make(ctx, &service.Service{PublicURL: "https://chess.example", SearchTimeout: time.Hour}, req)
}

func TestAReportFollowsOnePlayerOnBothSides(t *testing.T) {
	var progress [2]int
	r, err := makeReport(t.Context(), Request{PGN: file, Player: "ASH", Progress: func(done, total int) { progress = [2]int{done, total} }})
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Games) != 4 || r.Games[2].Error == nil || progress != [2]int{3, 3} {
		t.Errorf("%d games, with the progress %v", len(r.Games), progress)
	}
	text := r.Text()
	for _, line := range []string{
		": played 3, won 0, drew 1, lost 2\n", "  opening  ", "Bishop's Opening, as black: played 1, won 0, drew 0, lost 1\n",
		"Allowed mate: 2\n", "Game 4, in place of 1. h3\n    https://chess.example/puzzle?fen=6k1/",
	} {
		if !strings.Contains(text, line) {
			t.Errorf("%q is not in\n%s", line, text)
		}
	}
	if annotated := string(r.AppendPGN(nil)); strings.Count(annotated, "[White ") != 3 || !strings.Contains(annotated, "%eval") {
		t.Errorf("the PGN is\n%s", annotated)
	}
}

func TestAReportSaysWhyItCannotBegin(t *testing.T) {
	for want, req := range map[string]Request{
		"fits several players: Ann Ash; Annie": {PGN: file, Player: "ann"},
		"play most are: Ann Ash; Bo; Cy":       {PGN: file, Player: "Di"},
		"name no players":                      {PGN: "1. e4", Player: "Di"},
		"no games":                             {PGN: "\n"},
	} {
		if _, err := makeReport(t.Context(), req); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAStoppedReportKeepsNoHastyReview(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if r, err := makeReport(stopped, Request{PGN: file}); err != nil || r.Text() != "" {
		t.Errorf("got %v, %v", r, err)
	}
}
