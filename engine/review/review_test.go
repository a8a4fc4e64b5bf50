package review

import (
	"context"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
)

const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"

func gameOf(t *testing.T, fen, moves string) *game.Game {
	t.Helper()
	record, _, err := pgn.Reader{}.Read(`[FEN "` + fen + `"] ` + moves)
	if err != nil {
		t.Fatal(err)
	}
	return record.Game
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		rule, fen, move string
		atLeast, atMost Judgement
		comment         string
	}{
		{"a mate is best", "6k1/5ppp/8/8/8/8/8/RR2K3 w", "Rb8#", Best, Best, `^$`},
		{"a forced move is best", "k7/8/1K6/8/8/8/8/7R b", "Kb8", Best, Best, `^$`},
		{"a slower win is not blamed", "6k1/5ppp/8/8/8/8/8/RR2K3 w", "Kd2", Good, Good, `^$`},
		{"a pass is not blamed", start, "--", Good, Good, `^$`},
		{"a piece is hung", "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq -", "Ng5", Blunder, Blunder, `^Ng5 loses the knight to Qxg5\.$`},
		{"a bad trade", "r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq -", "Qxf7+", Blunder, Blunder, `^Qxf7\+ loses the queen for a pawn to Kxf7\.$`},
		{"a fork is allowed", "r2k4/pp3ppp/8/3N4/8/8/PP3PPP/5K2 b", "Ke8", Blunder, Blunder, `^Ke8 loses the rook.* to Nc7\+ \(then K.. Nxa8.*\)\.$`},
		{"mate in two is allowed", "r6k/6pp/7N/3Q4/8/8/2q2PPP/6K1 b", "Rf8", Blunder, Blunder, `^Rf8 allows mate in two, starting with Qg8\+\.$`},
		{"mate in one is missed", "6k1/1r3ppp/8/8/8/8/5PPP/R5K1 w", "h3", Blunder, Blunder, `^h3 misses mate in one with Ra8#\.$|^h3 misses mate in two`},
		{"stalemate", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", Blunder, Blunder, `^Qf7 gives stalemate and misses mate in one with Qf8#\.$`},
		{"a free queen is left", "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq -", "d3", Blunder, Blunder, `^d3 misses Nxh4, which wins the queen\.$`},
		{"a loss of position only", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -", "Ke2", Mistake, Blunder, `^Ke2 drops White's winning chance from \d\d% to \d\d%, where \w+ was better\.$`},
		{"a third check is allowed", "6k1/5ppp/8/8/8/8/r7/5B1K b - - 1+3 0 1", "f6", Mistake, Blunder, `^f6 allows a win in one with Bc4.\.$`},
	} {
		t.Run(c.rule, func(t *testing.T) {
			t.Parallel()
			g := gameOf(t, c.fen, c.move)
			m := Game(t.Context(), g.Start(), g.Moves()).Moves[0]
			if m.Judgement < c.atLeast || m.Judgement > c.atMost || !regexp.MustCompile(c.comment).MatchString(m.Comment) {
				t.Errorf("got %s: %q", m.Judgement, m.Comment)
			}
		})
	}
}

func TestAWholeGame(t *testing.T) {
	g := gameOf(t, start, "f3 {Bold.} e5 g4 Qh4#")
	r := Game(t.Context(), g.Start(), g.Moves())
	if again := Game(t.Context(), g.Start(), g.Moves()); !reflect.DeepEqual(r, again) {
		t.Errorf("first %+v, then %+v", r, again)
	}
	if mate, _ := r.Moves[2].Score.Mate(); mate != -1 || !r.Moves[3].Mates || r.Accuracy[chess.White] > 50 || r.Accuracy[chess.Black] < 90 {
		t.Errorf("got %+v", r)
	}
	if r.Nodes > Nodes(4) || r.Interrupted {
		t.Errorf("searched %d nodes of %d", r.Nodes, Nodes(4))
	}

	r.Annotate(g)
	text := strings.Join(strings.Fields((&pgn.Record{Game: g}).String()), " ")
	if !regexp.MustCompile(`Bold\. \[%eval -\d\.\d\d\].* g4 \$4 \{ ?\[%eval #-1\] g4 allows mate in one with Qh4#\. ?\} \( ?2\. .*Qh4# 0-1$`).MatchString(text) || g.Ply() != 4 {
		t.Errorf("at ply %d: %s", g.Ply(), text)
	}
}

func TestTheLongestGameIsBoundedAndCanBeCutShort(t *testing.T) {
	g := gameOf(t, start, strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", game.MaxPlies/4))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if r := Game(ended, g.Start(), g.Moves()); !r.Interrupted || len(r.Moves) != game.MaxPlies || Nodes(game.MaxPlies) != Nodes(160) {
		t.Errorf("interrupted %t, %d moves, a budget of %d", r.Interrupted, len(r.Moves), Nodes(game.MaxPlies))
	}
}

func TestAccuracy(t *testing.T) {
	for _, c := range []struct {
		losses []float64
		want   float64
	}{{nil, 100}, {[]float64{0, 0}, 100}, {[]float64{0.15}, 50}, {[]float64{0, 0.3}, 51.3}} {
		if got := accuracy(c.losses); got != c.want {
			t.Errorf("%v: got %v, want %v", c.losses, got, c.want)
		}
	}
}
