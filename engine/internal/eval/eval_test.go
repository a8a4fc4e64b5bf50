package eval

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func randomRows(random *rand.Rand, limit int) (rows [6]Row) {
	for r := range rows {
		for i := range rows[r] {
			rows[r][i] = int16(random.IntN(2*limit) - limit)
		}
	}
	return rows
}

func TestAssemblyAgreesWithPlainGo(t *testing.T) {
	if !useVector {
		t.Skip("this processor runs the plain loops")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		// The last limit overflows, which must happen alike.
		rows := randomRows(random, []int{127, 400, 32767}[i%3])
		var vector, plain Row
		shiftVector(&vector, &rows[0], &rows[1], &rows[2], &rows[3])
		shiftPlain(&plain, &rows[0], &rows[1], &rows[2], &rows[3])
		if vector != plain {
			t.Fatalf("shift: got %v, want %v", vector, plain)
		}
		weights := (*[2]Row)(rows[4:])
		if got, want := weighVector(&rows[0], &rows[1], weights), weighPlain(&rows[0], &rows[1], weights); got != want {
			t.Fatalf("weigh: got %d, want %d", got, want)
		}
	}
}

func TestNetworkSurvivesItsFile(t *testing.T) {
	file, err := embedded().Encode()
	if err != nil || !bytes.Equal(file, networkFile) {
		t.Errorf("encoding gave %d other bytes, error %v", len(file), err)
	}
}

func TestUpdatedScoreEqualsAFreshOne(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	running, fresh := new(Evaluator), new(Evaluator)
	for range 60 {
		line := []chess.Position{chess.Start960(random.IntN(chess.Chess960Starts))}
		running.Reset(&line[0])
		for step := 0; step < 400 && len(line) <= MaxDepth; step++ {
			pos := line[len(line)-1]
			if moves := pos.LegalMoves(nil); len(line) == 1 || len(moves) > 0 && random.IntN(3) > 0 {
				m := moves[random.IntN(len(moves))]
				running.Push(&pos, m)
				pos.Play(m)
				line = append(line, pos)
			} else {
				running.Pop()
				line = line[:len(line)-1]
			}
			if pos = line[len(line)-1]; random.IntN(3) == 0 {
				if fresh.Reset(&pos); running.Score(&pos) != fresh.Score(&pos) {
					t.Fatalf("%s: updated %d, fresh %d", pos.FEN(), running.Score(&pos), fresh.Score(&pos))
				}
			}
		}
	}
}

func scoreOf(t testing.TB, variant chess.Variant, fen string) int {
	t.Helper()
	pos, err := chess.ParseFEN(fen, variant)
	if err != nil {
		t.Fatal(err)
	}
	e := new(Evaluator)
	e.Reset(&pos)
	return e.Score(&pos)
}

func TestMirrorImagesScoreAlike(t *testing.T) {
	want := scoreOf(t, chess.Standard, "r5k1/1p3ppp/2n5/8/3P4/5N2/5PPP/2R3K1 w")
	for _, fen := range []string{"2r3k1/5ppp/5n2/3p4/8/2N5/1P3PPP/R5K1 b", "1k5r/ppp3p1/5n2/8/4P3/2N5/PPP5/1K3R2 w"} {
		if got := scoreOf(t, chess.Standard, fen); got != want {
			t.Errorf("%s: got %d, want %d", fen, got, want)
		}
	}
}

func TestWhatIsWorthMore(t *testing.T) {
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
	for _, c := range []struct {
		rule          string
		variant       chess.Variant
		better, worse string
	}{
		{"a knight up", chess.Standard, "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", start},
		{"a queen up over a knight up", chess.Standard, "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"},
		{"a lone king in the corner", chess.Standard, "k7/8/2K5/8/8/8/8/7R w", "8/8/8/3k4/8/3K4/8/7R w"},
		{"the corner of the bishop's colour", chess.Standard, "k7/8/1K6/8/8/8/8/5BN1 w", "7k/8/6K1/8/8/8/8/5BN1 w"},
		{"a rook, which mates, over two knights, which do not", chess.Standard, "8/8/8/3k4/8/3K4/8/7R w", "8/8/8/3k4/8/3K4/8/6NN w"},
		{"a check given in three-check", chess.ThreeCheck, start + " 2+3 0 1", start + " 3+3 0 1"},
		{"no check suffered in three-check", chess.ThreeCheck, start + " 3+3 0 1", start + " 3+2 0 1"},
	} {
		if better, worse := scoreOf(t, c.variant, c.better), scoreOf(t, c.variant, c.worse); better < worse+50 {
			t.Errorf("%s: %d against %d", c.rule, better, worse)
		}
	}
}

func BenchmarkKernels(b *testing.B) {
	rows := randomRows(rand.New(rand.NewPCG(1, 2)), 127)
	for name, kernel := range map[string]func(){
		"shift/plain":  func() { shiftPlain(&rows[5], &rows[0], &rows[1], &rows[2], &rows[3]) },
		"shift/chosen": func() { shift(&rows[5], &rows[0], &rows[1], &rows[2], &rows[3]) },
		"weigh/plain":  func() { weighPlain(&rows[0], &rows[1], (*[2]Row)(rows[2:])) },
		"weigh/chosen": func() { weigh(&rows[0], &rows[1], (*[2]Row)(rows[2:])) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				kernel()
			}
		})
	}
}
