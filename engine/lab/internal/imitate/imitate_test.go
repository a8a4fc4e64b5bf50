package imitate

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/checkpoint"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

func newModel() *model {
	return &model{weights: randomWeights(), gradient: make([]float32, policy.Rows()*policy.Width)}
}

// fewMoves has so few that none is passed over as slight.
func fewMoves(t *testing.T) (features *policy.Features, shares []float32) {
	t.Helper()
	pos, err := chess.ParseFEN("4k3/8/8/8/8/2p5/1P6/K7 w", chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	moves, features := pos.LegalMoves(nil), new(policy.Features)
	features.Extract(policy.Input{Position: &pos, Rating: 1500, Moves: moves, Evals: new(policy.Evaluator).Evaluate(&pos, moves, nil)})
	return features, slices.Repeat([]float32{1}, len(moves))
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	features, shares := fewMoves(t)
	p := newModel()
	crossEntropy := func() float64 { return -math.Log(float64(p.forward(features, shares)[0])) }
	crossEntropy()
	p.backward(features, 0, rand.New(rand.NewPCG(1, 1)))
	for _, r := range []int{policy.BoardLayer + 70, policy.MoveLayer + 3, policy.MoveBias, policy.Output, int(features.Board()[0]), int(features.Move(0)[1])} {
		var miss, size float64
		for i := range policy.Hidden {
			const nudge = 0.0005
			weight := &from(p.weights, r)[i]
			*weight += nudge
			up := crossEntropy()
			*weight -= 2 * nudge
			slope := (up - crossEntropy()) / (2 * nudge) / gain
			*weight += nudge
			miss, size = miss+math.Abs(slope-float64(from(p.gradient, r)[i])), size+math.Abs(slope)
		}
		if miss > size/10+0.005 {
			t.Errorf("row %d: off by %.4f in %.4f", r, miss, size)
		}
	}
}

func TestTheIntegerNetworkAgreesWithTheModel(t *testing.T) {
	features, shares := fewMoves(t)
	p, net := newModel(), policy.Embedded()
	loadFrom(p.weights, net)
	if again, err := policy.Open(string(quantise(p.weights))); err != nil || !slices.Equal(again, net) {
		t.Fatalf("the weights did not survive: %v", err)
	}
	logits, chances := net.Logits(features, nil), p.forward(features, shares)
	for i := range logits {
		got, want := float64(logits[i]-logits[0])/policy.Bit, math.Log2(float64(chances[i]/chances[0]))
		if math.Abs(got-want) > 0.1 {
			t.Errorf("move %d is %.2f bits from the first, not %.2f", i, got, want)
		}
	}
}

func TestTrainingLearnsAndIsContinued(t *testing.T) {
	g, pos := people.Game{Ratings: [2]int{1500, 1500}}, chess.Start(chess.Standard)
	for text := range chess.SplitMoves("a4 h5 Ra3 Rh6 Rh3 Ra6 b3 g6 Ba3 Bh6 Qc1 Kf8 Qb2 f6") {
		m, _, err := pos.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		pos.Play(m)
		g.Moves, g.Faulted = append(g.Moves, m), append(g.Faulted, false)
	}
	games := slices.Repeat([]people.Game{g}, 3)
	train := func(work string, stopAt int) ([]byte, error) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		return Run(ctx, games, Config{Work: work, Epochs: 6, Rate: 0.3, Progress: func(p Progress) {
			if p.Chunks == stopAt {
				stop()
			}
		}})
	}
	whole, err := train(t.TempDir(), 0)
	if err != nil {
		t.Fatal(err)
	}
	net, err := policy.Open(string(whole))
	if score := Evaluate(net, games[:1]); err != nil || score.Moves != 4 || score.Named < 3 {
		t.Errorf("%v: %v", score, err)
	}

	work := t.TempDir()
	if _, err := train(work, 2); !errors.Is(err, context.Canceled) {
		t.Fatalf("stopping gave %v", err)
	}
	// Scores from another evaluation are noticed, and made again.
	var stale []policy.MoveEval
	path := filepath.Join(work, "evals-0")
	if err := checkpoint.Load(path, &stale); err != nil || stale == nil || checkpoint.Save(path, make([]policy.MoveEval, len(stale))) != nil {
		t.Fatal("no scores were kept: ", err)
	}
	if continued, err := train(work, 0); err != nil || !bytes.Equal(continued, whole) {
		t.Errorf("continuing gave another network: %v", err)
	}
}
