// Package train fits the evaluation network to scored positions.
package train

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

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
	biasRow    = 0 // an input that is always on
	firstPhase = biasRow + 1
	// A phase has the hidden weights for the side to move, the other side's, and the output.
	phaseRows  = 2*nnue.Hidden + 1
	firstInput = firstPhase + nnue.Phases*phaseRows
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

// hiddenWeights returns those for the side to move (0) or the other (1), with those of one input together.
func (t table) hiddenWeights(phase, side int) []float32 {
	return t.rows(firstPhase + phase*phaseRows + side*nnue.Hidden).numbers[:nnue.Hidden*t.width]
}

// output returns what [nnue.Output] holds.
func (t table) output(phase int) (bias, linear, square *hidden) {
	row := t.row(firstPhase + (phase+1)*phaseRows - 1)
	return (*hidden)(row), (*hidden)(row[nnue.Hidden:]), (*hidden)(row[2*nnue.Hidden:])
}

// randomise starts all buckets alike, and all phases, so that they begin by
// learning what serves them all. The output starts at zero, but its hidden
// neurons start unclipped, so that they can learn.
func (m *model) randomise(random *rand.Rand) {
	const spread = 0.05
	for r := range modelRows(&m.shape) {
		switch {
		case r >= firstInput+nnue.Inputs:
			copy(m.row(r), m.row(r-nnue.Inputs))
		case r >= firstPhase+phaseRows && r < firstInput:
			copy(m.row(r), m.row(r-phaseRows))
		case r == firstPhase+phaseRows-1:
			bias, _, _ := m.output(0)
			copy(bias[1:], slices.Repeat([]float32{0.3}, nnue.Hidden))
		default:
			for i := range m.width {
				m.row(r)[i] = float32(random.NormFloat64() * spread)
			}
		}
	}
}

// loadFrom takes over a network that is no wider. Neurons beyond its width keep
// their inputs but have no say yet, so the model scores as the network does.
// So do the hidden neurons that it leaves unused.
func (m *model) loadFrom(n *nnue.Network) {
	width := int(n.Width)
	for square, bucket := range m.shape.Bucket {
		for input := range nnue.Inputs {
			row := n.Input[(int(n.Bucket[square])*nnue.Inputs+input)*width:][:width]
			toFloats(m.row(firstInput+int(bucket)*nnue.Inputs+input), row, nnue.InputScale)
		}
	}
	toFloats(m.row(biasRow), n.Bias, nnue.InputScale)
	for phase, out := range n.Output {
		bias, linear, square := m.output(phase)
		toFloats(linear[:], out.Linear[:], nnue.OutputScale)
		toFloats(square[:], out.Square[:], nnue.OutputScale)
		for j := range nnue.Hidden {
			if j > 0 && linear[j] == 0 && square[j] == 0 {
				continue
			}
			bias[j] = float32(out.Bias[j]) / nnue.HiddenScale
			for side := range 2 {
				row := make([]float32, m.width)
				toFloats(row, hiddenRow(n, phase, j, side), nnue.WeightScale)
				for i, weight := range row {
					m.hiddenWeights(phase, side)[i*nnue.Hidden+j] = weight
				}
			}
		}
	}
}

func (m *model) quantise() *nnue.Network {
	n := nnue.NewNetwork(m.shape)
	toIntegers(n.Input, m.rows(firstInput).numbers, nnue.InputScale)
	toIntegers(n.Bias, m.row(biasRow), nnue.InputScale)
	for phase := range n.Output {
		bias, linear, square := m.output(phase)
		toIntegers(n.Output[phase].Bias[:], bias[:], nnue.HiddenScale)
		toIntegers(n.Output[phase].Linear[:], linear[:], nnue.OutputScale)
		toIntegers(n.Output[phase].Square[:], square[:], nnue.OutputScale)
		for side := range 2 {
			for i, weight := range m.hiddenWeights(phase, side) {
				hiddenRow(n, phase, i%nnue.Hidden, side)[i/nnue.Hidden] = int8(weight * nnue.WeightScale)
			}
		}
	}
	return n
}

// roundHidden makes the hidden weights what a byte can hold. Training with
// those lets the other weights make up for the rounding.
func (m *model) roundHidden() {
	for phase := range nnue.Phases {
		for side := range 2 {
			weights := m.hiddenWeights(phase, side)
			for i, weight := range weights {
				weights[i] = float32(min(max(int(math.RoundToEven(float64(weight)*nnue.WeightScale)), math.MinInt8), math.MaxInt8)) / nnue.WeightScale
			}
		}
	}
}

func hiddenRow(n *nnue.Network, phase, neuron, side int) []int8 {
	return n.Hidden[((phase*nnue.Hidden+neuron)*2+side)*int(n.Width):][:n.Width]
}

func toFloats[T int8 | int16](dst []float32, src []T, scale float32) {
	for i, weight := range src {
		dst[i] = float32(weight) / scale
	}
}

func toIntegers[T int16 | int32](dst []T, src []float32, scale float64) {
	for i := range dst {
		dst[i] = T(math.Round(float64(src[i]) * scale))
	}
}
