package review

import (
	"context"
	"fmt"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
)

const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"

var quick = Coach{Effort: Quick}

// gameOf takes a FEN, which may follow a variant's name and a colon.
func gameOf(t *testing.T, fen, moves string) *game.Game {
	t.Helper()
	tags := `[FEN "` + fen + `"] `
	if variant, fen, ok := strings.Cut(fen, ": "); ok {
		tags = `[Variant "` + variant + `"] [FEN "` + fen + `"] `
	}
	record, _, err := pgn.Reader{}.Read(tags + moves)
	if err != nil {
		t.Fatal(err)
	}
	return record.Game
}

func lastVerdict(t *testing.T, g *game.Game) Move {
	t.Helper()
	return *quick.Explain(t.Context(), g).LastMove
}

func matches(pattern, text string) bool {
	return regexp.MustCompile("^(" + pattern + ")$").MatchString(text)
}

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		rule, fen, moves string
		atLeast          Judgement
		cause            Cause
		comment          string
	}{
		{"a piece is hung", start, "e4 e5 Nf3 Nc6 Ng5", Blunder, LosesMaterial, `Ng5 loses the knight on g5 to Qxg5`},
		{"a bad trade", start, "e4 e5 Qh5 Nc6 Qxf7+", Blunder, LosesMaterial, `Qxf7\+ loses the queen on f7 for a pawn after Kxf7`},
		{"the piece that is lost is not the one that moved", "r4rk1/p4ppp/8/8/8/8/P4PBP/2R2RK1 b", "Rfd8", Mistake, LosesMaterial, `Rfd8 loses the rook on a8 .*Bxa8`},
		{"a fork is allowed", "r3k3/p6p/8/3N4/8/8/P6P/4K3 b", "h6", Mistake, LosesMaterial, `h6 allows Nc7\+, a fork of the king and the rook on a8`},
		{"a free queen is left", start, "e4 e5 Nf3 Qh4 d3", Blunder, MissesMaterial, `d3 misses Nxh4, which wins the queen on h4`},
		{"a recapture wins nothing", start, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 h6", Blunder, MissesMaterial, `h6 misses .xc6, which takes back on c6`},
		{"mate in two is allowed", "r6k/6pp/7N/3Q4/8/8/2q2PPP/6K1 b", "Rf8", Blunder, AllowsMate, `Rf8 allows a smothered mate in two, starting with Qg8\+`},
		{"stalemate for mate", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", Blunder, MissesMate, `Qf7 gives stalemate and misses mate in one with Qf8#`},
		{"stalemate", "7k/8/8/8/8/8/6Q1/K7 w", "Qg6", Blunder, AllowsDraw, `Qg6 gives stalemate, where \S+ keeps the advantage`},
		{"a won ending is drawn", "8/8/4k3/8/4K3/8/4P3/8 w", "Ke3", Blunder, AllowsDraw, `Ke3 turns a won ending into a draw, where \S+ wins`},
		{"a drawn ending is lost", "8/8/4k3/8/8/4K3/4P3/8 b", "Kd6", Blunder, Position, `Kd6 turns a drawn ending into a lost one, where Ke5 takes the opposition and holds`},
		{"a loss of position only", start, "e4 e5 Ke2", Inaccuracy, Position, `Ke2 costs White the right to castle`},
		{"a third check is no mate", "6k1/5ppp/8/8/8/8/r7/5B1K b - - 1+3 0 1", "f6", Inaccuracy, AllowsMate, `f6 allows the third check, Bc4.`},
		{"nor is the hill", "King of the Hill: 7k/7p/8/8/8/4K3/8/r7 b", "h6", Inaccuracy, AllowsMate, `h6 allows a win on the hill with K[de]4#`},

		{"a won game: mate in one is missed", "6k1/5ppp/8/8/8/8/5PPP/R2R2K1 w", "Kf1", Inaccuracy, MissesMate, `Kf1 misses a back-rank mate in one with R.8#`},
		{"a won game: the queen goes for a pawn", "4k3/3p4/8/8/8/8/PPP2PPP/R2QK2R w", "Qxd7+", Inaccuracy, LosesMaterial, `Qxd7\+ loses the queen on d7 for a pawn after Kxd7`},
		{"a won game: the queen is hung", "6k1/5pp1/7p/8/8/1Q6/5PPP/R3R1K1 w", "Qe6", Inaccuracy, LosesMaterial, `Qe6 loses the queen on e6.* fxe6`},
		{"a won game: a knight is left hanging", "6k1/5ppp/1p6/N7/8/8/5PPP/2B1KB2 w", "h3", Inaccuracy, LosesMaterial, `h3 loses the knight on a5 to bxa5`},
		{"a lost game: mate in one is allowed", "r4rk1/1b3ppp/6q1/8/8/8/5PPP/3R1RK1 w", "h3", Inaccuracy, AllowsMate, `h3 allows mate in one with Qxg2#`},
		{"a lost game: the last piece is hung", "r2q1rk1/5ppp/8/8/8/5NP1/5PKP/8 w", "Nd4", Inaccuracy, LosesMaterial, `Nd4 loses the knight on d4 to Qxd4`},
	} {
		t.Run(c.rule, func(t *testing.T) {
			g := gameOf(t, c.fen, c.moves)
			m := lastVerdict(t, g)
			if m.Judgement < c.atLeast || m.Cause != c.cause || !matches(c.comment+`\.`, m.Comment) {
				t.Errorf("got %s, %s: %q", m.Judgement, m.Cause, m.Comment)
			}
			if len(m.Refutation) == 0 && !g.Outcome().Over() || m.Line[0] != m.Best {
				t.Errorf("got the refutation %v and the line %v", m.Refutation, m.Line)
			}
		})
	}
}

func TestMovesThatAreNoFault(t *testing.T) {
	for _, c := range []struct {
		rule, fen, moves string
		label            Label
	}{
		{"a mate", "6k1/5ppp/8/8/8/8/8/RR2K3 w", "Rb8#", ""},
		{"a slower win", "6k1/5pp1/7p/8/8/8/8/RR2K3 w", "Kd2", ""},
		{"a pass", start, "--", ""},
		{"a mate that nothing could stop", "7k/p7/6K1/8/8/8/8/1R6 b", "a6", ""},
		{"the only legal move", "k7/8/1K6/8/8/8/8/7R b", "Kb8", Forced},
		{"a named opening", start, "e4 e5 Nf3 Nc6 Bb5", Book},
		{"a recapture is not great", "4k3/pp3ppp/2n5/8/3B4/8/PP3PPP/4K3 b", "Nxd4", ""},
		{"the only way to save the game", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w", "Nc7+", Great},
		{"a sacrifice that mates", "1r5k/6pp/7N/3Q4/8/8/1q3PPP/6K1 w", "Qg8+", Brilliant},
	} {
		if m := lastVerdict(t, gameOf(t, c.fen, c.moves)); m.Judgement > Good || m.Label != c.label || m.Comment != "" {
			t.Errorf("%s: got %s, %q: %q", c.rule, m.Judgement, m.Label, m.Comment)
		}
	}
}

func TestTheLapsesOfADecidedGameNeedNoDeepSearch(t *testing.T) {
	g := gameOf(t, "4k3/3p4/8/8/8/8/PPP2PPP/R2QK2R w", "Qxd7+")
	for nodes := 10_000; nodes <= 60_000; nodes += 10_000 {
		r := Coach{MaxNodes: nodes}.Game(t.Context(), g.Start(), g.Moves())
		if r.Moves[0].Cause != LosesMaterial || r.Nodes > nodes {
			t.Errorf("within %d nodes, got %+v after %d", nodes, r.Moves[0], r.Nodes)
		}
	}
}

func TestARookThatIsTakenBackIsNotWon(t *testing.T) {
	m := lastVerdict(t, gameOf(t, start, "d4 d5 Nf3 Nf6 e3 Bf5 Nh4 Bg6 Nxg6 hxg6 Nd2 e6 Bd3 Bd6 e4 dxe4 Nxe4 Rxh2 Ke2"))
	if m.Judgement < Inaccuracy || strings.Contains(m.Comment, "wins the rook") {
		t.Errorf("got %s: %q", m.Judgement, m.Comment)
	}
}

func TestAWholeGame(t *testing.T) {
	g := gameOf(t, start, "e4 e5 Bc4 Nc6 Qh5 Nf6 d3 Nxh5")
	var steps []int
	coach := Coach{Effort: Quick, Progress: func(done, total int) { steps = append(steps, 100*done/total) }}
	r := coach.Game(t.Context(), g.Start(), g.Moves())
	if again := quick.Game(t.Context(), g.Start(), g.Moves()); !reflect.DeepEqual(r, again) {
		t.Errorf("first %+v, then %+v", r, again)
	}
	if r.Nodes > quick.Nodes(8) || r.Interrupted || len(steps) < 10 || !slices.IsSorted(steps) || steps[len(steps)-1] != 100 {
		t.Errorf("searched %d nodes of %d, with progress %v", r.Nodes, quick.Nodes(8), steps)
	}
	missed, white := r.Moves[6], r.Summary[chess.White]
	for _, c := range []struct{ rule, got, want string }{
		{"the opening", r.Opening.Name, "Bishop's Opening"},
		{"the miss", fmt.Sprintf("%s %s %s %v %v", missed.Label, missed.Phase, missed.Motifs[0].Name, missed.Motifs[0].Squares, missed.Solution), "miss opening mate [f7 e8] [h5f7]"},
		{"the counts", fmt.Sprint(white.Judgements[Blunder], white.Causes[MissesMate], white.Labels[Book], white.Motifs["mate"]), "1 1 2 1"},
		{"the turning points", fmt.Sprint(white.TurningPoints, r.Summary[chess.Black].TurningPoints), "[7] [6]"},
		{"the accuracy by phase", fmt.Sprint(white.Accuracy), fmt.Sprint(map[Phase]float64{Opening: r.Accuracy[chess.White]})},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %s, want %s", c.rule, c.got, c.want)
		}
	}
}

func TestALapseCostsAccuracy(t *testing.T) {
	g := gameOf(t, "6k1/5ppp/8/8/8/8/5PPP/R2R2K1 w", "Kf1")
	if r := quick.Game(t.Context(), g.Start(), g.Moves()); r.Accuracy[chess.White] > 85 {
		t.Errorf("got %v", r.Accuracy)
	}
}

func TestAnnotatingAgainAddsNothing(t *testing.T) {
	annotated := func(text string, effort Effort) string {
		record, _, err := pgn.Reader{}.Read(text)
		if err != nil {
			t.Fatal(err)
		}
		g := record.Game
		r := Coach{Effort: effort}.Game(t.Context(), g.Start(), g.Moves())
		if r.Annotate(g); g.Ply() != g.Len() {
			t.Errorf("the game was left at ply %d", g.Ply())
		}
		return strings.Join(strings.Fields(record.String()), " ")
	}
	once := annotated("f3 {Bold.} e5 g4 Qh4#", Quick)
	if !matches(`.*Bold\. \[%eval -\d\.\d\d\].* g4 \$4 \{ ?\[%eval #-1\] g4 allows mate in one with Qh4#\. ?\} \( ?2\. .*Qh4# 0-1`, once) {
		t.Errorf("got %s", once)
	}
	if twice := annotated(once, Quick); twice != once {
		t.Errorf("first %s\nthen %s", once, twice)
	}
	older := annotated("f3 e5 g4 $2 {[%eval #-1] g4 drops White's winning chance.} (Nh3) Qh4#", Quick)
	if !matches(`.* g4 \$2 \{ ?\[%eval #-1\] g4 drops White's winning chance\. ?\} \( ?2\. Nh3 ?\) 2\.\.\. Qh4# 0-1`, older) {
		t.Errorf("another review's verdict was not left alone: %s", older)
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

func TestAShortReviewTakesLittleMemory(t *testing.T) {
	g := gameOf(t, start, "e4")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	Game(t.Context(), g.Start(), g.Moves())
	runtime.ReadMemStats(&after)
	// It takes this much only if there is no searcher to borrow.
	if got := after.TotalAlloc - before.TotalAlloc; got > 6<<20 {
		t.Errorf("allocated %d bytes", got)
	}
}

func TestPhases(t *testing.T) {
	for fen, want := range map[string]Phase{
		start:           Opening,
		start + " 0 16": Middlegame,
		"r2q1rk1/ppp1bppp/2npbn2/4p3/4P3/2NPBN2/PPP1BPPP/R2Q1RK1 w": Middlegame,
		"r1b2rk1/ppp2ppp/8/8/8/8/PPP2PPP/R1B2RK1 w":                 Endgame,
	} {
		if got := lastVerdict(t, gameOf(t, fen, "--")).Phase; got != want {
			t.Errorf("%s: got %s, want %s", fen, got, want)
		}
	}
}

func TestEffortsAreReadByName(t *testing.T) {
	for _, e := range []Effort{Quick, Normal, Deep} {
		if got, ok := ParseEffort(strings.ToUpper(e.String())); !ok || got != e {
			t.Errorf("%s: got %s, %t", e, got, ok)
		}
	}
	if _, ok := ParseEffort("hard"); ok {
		t.Error("an unknown effort was read")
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

func TestTheWinnersOwnSacrificeIsNotMissed(t *testing.T) {
	g := gameOf(t, "R7/6pk/8/4n2q/5K2/8/8/8 w", "Ke4")
	if m := lastVerdict(t, g); m.Cause == MissesMaterial {
		t.Errorf("got %q", m.Comment)
	}
}
