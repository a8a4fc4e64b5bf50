package tablebase

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

var builtIn *Tables

func parse(t testing.TB, fen string) *chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return &pos
}

// everyEnding lists the men besides the kings, as FEN's letters.
func everyEnding() (all []string) {
	const letters = "PNBRQpnbrq"
	for i, a := range letters {
		all = append(all, string(a))
		for _, b := range letters[i:] {
			all = append(all, string(a)+string(b))
		}
	}
	return all
}

func randomPosition(random *rand.Rand, men string) *chess.Position {
	for {
		words, squares := [15]uint64{14: random.Uint64N(2)}, random.Perm(64) // the last gives the turn
		for i, letter := range "Kk" + men {
			words[strings.IndexRune("PNBRQKpnbrqk", letter)] |= 1 << squares[i]
		}
		if pos, _, err := (chess.PositionReader{}).Hex(strings.Trim(fmt.Sprintf("%x", words), "[]")); err == nil {
			return &pos
		}
	}
}

func TestVerdicts(t *testing.T) {
	const longestRook = "8/8/8/8/8/2k5/1R6/K7 w - - "
	for _, c := range []struct {
		name, fen string
		want      Verdict
	}{
		{"bare kings", "8/8/4k3/8/8/8/8/7K w", Verdict{}},
		{"mate", "R3k3/8/4K3/8/8/8/8/8 b - - 100 90", Verdict{Result: Loss}},
		{"stalemate", "7k/5Q2/8/8/8/8/8/K7 b", Verdict{}},
		{"the longest mate with a rook", longestRook + "0 1", Verdict{Result: Win, Distance: 31, Mate: 31}},
		{"mate on the fiftieth move", longestRook + "69 90", Verdict{Result: Win, Distance: 31, Mate: 31}},
		{"mate a move too late", longestRook + "70 90", Verdict{Cursed: Win, Distance: 31}},
		{"the longest mate with bishop and knight", "8/8/8/8/8/7B/8/Nk5K w", Verdict{Result: Win, Distance: 65, Mate: 65}},
		{"the longest mate with two bishops", "8/8/8/8/7B/8/3k4/K2B4 w", Verdict{Result: Win, Distance: 37, Mate: 37}},
		{"the longest mate of queen against rook", "8/8/8/8/2r5/8/2k5/K6Q w", Verdict{Result: Win, Distance: 59, Mate: 69}},
		{"the rook falls in time, but mate is not known", "8/8/8/8/2r5/8/2k5/K6Q w - - 41 90", Verdict{Result: Win, Distance: 59}},
		{"the wrong bishop", "8/8/4k3/7p/8/2b5/8/7K w", Verdict{}},
		{"the opposition", "8/8/4k3/8/4K3/4P3/8/8 w", Verdict{}},
		{"two knights", "8/8/4k3/8/8/8/8/1NN1K3 w", Verdict{}},
		{"Réti's study", "7K/8/k1P5/7p/8/8/8/8 w", Verdict{}},
		{"Saavedra's study", "8/8/1KP5/3r4/8/8/8/k7 w", Verdict{Result: Win, Distance: 1}},
		{"en passant wins", "8/8/8/Pp6/8/8/7k/K7 w - b6", Verdict{Result: Win, Distance: 1}},
		{"castling forks king and rook", "3k4/8/8/8/8/8/1r6/R3K3 w Q", Verdict{Result: Win, Distance: 3}},
		{"without the right it is a draw", "3k4/8/8/8/8/8/1r6/R3K3 w", Verdict{}},
	} {
		pos := parse(t, c.fen)
		if got, ok := builtIn.Solve(pos); !ok || got != c.want {
			t.Errorf("%s: got %+v, %v, want %+v", c.name, got, ok, c.want)
		}
		if got, ok := builtIn.Probe(pos); ok && got != c.want.Result {
			t.Errorf("%s: the probe gives %d", c.name, got)
		}
	}
}

func TestTheTablesKeepToTheirOwnGame(t *testing.T) {
	positions := []chess.Position{*parse(t, "8/8/4k3/8/8/8/PPP5/K7 w")}
	for _, v := range chess.Variants() {
		if pos, _ := chess.ParseFEN("8/8/2k5/8/8/8/R7/K7 w", v); v.Goal() != chess.GoalMate {
			positions = append(positions, pos)
		}
	}
	for _, pos := range positions {
		_, probed := builtIn.Probe(&pos)
		if _, solved := builtIn.Solve(&pos); probed || solved || builtIn.BestMoves(&pos, nil, nil) != nil || builtIn.Line(&pos, nil) != nil {
			t.Errorf("%s in %v has an answer", pos.FEN(), pos.Variant())
		}
	}
}

// The tables were made without chess.Position, so this holds them against other rules than their own.
func TestEveryVerdictFollowsFromTheNext(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, men := range everyEnding() {
		for i := range *samples {
			pos := randomPosition(random, men)
			if pos.CountMoves() == 0 {
				continue
			}
			want := Loss
			for _, m := range pos.LegalMoves(nil) {
				next := after(pos, m)
				result, _ := builtIn.Probe(&next)
				want = max(want, -result)
			}
			if got, ok := builtIn.Probe(pos); !ok || got != want {
				t.Fatalf("%s: got %d, %v, but its moves give %d", pos.FEN(), got, ok, want)
			}
			if i%20 == 0 && want != Draw {
				checkDistances(t, pos)
			}
		}
	}
}

