package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/nnue"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// gameOf plays moves from a FEN, which is three-check if it counts checks.
func gameOf(t testing.TB, fen, moves string) *game.Game {
	t.Helper()
	pos, _, err := chess.PositionReader{}.FEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(pos)
	for text := range chess.SplitMoves(moves) {
		if _, err := g.PlayText(text); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// checkResult fails unless every line is legal and every mate ends as it says.
func checkResult(t *testing.T, start *chess.Position, r Result) {
	t.Helper()
	if (len(r.Lines) == 0) != (start.CountMoves() == 0) {
		t.Fatalf("%s: got %d lines", start.FEN(), len(r.Lines))
	}
	for _, line := range r.Lines {
		pos := *start
		for _, m := range line.Moves {
			if !pos.IsLegal(m) {
				t.Fatalf("%s: the line %v is illegal", start.FEN(), line.Moves)
			}
			pos.Play(m)
		}
		_, won := pos.GoalReached()
		moves, mates := line.Score.Mate()
		if plies := max(2*moves-1, -2*moves); mates && (len(line.Moves) != plies || !won && !pos.IsCheckmate()) {
			t.Errorf("%s: mate in %d ends at %s after %d half-moves", start.FEN(), moves, pos.FEN(), len(line.Moves))
		}
		if len(line.Moves) == 0 || !mates && max(line.Score, -line.Score) > nnue.MaxScore {
			t.Errorf("%s: the line %v scores %d", start.FEN(), line.Moves, line.Score)
		}
	}
}

func TestFindsTheMove(t *testing.T) {
	for _, c := range []struct {
		rule, fen, moves, want string
		mate, nodes            int
	}{
		{rule: "mate in one", fen: "6k1/5ppp/8/8/8/8/8/R3K3 w", want: "Ra8#", mate: 1},
		{rule: "a queen given up for a smothered mate", fen: "4r2k/6pp/7N/3Q4/8/8/8/6K1 w", want: "Qg8+", mate: 2},
		{rule: "mate by zugzwang", fen: "kbK5/pp6/1P6/8/8/8/8/R7 w", want: "Ra6", mate: 2},
		{rule: "the only way to be mated", fen: "k7/8/1K6/8/8/8/8/7R b", want: "Kb8", mate: -1},
		{rule: "mate by promoting to a knight", fen: "6nr/5Ppk/6pp/8/8/8/8/4K3 w", want: "f8=N#", mate: 1},
		{rule: "mate comes before the fifty-move rule", fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 90", want: "Ra8#", mate: 1},
		{rule: "Loyd's Excelsior, a mate that begins far away", fen: "n1rb4/1p3p1p/1p6/1R5K/8/p3p1PN/1PP1R3/N6k w", want: "b4", mate: 5, nodes: 300_000},
		{rule: "a queen given up for a zugzwang", fen: "8/4Q1pk/5p1q/1p5R/pP4KP/P5P1/6b1/8 b", want: "Qxh5+"},
		{rule: "a fork", fen: "r3k3/5ppp/8/3N4/8/8/5PPP/4K3 w", want: "Nc7+"},
		{rule: "a pawn move puts off the fifty-move rule", fen: "7k/8/8/8/8/P7/8/R3K3 w - - 99 90", want: "a4"},
		{
			rule: "a lost game is saved by a third repetition", fen: "1qq4k/8/8/8/8/8/6PP/6NK b",
			moves: "Kg8 Nf3 Kh8 Ng1 Kg8 Nf3 Kh8", want: "Ng1",
		},
		{rule: "a third check wins at any price", fen: "rnbqkbnr/pppp1ppp/8/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 1+3 0 3", want: "Bxf7#", mate: 1},
	} {
		t.Run(c.rule, func(t *testing.T) {
			g := gameOf(t, c.fen, c.moves)
			r := Run(t.Context(), g.Position(), g.Hashes(), Limits{Nodes: cmp.Or(c.nodes, 50_000)})
			checkResult(t, g.Position(), r)
			got := g.Position().SAN(r.Lines[0].Moves[0])
			if mate, _ := r.Lines[0].Score.Mate(); got != c.want || c.mate != 0 && mate != c.mate {
				t.Errorf("got %s with score %d, want %s", got, r.Lines[0].Score, c.want)
			}
		})
	}
}

func TestDrawsScoreNothing(t *testing.T) {
	for rule, fen := range map[string]string{
		"perpetual check":     "6k1/6p1/8/7Q/8/1q6/r5PP/1r3N1K w",
		"the fifty-move rule": "7k/8/8/8/8/8/8/R3K3 w - - 98 90",
		"too little material": "7k/8/8/8/8/8/8/1B2K3 w",
		"a forced stalemate":  "k7/P7/K7/8/8/8/8/8 w",
	} {
		r := Run(t.Context(), gameOf(t, fen, "").Position(), nil, Limits{Nodes: 100_000})
		if score := r.Lines[0].Score; max(score, -score) > 30 {
			t.Errorf("%s: got %d", rule, score)
		}
	}
}

func TestTheRaceToTheHill(t *testing.T) {
	for _, c := range []struct {
		rule, fen, want string
		depth, mate     int
	}{
		{"a step onto it beats taking a queen", "7k/8/8/8/8/1qK5/8/8 w", "Kd4#", 1, 1},
		{"bare kings still race", "7k/8/8/8/8/8/8/3K4 w", "Kd2 Ke2 Kc2", 6, 3},
		{"and the further one loses", "8/6k1/8/8/8/8/8/3K4 w", "Kd2 Ke2 Kc2 Kc1 Ke1", 8, -2},
		{"the way is barred before a knight is taken", "6n1/8/2k5/8/8/8/P7/K5R1 w", "Rg5 Rd1", 1, 0},
	} {
		pos, err := chess.ParseFEN(c.fen, chess.KingOfTheHill)
		if err != nil {
			t.Fatal(err)
		}
		r := Run(t.Context(), &pos, nil, Limits{Depth: c.depth, Nodes: 5000})
		checkResult(t, &pos, r)
		got := pos.SAN(r.Lines[0].Moves[0])
		if mate, _ := r.Lines[0].Score.Mate(); !slices.Contains(strings.Fields(c.want), got) || mate != c.mate {
			t.Errorf("%s: got %s with score %d", c.rule, got, r.Lines[0].Score)
		}
	}
}

func TestGuardsAgainstAThirdCheck(t *testing.T) {
	g := gameOf(t, "rnbqkbnr/pppp1ppp/8/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR b KQkq - 1+3 0 2", "")
	best := Run(t.Context(), g.Position(), nil, Limits{Depth: 1}).Lines[0].Moves[0]
	if got := g.Position().SAN(best); !slices.Contains([]string{"d5", "Ke7", "f5", "f6"}, got) {
		t.Errorf("%s does not stop the check on f7", got)
	}
}

func TestLinesAreDistinctLegalAndInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, variant := range slices.Repeat(chess.Variants(), 2) {
		g := game.New(chess.Start(variant))
		if variant.Shuffled() {
			g = game.New(chess.Start960(random.IntN(chess.Chess960Starts)))
		}
		for !g.Outcome().Over() && g.Ply() < 120 {
			limits := Limits{Nodes: 1 + random.IntN(2000), Lines: 3}
			r := Run(t.Context(), g.Position(), g.Hashes(), limits)
			if checkResult(t, g.Position(), r); r.Nodes > maxNodes(g.Position(), limits.Nodes) {
				t.Errorf("%s: searched %d nodes of %d", g.Position().FEN(), r.Nodes, limits.Nodes)
			}
			for j := 1; j < len(r.Lines); j++ {
				if r.Lines[j].Score > r.Lines[j-1].Score || r.Lines[j].Moves[0] == r.Lines[j-1].Moves[0] || r.Lines[j].Moves[0] == r.Lines[0].Moves[0] {
					t.Fatalf("%s: got %v", g.Position().FEN(), r.Lines)
				}
			}
			if err := g.Play(r.Lines[random.IntN(len(r.Lines))].Moves[0]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestNothingCarriesOverBetweenRuns(t *testing.T) {
	pos, limits := gameOf(t, kiwipete, "").Position(), Limits{Nodes: 20_000, Lines: 2}
	want := Run(t.Context(), pos, nil, limits)
	for _, moves := range []string{"Bxa6", "O-O O-O", "Qxf6 Bxf6 d6"} {
		other := gameOf(t, kiwipete, moves)
		Run(t.Context(), other.Position(), other.Hashes(), limits)
		if got := Run(t.Context(), pos, nil, limits); !reflect.DeepEqual(got, want) {
			t.Errorf("after %s: got %+v, want %+v", moves, got, want)
		}
	}
}

// The mate search reads killers at plies where the main search has not set them.
func TestClearForgetsTheKillers(t *testing.T) {
	s, limits := New(1<<18), Limits{Nodes: 20_000}
	pos := gameOf(t, "8/6p1/8/7P/1p2k2P/1P6/5K2/8 b - - 0 35", "").Position()
	want := s.Search(t.Context(), pos, nil, limits)
	for _, m := range pos.LegalMoves(nil) {
		for i := range s.workers[0].frames {
			s.workers[0].frames[i].killer = m
		}
		s.Clear()
		if got := s.Search(t.Context(), pos, nil, limits); !reflect.DeepEqual(got, want) {
			t.Errorf("after the killer %v: got %+v, want %+v", m, got, want)
		}
	}
}

func TestOnlyTheResultIsAllocated(t *testing.T) {
	pos, s := gameOf(t, kiwipete, "").Position(), New(1<<20)
	const linesAndMoves = 2
	if got := testing.AllocsPerRun(2, func() { s.Search(t.Context(), pos, nil, Limits{Nodes: 30_000}) }); got > linesAndMoves {
		t.Errorf("got %v allocations", got)
	}
}

func TestWinChance(t *testing.T) {
	for score, want := range map[Score]float64{0: 0.5, 100: 0.591, -100: 0.409, mate - 1: 1, 2 - mate: 0} {
		if got := score.WinChance(); got != want {
			t.Errorf("%d: got %v, want %v", score, got, want)
		}
	}
}

// Processors differ in the last bits of Exp, so no score may be near a tie in the rounding.
func TestWinChanceIsTheSameOnEveryProcessor(t *testing.T) {
	for score := -mate; score <= mate; score++ {
		if _, part := math.Modf(1e4 / (1 + math.Exp(-winSlope*float64(score)))); math.Abs(part-0.5) < 1e-6 {
			t.Errorf("%d is a tie", score)
		}
	}
}

func FuzzSearch(f *testing.F) {
	for _, fen := range []string{
		kiwipete,
		"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
		"qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1",
		"k7/8/1K6/8/8/8/8/7R b - - 9000 9000",
		"1r3k1r/8/8/2pP4/8/8/8/1R3K1R w KQkq c6 0 9",
		"7k/5Q2/6K1/8/8/8/8/8 b - - 1+1 0 1",
	} {
		for variant := range uint8(len(chess.Variants())) {
			f.Add(fen, variant, fen[0]*variant)
		}
	}
	f.Fuzz(func(t *testing.T, fen string, variant, weakness uint8) {
		pos, err := chess.ParseFEN(strings.TrimSpace(fen), chess.Variant(int(variant)%len(chess.Variants())))
		if err != nil {
			return
		}
		limits := Limits{Nodes: 3000, Lines: 1 + int(variant>>6), Noise: Noise{Centipawns: int(weakness)}}
		r := Run(t.Context(), &pos, nil, limits)
		if checkResult(t, &pos, r); r.Nodes > maxNodes(&pos, limits.Nodes) {
			t.Errorf("%s: searched %d nodes", fen, r.Nodes)
		}
	})
}
