package train

import (
	"fmt"

	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/lab/internal/checkpoint"
	"github.com/dchess/dchess/engine/lab/internal/kernel"
)

// state is all that training must keep to be continued. Its tables have the
// model's rows, and then each layer's shared ones.
type state struct {
	shape                   nnue.Shape
	steps                   int64
	weights, mean, variance table
	layers                  []layer
}

// layer is rows that the model has in several copies: one for each king bucket,
// or each phase. A copy is trained as its difference from rows that all share,
// so that what is learned in one serves the others.
type layer struct{ first, rows, copies, shared int }

// newState starts from a model, sharing the mean of each layer's copies.
func newState(m *model) *state {
	rows := modelRows(&m.shape)
	layers := []layer{{biasRow, 1, 1, 0}, {firstPhase, phaseRows, nnue.Phases, 0}, {firstInput, nnue.Inputs, m.shape.Buckets(), 0}}
	for i := range layers {
		layers[i].shared, rows = rows, rows+layers[i].rows
	}
	s := &state{m.shape, 0, newTable(rows, m.width), newTable(rows, m.width), newTable(rows, m.width), layers}
	copy(s.weights.numbers, m.numbers)
	for _, l := range layers {
		own, shared := s.weights.rows(l.first).numbers, s.weights.rows(l.shared).numbers[:l.rows*m.width]
		for i := range shared {
			for c := range l.copies {
				shared[i] += own[c*len(shared)+i] / float32(l.copies)
			}
			for c := range l.copies {
				own[c*len(shared)+i] -= shared[i]
			}
		}
	}
	return s
}

// mergeInto sets one row in each of the model's copies of a layer.
func (s *state) mergeInto(m *model, l layer, row int) {
	for c := range l.copies {
		r := l.first + c*l.rows + row
		copy(m.row(r), s.weights.row(r))
		kernel.Add(m.row(r), s.weights.row(l.shared+row))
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
