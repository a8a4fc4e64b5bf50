package nnue

import (
	"encoding/binary"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/dchess/dchess/engine/chess"
)

func randomWeights[T int8 | int16](random *rand.Rand, weights []T, limit int) []T {
	for i := range weights {
		weights[i] = T(random.IntN(2*limit) - limit)
	}
	return weights
}

// randomNetwork has a king bucket for each rank.
func randomNetwork(random *rand.Rand) *Network {
	shape := Shape{Width: WidthStep}
	for i := range shape.Bucket {
		shape.Bucket[i] = uint8(i / 4)
	}
	n := NewNetwork(shape)
	randomWeights(random, n.Input, 60)
	randomWeights(random, n.Bias, 60)
	randomWeights(random, n.Hidden, 30)
	for i := range n.Output {
		randomWeights(random, n.Output[i].Linear[:], OutputScale)
		randomWeights(random, n.Output[i].Square[:], OutputScale)
		n.Output[i].Bias[i] = -700
	}
	return n
}

func TestAssemblyAgreesWithPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 120 {
		// The last limit overflows, which must happen alike.
		width := WidthStep * (1 + i%8)
		rows := randomWeights(random, make([]int16, 4*width), []int{127, 400, 32767}[i%3])
		a, b, c, d := &rows[0], &rows[width], &rows[2*width], &rows[3*width]
		got, want := make([]int16, width+1), make([]int16, width+1)
		update(&got[0], a, b, c, d, width)
		updatePlain(&want[0], a, b, c, d, width)
		if !slices.Equal(got, want) {
			t.Fatalf("update: got %v, want %v", got, want)
		}
		active, wantActive := make([]uint8, width+1), make([]uint8, width+1)
		activate(&active[0], a, width)
		activatePlain(&wantActive[0], a, width)
		if !slices.Equal(active, wantActive) {
			t.Fatalf("activate: got %v, want %v", active, wantActive)
		}
		var sums, wantSums [Hidden]int32
		matrix := randomWeights(random, make([]int8, Hidden*width), 128)
		multiply(&sums, &matrix[0], &active[0], width)
		multiplyPlain(&wantSums, &matrix[0], &active[0], width)
		if sums != wantSums {
			t.Fatalf("multiply: got %v, want %v", sums, wantSums)
		}
	}
}

func TestNetworkSurvivesItsFile(t *testing.T) {
	want := randomNetwork(rand.New(rand.NewPCG(1, 2)))
	file, err := want.Encode()
	if err != nil {
		t.Fatal(err)
	}
	for where, file := range map[string][]byte{"even": file, "odd": append([]byte{0}, file...)[1:]} {
		if got, err := Open(file); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("at an %s address it reads as another network, error %v", where, err)
		}
	}
}

func TestAVersion1FileScoresAsItDid(t *testing.T) {
	// Every neuron is fully on. The side to move's weigh 1/64 each, and the bias is a half.
	const width = WidthStep
	rows := make([]int16, (Inputs+1+2*Phases)*width)
	for i := range width {
		rows[Inputs*width+i], rows[(Inputs+1+2*(Phases-1))*width+i] = InputScale, 1
	}
	start := [30]int32{0: 1, 1: width, 10 + Phases - 1: InputScale * WeightScale / 2}
	file, _ := binary.Append([]byte(magic), binary.LittleEndian, start)
	file, _ = binary.Append(file, binary.LittleEndian, rows)
	n, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	if pos := chess.Start(chess.Standard); plainScore(n, &pos) != Centipawns*3/2 {
		t.Errorf("got %d", plainScore(n, &pos))
	}
	if _, err := Open(file[:5000]); err == nil {
		t.Error("a short file was read")
	}
}

func TestTheEmbeddedNetworkIsUsedWhereItLies(t *testing.T) {
	if unsafe.Pointer(&Embedded().Input[0]) != unsafe.Pointer(&networkFile[binary.Size(header{})+Phases*binary.Size(Output{})]) {
		t.Error("its weights were copied")
	}
}

func TestBrokenFilesAreNamed(t *testing.T) {
	changed := func(at int, value byte) []byte {
		file := slices.Clone(networkFile)
		file[at] = value
		return file
	}
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "not a DChess network"},
		{changed(0, 'x'), "not a DChess network"},
		{changed(8, 9), "version 9"},
		{changed(12, 1), "a multiple of 64"},
		{changed(15, 0x80), "a multiple of 64"},
		{changed(16, 200), "king buckets at most"},
		{networkFile[:5000], "has 5000 bytes"},
	} {
		if _, err := Open(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

// plainScore is the network's score by its definition.
func plainScore(n *Network, pos *chess.Position) int {
	var accumulator [2][]int16
	for side := range chess.Colour(2) {
		accumulator[side] = slices.Clone(n.Bias)
		for s := range pos.Occupied().Squares() {
			input := n.View(side, pos.King(side)).Input(pos.At(s), s)
			for i := range accumulator[side] {
				accumulator[side][i] += n.Input[input*int(n.Width)+i]
			}
		}
	}
	both := slices.Concat(accumulator[pos.Turn()], accumulator[pos.Turn().Other()])
	activations := make([]uint8, len(both))
	activatePlain(&activations[0], &both[0], len(both))
	return adjustDecided(pos, n.score(activations, pos.Occupied().Count()))
}

func TestUpdatedScoreEqualsAFreshOne(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	running, network := new(Evaluator), randomNetwork(random)
	for range 60 {
		line := []chess.Position{chess.Start960(random.IntN(chess.Chess960Starts))}
		running.ResetWith(network, &line[0])
		for delta := 0; delta < 400 && len(line) <= MaxDepth; delta++ {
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
				if got, want := running.Score(&pos), plainScore(network, &pos); got != want {
					t.Fatalf("%s: updated %d, fresh %d", pos.FEN(), got, want)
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
		{"a king nearer the hill", chess.KingOfTheHill, "6k1/5ppp/8/8/8/6K1/5PPP/8 w", "6k1/5ppp/8/8/8/8/5PPP/7K w"},
		{"an enemy king further from the hill", chess.KingOfTheHill, "7k/5ppp/8/8/8/8/5PPP/7K w", "8/4kppp/8/8/8/8/5PPP/7K w"},
		{"a rook that bars the way to the hill", chess.KingOfTheHill, "r7/4k3/R7/8/8/8/8/7K w", "r7/4k3/8/8/8/8/R7/7K w"},
	} {
		if better, worse := scoreOf(t, c.variant, c.better), scoreOf(t, c.variant, c.worse); better < worse+50 {
			t.Errorf("%s: %d against %d", c.rule, better, worse)
		}
	}
}

func BenchmarkKernels(b *testing.B) {
	width := int(Embedded().Width)
	rows := randomWeights(rand.New(rand.NewPCG(1, 2)), make([]int16, 5*width), 127)
	p, q, r, s, dst := &rows[0], &rows[width], &rows[2*width], &rows[3*width], &rows[4*width]
	matrix, active, sums := &Embedded().Hidden[0], &make([]uint8, 2*width)[0], new([Hidden]int32)
	activate(active, p, 2*width)
	for name, kernel := range map[string]func(){
		"update/plain":    func() { updatePlain(dst, p, q, r, s, width) },
		"update/chosen":   func() { update(dst, p, q, r, s, width) },
		"activate/plain":  func() { activatePlain(active, p, width) },
		"activate/chosen": func() { activate(active, p, width) },
		"multiply/plain":  func() { multiplyPlain(sums, matrix, active, 2*width) },
		"multiply/chosen": func() { multiply(sums, matrix, active, 2*width) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				kernel()
			}
		})
	}
}
