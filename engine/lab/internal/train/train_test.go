package train

import (
	"context"
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// knightData scores the positions of random games by who has more knights.
func knightData() (*Data, []chess.Position) {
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
	return &Data{heldOut: samples[:500], training: samples[500:]}, positions[:500]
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
	data, positions := knightData()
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
	data, _ := knightData()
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
	data, _ := knightData()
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
	got, want := gradientInRunsOf(runLength), gradientInRunsOf(1)
	for i, slack := 0, slices.Max(want)/1e4; i < len(want); i++ {
		if off := got[i] - want[i]; off*off >= slack*slack {
			t.Fatalf("row %d: got %v, want %v", i/m.width, got[i], want[i])
		}
	}
}

func TestKernelsAgreeWithPlainGo(t *testing.T) {
	type kernels struct {
		gather, scatter func([]float32, []float32, []int32, float32)
		weigh           func([]float32, []float32) float32
		blame           func([]float32, []float32, []float32, []float32, float32)
		descend         func([]float32, []float32, []float32, []float32, *stride)
	}
	compute := func(k kernels) []float32 {
		m, rows, work := newModel(nnue.Shape{Width: 128}), []int32{30, 700, 41, biasRow}, newTable(5, 128)
		m.randomise(rand.New(rand.NewPCG(1, 2)))
		m.row(30)[0], m.row(30)[1] = 2.5, -2.5 // beyond both ends of the clip, and of a weight
		sums := work.row(0)
		k.gather(sums, m.numbers, rows, 1)
		k.gather(sums, m.numbers, rows[1:2], -1)
		total := k.weigh(sums, m.row(firstOutput))
		k.blame(sums, m.row(firstOutput), work.row(1), work.row(4), 3)
		k.scatter(work.row(4), m.numbers, rows, -1)
		for _, slopes := range [][]float32{work.row(4), work.row(1)} {
			k.descend(m.row(30), work.row(2), work.row(3), slopes, newStride(5, 0.1, 0.5))
		}
		return slices.Concat(work.numbers, m.row(700), m.row(30), []float32{total})
	}
	got := compute(kernels{gather, scatter, weigh, blame, descend})
	for i, want := range compute(kernels{gatherPlain, scatterPlain, weighPlain, blamePlain, descendPlain}) {
		if off := got[i] - want; off*off > 1e-12 {
			t.Fatalf("number %d is off by %v", i, off)
		}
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
