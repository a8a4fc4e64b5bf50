// Package train fits the evaluation network to scored positions.
package train

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/internal/nnue"
)

// bucketMaps are finest where kings spend the opening and middlegame.
var bucketMaps = map[int]string{
	1: "0000 0000 0000 0000 0000 0000 0000 0000",
	2: "0000 1111 1111 1111 1111 1111 1111 1111",
	4: "0011 2222 3333 3333 3333 3333 3333 3333",
	8: "0123 4455 6666 6666 7777 7777 7777 7777",
}

// NewShape returns the shape with that many neurons a side and king buckets.
func NewShape(width, buckets int) (nnue.Shape, error) {
	digits, ok := bucketMaps[buckets]
	if !ok {
		return nnue.Shape{}, fmt.Errorf("there may be 1, 2, 4 or 8 king buckets, not %d", buckets)
	}
	shape := nnue.Shape{Width: int32(min(width, math.MaxInt32))}
	for i := range shape.Bucket {
		shape.Bucket[i] = digits[i+i/4] - '0'
	}
	return shape, shape.Check()
}

// table is rows of one number for each neuron.
type table struct {
	width   int
	numbers []float32
}

func newTable(rows, width int) table { return table{width, make([]float32, rows*width)} }

func (t table) row(r int) []float32 { return t.numbers[r*t.width:][:t.width] }

// rows returns those from first on.
func (t table) rows(first int) table { return table{t.width, t.numbers[first*t.width:]} }

// A model is one table, so that the optimiser need not know its layers.
const (
	biasRow       = 0           // an input that is always on
	firstOutput   = biasRow + 1 // two rows a phase
	outputBiasRow = firstOutput + 2*nnue.Phases
	firstInput    = outputBiasRow + 1
)

// model is the network in floating point.
type model struct {
	table
	shape nnue.Shape
}

func modelRows(shape *nnue.Shape) int { return firstInput + shape.Buckets()*nnue.Inputs }

func newModel(shape nnue.Shape) *model {
	return &model{newTable(modelRows(&shape), int(shape.Width)), shape}
}

// randomise starts all buckets alike, and all phases, so that they begin by
// learning what serves them all.
func (m *model) randomise(random *rand.Rand) {
	const spread = 0.05
	for r := range modelRows(&m.shape) {
		switch {
		case r >= firstInput+nnue.Inputs:
			copy(m.row(r), m.row(r-nnue.Inputs))
		case r >= firstOutput+2 && r < outputBiasRow:
			copy(m.row(r), m.row(r-2))
		case r != outputBiasRow:
			for i := range m.width {
				m.row(r)[i] = float32(random.NormFloat64() * spread)
			}
		}
	}
}

// loadFrom takes over a network that is no wider. Neurons beyond its width keep
// their inputs but have no say yet, so the model scores as the network does.
func (m *model) loadFrom(n *nnue.Network) {
	width := int(n.Width)
	take := func(r int, rows []int16, from int, scale float32) {
		for i, weight := range rows[from*width:][:width] {
			m.row(r)[i] = float32(weight) / scale
		}
	}
	for square, bucket := range m.shape.Bucket {
		for input := range nnue.Inputs {
			take(firstInput+int(bucket)*nnue.Inputs+input, n.Input, int(n.Bucket[square])*nnue.Inputs+input, nnue.InputScale)
		}
	}
	take(biasRow, n.Bias, 0, nnue.InputScale)
	for r := range 2 * nnue.Phases {
		clear(m.row(firstOutput + r))
		take(firstOutput+r, n.Output, r, nnue.WeightScale)
	}
	for phase, bias := range n.OutputBias {
		m.row(outputBiasRow)[phase] = float32(bias) / (nnue.InputScale * nnue.WeightScale)
	}
}

func (m *model) quantise() *nnue.Network {
	round := func(dst []int16, first int, scale float64) {
		for i, weight := range m.rows(first).numbers[:len(dst)] {
			dst[i] = int16(math.Round(float64(weight) * scale))
		}
	}
	n := nnue.NewNetwork(m.shape)
	round(n.Input, firstInput, nnue.InputScale)
	round(n.Bias, biasRow, nnue.InputScale)
	round(n.Output, firstOutput, nnue.WeightScale)
	for phase := range n.OutputBias {
		n.OutputBias[phase] = int32(math.Round(float64(m.row(outputBiasRow)[phase]) * nnue.InputScale * nnue.WeightScale))
	}
	return n
}