var samples = flag.Int("samples", 40, "positions to check in each ending")

func checkDistances(t *testing.T, pos *chess.Position) {
	got, _ := builtIn.Solve(pos)
	var distances, mates []int
	for _, m := range pos.LegalMoves(nil) {
		next := after(pos, m)
		if v, _ := builtIn.Solve(&next); v.Result == -got.Result {
			distances, mates = append(distances, 1+v.Distance*next.HalfmoveClock()), append(mates, 1+v.Mate)
		}
	}
	best := slices.Min[[]int]
	if got.Result == Loss {
		best = slices.Max
	}
	if got.Distance != best(distances) || got.Mate != 0 && got.Mate != best(mates) {
		t.Fatalf("%s: got %+v, but its moves give %v and %v", pos.FEN(), got, distances, mates)
	}
}

func TestAnySeriesOfBestMovesConverts(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, men := range []string{"R", "P", "BN", "Qr", "Rn", "Qp", "Rp", "Pp", "RB", "NP", "Qq"} {
		var pos *chess.Position
		for result := Draw; result != Win; result, _ = builtIn.Probe(pos) {
			pos = randomPosition(random, men)
		}
		g := game.New(*pos)
		for !g.Outcome().Over() {
			moves := builtIn.BestMoves(g.Position(), g.Hashes(), nil)
			if err := g.Play(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
		if g.Outcome().Status != game.Checkmate || g.Position().Turn() == pos.Turn() {
			t.Errorf("%s ends in %v after %v", pos.FEN(), g.Outcome(), g.Moves())
		}
	}
}

func TestBestMoves(t *testing.T) {
	for _, c := range []struct{ name, fen, want string }{
		{"the one move that wins", "8/2P5/8/8/3r4/8/2K5/k7 w", "c8=R"},
		{"the one move that draws", "7K/8/k1P5/7p/8/8/8/8 w", "Kg7"},
		{"the quickest mate", "7k/8/6K1/8/8/8/8/R7 w", "Ra8#"},
		{"the last chance to reset the counter", "8/8/8/8/8/1k6/7P/6K1 w - - 99 90", "h4"},
	} {
		pos := parse(t, c.fen)
		var got []string
		for _, m := range builtIn.BestMoves(pos, nil, nil) {
			got = append(got, pos.SAN(m))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestBestMovesAvoidAThirdRepetition(t *testing.T) {
	pos := parse(t, "8/8/8/8/8/2k5/1R6/K7 w - - 20 30")
	var history []uint64
	for _, m := range builtIn.BestMoves(pos, nil, nil) {
		next := after(pos, m)
		history = append(history, next.Hash(), next.Hash())
	}
	moves := builtIn.BestMoves(pos, history, nil)
	for _, m := range moves {
		next := after(pos, m)
		if v, _ := builtIn.Solve(&next); v.Result != Loss || slices.Contains(history, next.Hash()) {
			t.Errorf("%v gives up the win", m)
		}
	}
	if len(moves) == 0 {
		t.Error("there is no move")
	}
}

func TestALineEndsInMate(t *testing.T) {
	for _, fen := range []string{"8/8/8/8/2r5/8/2k5/K6Q w", "8/8/4k3/8/4K3/4P3/8/8 b", "4k3/8/8/8/8/8/8/4K2R b K"} {
		pos := parse(t, fen)
		v, _ := builtIn.Solve(pos)
		line := builtIn.Line(pos, nil)
		for _, m := range line {
			pos.Play(m)
		}
		if len(line) != v.Mate || !pos.IsCheckmate() {
			t.Errorf("%s: %+v, but the line is %v", fen, v, line)
		}
	}
}

func TestReadingAllocatesNothing(t *testing.T) {
	pos, room := parse(t, "8/8/8/8/2n5/8/2k5/K6Q w"), make([]chess.Move, 0, maxMoves)
	if n := testing.AllocsPerRun(2, func() { builtIn.Probe(pos); builtIn.BestMoves(pos, nil, room) }); n != 0 {
		t.Errorf("got %v allocations", n)
	}
}

func TestTheTablesFitInFourMegabytes(t *testing.T) {
	if len(embedded) > 4_000_000 {
		t.Errorf("they take %d bytes", len(embedded))
	}
}

func BenchmarkBuiltIn(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 3))
	var positions []*chess.Position
	for range 30 {
		for _, men := range everyEnding() {
			positions = append(positions, randomPosition(random, men))
		}
	}
	benchmarkReading(b, builtIn, positions)
}

func benchmarkReading(b *testing.B, tables *Tables, positions []*chess.Position) {
	for _, c := range []struct {
		name string
		read func(*chess.Position)
	}{
		{"Probe", func(pos *chess.Position) { tables.Probe(pos) }},
		{"Solve", func(pos *chess.Position) { tables.Solve(pos) }},
		{"BestMoves", func(pos *chess.Position) { tables.BestMoves(pos, nil, nil) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				c.read(positions[i%len(positions)])
			}
		})
	}
}
