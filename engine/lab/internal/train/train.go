package train

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/lab/internal/kernel"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// Config says how to train.
type Config struct {
	Shape nnue.Shape
	// From, if set, is a network to start from. It may be narrower, and have other buckets.
	From    *nnue.Network
	Steps   int // batches in all, counting those in the checkpoint
	Batch   int
	Threads int
	// Rate is the learning rate at the start. It falls in a line to zero.
	Rate float64
	// Decay pulls the weights toward zero, against learning the data by heart.
	Decay float64
	// Checkpoint is the file that training is saved to and continued from.
	Checkpoint string
	Progress   func(Progress)
}

// Progress is reported at the start, with no training loss, and at each checkpoint.
type Progress struct {
	Steps                     int
	TrainingLoss, HeldOutLoss float64
}

const (
	checkpointSteps = 2000
	// A copy's own weights decay this many times faster than the shared
	// ones, so that they depart from them only on good evidence.
	ownDecay = 4
)

// A weight of 1.98 keeps the quantised accumulators within 16 bits.
var optimiser = kernel.Optimiser{Beta2: 0.999, Epsilon: 1e-8, MaxWeight: 1.98}

type trainer struct {
	Config
	state     *state
	model     *model
	gradients []table // by thread
}

// Run trains a network. The same data and settings give the same one, however
// often it is stopped and continued.
func Run(ctx context.Context, data *Data, config Config) (*nnue.Network, error) {
	t, err := newTrainer(config)
	if err != nil {
		return nil, err
	}
	s := t.state
	t.Progress(Progress{Steps: int(s.steps), HeldOutLoss: t.model.meanLoss(data.heldOut)})
	var recentLoss float64
	for recentSteps := 1; int(s.steps) < t.Steps; recentSteps++ {
		if err := ctx.Err(); err != nil {
			return nil, errors.Join(err, s.save(t.Checkpoint))
		}
		batch, err := data.batch(s.steps, t.Batch)
		if err != nil {
			return nil, err
		}
		recentLoss += t.learnBatch(batch)
		t.step()
		if s.steps%checkpointSteps != 0 && int(s.steps) != t.Steps {
			continue
		}
		if err := s.save(t.Checkpoint); err != nil {
			return nil, err
		}
		t.Progress(Progress{int(s.steps), recentLoss / float64(recentSteps), t.model.meanLoss(data.heldOut)})
		recentLoss, recentSteps = 0, 0
	}
	return t.model.quantise(), nil
}

func newTrainer(config Config) (*trainer, error) {
	m := newModel(config.Shape)
	m.randomise(rand.New(rand.NewPCG(1, 3)))
	if from := config.From; from != nil {
		if from.Width > m.shape.Width {
			return nil, fmt.Errorf("the network to start from is %d wide, more than %d", from.Width, m.width)
		}
		m.loadFrom(from)
	}
	s := newState(m)
	if err := s.restore(config.Checkpoint); err != nil {
		return nil, err
	}
	for _, l := range s.layers {
		for row := range l.rows {
			s.mergeInto(m, l, row)
		}
	}
	m.roundHidden()
	t := &trainer{Config: config, state: s, model: m}
	for range config.Threads {
		t.gradients = append(t.gradients, newModel(m.shape).table)
	}
	return t, nil
}

func (t *trainer) onEachThread(work func(thread int)) {
	var threads sync.WaitGroup
	for thread := 1; thread < t.Threads; thread++ {
		threads.Go(func() { work(thread) })
	}
	work(0)
	threads.Wait()
}

// learnBatch sums a batch's gradient and returns its mean loss.
func (t *trainer) learnBatch(samples []sample.Sample) (mean float64) {
	losses := make([]float64, t.Threads)
	t.onEachThread(func(thread int) {
		p := newPass(t.model, t.gradients[thread])
		defer p.finish()
		total, share := 0.0, samples[len(samples)*thread/t.Threads:len(samples)*(thread+1)/t.Threads]
		for i := range share {
			value, slope := loss(p.forward(&share[i]), float32(share[i].Score()))
			p.backward(slope)
			total += float64(value)
		}
		losses[thread] = total
	})
	for _, total := range losses {
		mean += total / float64(t.Batch)
	}
	return mean
}

// step moves the weights against the batch's gradient, and clears that.
func (t *trainer) step() {
	s := t.state
	rate := t.Rate * (1 - float64(s.steps)/float64(t.Steps))
	s.steps++
	usual, own := optimiser.Step(int(s.steps), rate, t.Decay), optimiser.Step(int(s.steps), rate, t.Decay*ownDecay)
	t.onEachThread(func(thread int) {
		slopes := newTable(2, t.model.width)
		total, shared := slopes.row(0), slopes.row(1)
		for _, l := range s.layers {
			for row := thread; row < l.rows; row += t.Threads {
				clear(shared)
				for c := range l.copies {
					r := l.first + c*l.rows + row
					s.optimise(r, t.takeSlopes(total, r), own)
					kernel.Add(shared, total)
				}
				s.optimise(l.shared+row, shared, usual)
				s.mergeInto(t.model, l, row)
			}
		}
	})
	t.model.roundHidden()
}

// takeSlopes moves the sum of every thread's gradient for one row into total.
func (t *trainer) takeSlopes(total []float32, r int) []float32 {
	clear(total)
	for _, gradient := range t.gradients {
		slopes := gradient.row(r)
		kernel.Add(total, slopes)
		clear(slopes)
	}
	return total
}
