package train

import (
	"context"
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/eval"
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

func TestTrainingLearnsAndTheEngineAgrees(t *testing.T) {
	data, positions := knightData()
	var last Progress
	config := Config{Steps: 150, Batch: 256, Rate: 0.01, Checkpoint: filepath.Join(t.TempDir(), "state"), Progress: func(p Progress) { last = p }}
	network, err := Run(t.Context(), data, config)
	if err != nil {
		t.Fatal(err)
	}
	if ignorant := new(model).meanLoss(new(pass), data.heldOut); last.HeldOutLoss > ignorant/4 {
		t.Errorf("the loss fell only from %v to %v", ignorant, last.HeldOutLoss)
	}

	s, err := restore(config.Checkpoint)
	if err != nil {
		t.Fatal(err)
	}
	evaluator, meanError := new(eval.Evaluator), 0.0
	for i := range positions {
		evaluator.ResetWith(network, &positions[i])
		meanError += math.Abs(float64(evaluator.Score(&positions[i]))-float64(new(pass).forward(&s.Weights, &data.heldOut[i]))) / float64(len(positions))
	}
	if meanError > 10 {
		t.Errorf("the engine's scores are %.1f centipawns from the trainer's", meanError)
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
	config := Config{Steps: 6, Batch: 64, Rate: 0.01, Checkpoint: filepath.Join(t.TempDir(), "whole"), Progress: func(Progress) {}}
	want, err := Run(t.Context(), data, config)
	if err != nil {
		t.Fatal(err)
	}
	config.Checkpoint += "-stopped"
	if _, err := Run(&endsAfter{t.Context(), 3}, data, config); err == nil {
		t.Fatal("it was not stopped")
	}
	if got, err := Run(&endsAfter{t.Context(), 3}, data, config); err != nil || *got != *want {
		t.Errorf("the network differs; error %v", err)
	}
}

func TestKernelsAgreeWithPlainGo(t *testing.T) {
	type results struct {
		sums, gradient, scattered row
		total                     float32
	}
	compute := func(gather, scatter func(*row, *model, []uint16), weigh func(*row, *row) float32, blame func(*row, *row, *row, float32)) (r results) {
		m, rows := new(model), []uint16{3, 700, 41, biasRow}
		m.randomise(rand.New(rand.NewPCG(1, 2)))
		m[3][0], m[3][1] = 2, -2 // beyond both ends of the clip
		gather(&r.sums, m, rows)
		r.total = weigh(&r.sums, &m[firstOutput])
		blame(&r.sums, &m[firstOutput], &r.gradient, 3)
		scatter(&r.sums, m, rows)
		r.scattered = m[700]
		return r
	}
	got, want := compute(gather, scatter, weigh, blame), compute(gatherPlain, scatterPlain, weighPlain, blamePlain)
	for i := range got.sums {
		for _, off := range []float32{got.sums[i] - want.sums[i], got.gradient[i] - want.gradient[i], got.scattered[i] - want.scattered[i], got.total - want.total} {
			if off*off > 1e-12 {
				t.Fatalf("neuron %d is off by %v", i, off)
			}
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
