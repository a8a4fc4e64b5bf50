package train

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"

	"github.com/dchess/dchess/engine/internal/eval"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// Config says how to train.
type Config struct {
	Steps int // batches in all, counting those in the checkpoint
	Batch int
	// Rate is the learning rate at the start. It falls in a line to zero.
	Rate float64
	// Decay pulls the weights toward zero, against learning the data by heart.
	Decay float64
	// Checkpoint is the file that training is saved to and continued from.
	Checkpoint string
	Progress   func(Progress)
}

// Progress is reported at each checkpoint.
type Progress struct {
	Steps                     int
	TrainingLoss, HeldOutLoss float64
}

const (
	checkpointSteps = 2000
	// runLength samples are read from each random place, as reading in order is far faster.
	runLength = 64
)

// Run trains a network. The same data and settings give the same one, however
// often it is stopped and continued.
func Run(ctx context.Context, data *Data, config Config) (*eval.Network, error) {
	s, err := restore(config.Checkpoint)
	if err != nil {
		return nil, err
	}
	gradient, p := new(model), new(pass)
	var recentLoss float64
	for recentSteps := 1; int(s.Steps) < config.Steps; recentSteps++ {
		if err := ctx.Err(); err != nil {
			return nil, errors.Join(err, s.save(config.Checkpoint))
		}
		recentLoss += s.learnBatch(p, gradient, data.training, config.Batch)
		s.step(gradient, float32(config.Rate*(1-float64(s.Steps)/float64(config.Steps))), float32(config.Decay))
		if s.Steps%checkpointSteps != 0 && int(s.Steps) != config.Steps {
			continue
		}
		if err := s.save(config.Checkpoint); err != nil {
			return nil, err
		}
		config.Progress(Progress{int(s.Steps), recentLoss / float64(recentSteps), s.Weights.meanLoss(p, data.heldOut)})
		recentLoss, recentSteps = 0, 0
	}
	return s.Weights.quantise(), nil
}

// learnBatch sums a batch's gradient and returns its mean loss.
func (s *state) learnBatch(p *pass, gradient *model, samples []sample.Sample, size int) float64 {
	random := rand.New(rand.NewPCG(uint64(s.Steps), 2))
	var total float64
	at := 0
	for i := range size {
		if at++; i%runLength == 0 || at == len(samples) {
			at = random.IntN(len(samples))
		}
		value, slope := loss(p.forward(&s.Weights, &samples[at]), float32(samples[at].Score()))
		p.backward(&s.Weights, gradient, slope)
		total += float64(value)
	}
	return total / float64(size)
}

func (m *model) meanLoss(p *pass, samples []sample.Sample) (mean float64) {
	for i := range samples {
		value, _ := loss(p.forward(m, &samples[i]), float32(samples[i].Score()))
		mean += float64(value) / float64(len(samples))
	}
	return mean
}

func restore(path string) (*state, error) {
	s := new(state)
	file, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.Weights.randomise(rand.New(rand.NewPCG(1, 3)))
		return s, nil
	case err != nil:
		return nil, err
	case len(file) != binary.Size(s):
		return nil, fmt.Errorf("%s is not a checkpoint of this network", path)
	}
	_, err = binary.Decode(file, binary.LittleEndian, s)
	return s, err
}

// save replaces the checkpoint in one step, so a crash leaves the old one whole.
func (s *state) save(path string) error {
	file, err := binary.Append(nil, binary.LittleEndian, s)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", file, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
