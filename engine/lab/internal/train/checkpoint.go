package train

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/dchess/dchess/engine/internal/nnue"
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

// parts are what a checkpoint holds, in order.
func (s *state) parts() []any {
	return []any{&s.shape, &s.steps, s.weights.numbers, s.mean.numbers, s.variance.numbers}
}

// restore reads the checkpoint, if there is one.
func (s *state) restore(path string) error {
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	want := s.shape
	for _, part := range s.parts() {
		used, err := binary.Decode(file, binary.LittleEndian, part)
		if err != nil || s.shape != want {
			return fmt.Errorf("%s is not a checkpoint of a network of this shape", path)
		}
		file = file[used:]
	}
	return nil
}

// save replaces the checkpoint in one step, so a crash leaves the old one whole.
func (s *state) save(path string) (err error) {
	var file []byte
	for _, part := range s.parts() {
		if file, err = binary.Append(file, binary.LittleEndian, part); err != nil {
			return err
		}
	}
	if err := os.WriteFile(path+".new", file, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
