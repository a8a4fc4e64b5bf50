package train

import (
	"context"
	"encoding/binary"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// knightData scores the positions of random games by who has more knights.
func knightData(t *testing.T) (*Data, []chess.Position) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	var samples []sample.Sample
	var positions []chess.Position
	for len(samples) < 20_000 {
		pos := chess.Start(chess.Standard)
		for ply := 0; ply < 60 && pos.CountMoves() > 0; ply++ {
			pos.Play(pos.LegalMoves(nil)[random.IntN(pos.CountMoves())])
			if ply > 40 && ply%3 == 0 {
				lead := pos.Pieces(pos.Turn(), chess.Knight).Count() - pos.Pieces(pos.Turn().Other(), chess.Knight).Count()
				samples, positions = append(samples, sample.New(&pos, 150*lead)), append(positions, pos)
			}
		}
	}
	data := dataOf(t, samples)
	return data, positions[:len(data.heldOut)]
}

func dataOf(t *testing.T, files ...[]sample.Sample) *Data {
	t.Helper()
	var paths []string
	for _, samples := range files {
		paths = append(paths, filepath.Join(t.TempDir(), "data"))
		content, err := binary.Append(nil, binary.LittleEndian, samples)
		if err := errors.Join(err, os.WriteFile(paths[len(paths)-1], content, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	data, err := Open(paths)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { data.Close() })
	return data
}

func TestEachEpochHasEverySampleOnceInAnotherOrder(t *testing.T) {
	pos, samples := chess.Start(chess.Standard), make([]sample.Sample, 4000)
	for i := range samples {
		samples[i] = sample.New(&pos, i)
	}
	data := dataOf(t, samples[:2100], samples[2100:])
	var epochs [2][]int
	for step := range 2 * data.Len() / 224 {
		batch, err := data.batch(int64(step), 224)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range batch {
			epochs[step*224/data.Len()] = append(epochs[step*224/data.Len()], s.Score())
		}
	}
	first, second := slices.Sorted(slices.Values(epochs[0])), slices.Sorted(slices.Values(epochs[1]))
	if !slices.Equal(first, second) || len(slices.Compact(second)) != 7*blockSamples || first[0] != len(data.heldOut) {
		t.Errorf("%d samples from %d, with %d held out", len(slices.Compact(first)), first[0], len(data.heldOut))
	}
	if start := epochs[0][:64]; slices.Equal(epochs[0], epochs[1]) || slices.Max(start)-slices.Min(start) < 2*blockSamples {
		t.Errorf("they are not shuffled: %v", start)
	}
}

func smallConfig(t *testing.T, width, buckets int) Config {
	t.Helper()
	shape, err := NewShape(width, buckets)
	if err != nil {
		t.Fatal(err)
	}
	return Config{Shape: shape, Steps: 6, Batch: 65, Threads: 2, Rate: 0.01, Checkpoint: filepath.Join(t.TempDir(), "state"), Progress: func(Progress) {}}
}

// meanGap is how far the engine's scores are from the trainer's, in centipawns.
func meanGap(t *testing.T, network *nnue.Network, config Config, data *Data, positions []chess.Position) (gap float64) {
	t.Helper()
	trainer, err := newTrainer(config)
	if err != nil {
		t.Fatal(err)
	}
	evaluator, p := new(nnue.Evaluator), newPass(trainer.model, table{})
	for i := range positions {
		evaluator.ResetWith(network, &positions[i])
		gap += math.Abs(float64(evaluator.Score(&positions[i]))-float64(p.forward(&data.heldOut[i]))) / float64(len(positions))
	}
	return gap
}

func TestTrainingLearnsAndTheEngineAgrees(t *testing.T) {
	data, positions := knightData(t)
	var losses []float64
	config := smallConfig(t, 64, 4)
	config.Steps, config.Batch, config.Progress = 150, 256, func(p Progress) { losses = append(losses, p.HeldOutLoss) }
	network, err := Run(t.Context(), data, config)
	if err != nil {
		t.Fatal(err)
	}
	if losses[1] > losses[0]/4 {
		t.Errorf("the loss fell only from %v to %v", losses[0], losses[1])
	}
	if gap := meanGap(t, network, config, data, positions); gap > 10 {
		t.Errorf("the engine's scores are %.1f centipawns from the trainer's", gap)
	}

	grown := smallConfig(t, 128, 8)
	grown.From = network
	if gap := meanGap(t, network, grown, data, positions); gap > 1 {
		t.Errorf("a larger network that starts from it is %.1f centipawns off", gap)
	}
}

// endsAfter is a context that ends once it has been asked that many times.
type endsAfter struct {
	context.Context
	asks int
}

func (c *endsAfter) Err() error {
	if c.asks--; c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestStoppedTrainingContinuesToTheSameNetwork(t *testing.T) {
	data, _ := knightData(t)
	config := smallConfig(t, 64, 2)
	want, err := Run(t.Context(), data, config)
	if err != nil {
		t.Fatal(err)
	}
	config.Checkpoint += "-stopped"
	if _, err := Run(&endsAfter{t.Context(), 3}, data, config); err == nil {
		t.Fatal("it was not stopped")
	}
	if got, err := Run(&endsAfter{t.Context(), 3}, data, config); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the network differs; error %v", err)
	}
	config.Shape.Width *= 2
	if _, err := Run(t.Context(), data, config); err == nil {
		t.Error("the checkpoint of another shape was taken")
	}
}

func TestFollowingMovesGivesTheGradientOfSeparateSamples(t *testing.T) {
	data, _ := knightData(t)
	m := newModel(smallConfig(t, 64, 4).Shape)
	m.randomise(rand.New(rand.NewPCG(1, 2)))
	gradientInRunsOf := func(length int) []float32 {
		gradient := newTable(modelRows(&m.shape), m.width)
		for run := range slices.Chunk(data.heldOut, length) {
			p := newPass(m, gradient)
			for i := range run {
				p.backward(p.forward(&run[i]) / 1e4)
			}
			p.finish()
		}
		return gradient.numbers
	}
	got, want := gradientInRunsOf(64), gradientInRunsOf(1)
	for i, slack := 0, slices.Max(want)/1e4; i < len(want); i++ {
		if off := got[i] - want[i]; off*off >= slack*slack {
			t.Fatalf("row %d: got %v, want %v", i/m.width, got[i], want[i])
		}
	}
}

func TestAssemblyAgreesWithPlainGo(t *testing.T) {
	m, got, want := newModel(nnue.Shape{Width: 128}), newTable(nnue.Hidden+2, 128), newTable(nnue.Hidden+2, 128)
	m.randomise(rand.New(rand.NewPCG(1, 2)))
	accumulator, weights := m.row(firstInput), m.hiddenWeights(0, 0)
	accumulator[0], accumulator[1] = 2.5, -2.5 // beyond both ends of the clip
	active, wantActive := make([]uint16, 128), make([]uint16, 128)
	active, wantActive = active[:findActive(active, accumulator, 0.01)], wantActive[:findActivePlain(wantActive, accumulator, 0.01)]
	if !slices.Equal(active, wantActive) {
		t.Fatalf("got %v, want %v", active, wantActive)
	}
	forward((*hidden)(got.row(0)), active, accumulator, weights)
	forwardPlain((*hidden)(want.row(0)), active, accumulator, weights)
	backward((*hidden)(m.row(biasRow)), active, accumulator, weights, got.rows(2).numbers, got.row(1))
	backwardPlain((*hidden)(m.row(biasRow)), active, accumulator, weights, want.rows(2).numbers, want.row(1))
	if !slices.EqualFunc(got.numbers, want.numbers, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-7 }) {
		t.Error("they differ")
	}
}

func TestTheSlopeIsTheLossesDerivative(t *testing.T) {
	for _, score := range []float32{-900, -20, 130, 2000} {
		above, _ := loss(score+1, 60)
		below, _ := loss(score-1, 60)
		if _, slope := loss(score, 60); math.Abs(float64((above-below)/2/slope)-1) > 0.01 {
			t.Errorf("at %v: slope %v, difference %v", score, slope, (above-below)/2)
		}
	}
}
