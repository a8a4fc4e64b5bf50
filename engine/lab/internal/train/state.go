package train

import (
	"fmt"

	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/lab/internal/checkpoint"
	"github.com/dchess/dchess/engine/lab/internal/kernel"
)

// state is all that training must keep to be continued. Its tables have the
// model's rows and then one more bucket, which is added to all the others: what
// is learned with the king in one place then serves wherever it stands.
type state struct {
	shape                   nnue.Shape
	steps                   int64
	weights, mean, variance table
	firstShared             int
}

// newState starts from a model, sharing the mean of its buckets.
func newState(m *model) *state {
	firstShared, buckets := modelRows(&m.shape), m.shape.Buckets()
	rows := firstShared + nnue.Inputs
	s := &state{m.shape, 0, newTable(rows, m.width), newTable(rows, m.width), newTable(rows, m.width), firstShared}
	copy(s.weights.numbers, m.numbers)
	own, shared := s.weights.rows(firstInput).numbers, s.weights.rows(firstShared).numbers
	for i := range shared {
		for bucket := range buckets {
			shared[i] += own[bucket*len(shared)+i] / float32(buckets)
		}
		for bucket := range buckets {
			own[bucket*len(shared)+i] -= shared[i]
		}
	}
	return s
}

// mergeInto sets one row of the model.
func (s *state) mergeInto(m *model, r int) {
	copy(m.row(r), s.weights.row(r))
	if r >= firstInput {
		kernel.Add(m.row(r), s.weights.row(s.firstShared+(r-firstInput)%nnue.Inputs))
	}
}

func (s *state) optimise(r int, slopes []float32, by *kernel.Step) {
	kernel.AdamW(s.weights.row(r), s.mean.row(r), s.variance.row(r), slopes, by)
}

// restore reads the checkpoint, if there is one.
func (s *state) restore(path string) error {
	shape := s.shape
	err := checkpoint.Load(path, &shape, &s.steps, &s.weights.numbers, &s.mean.numbers, &s.variance.numbers)
	if err == nil && shape != s.shape {
		return fmt.Errorf("%s is the checkpoint of a network of another shape", path)
	}
	return err
}

func (s *state) save(path string) error {
	return checkpoint.Save(path, s.shape, s.steps, s.weights.numbers, s.mean.numbers, s.variance.numbers)
}
