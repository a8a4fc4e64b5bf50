// Package train fits the evaluation network to scored positions.
package train

import (
	"math"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/eval"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

type row [eval.Width]float32

// The model is one list of rows, so that the optimiser need not know its layers.
const (
	biasRow       = eval.Inputs // an input that is always on
	firstOutput   = biasRow + 1 // two rows a phase
	outputBiasRow = firstOutput + 2*eval.Phases
	modelRows     = outputBiasRow + 1
)

// model is the network in floating point, or a number for each of its weights.
type model [modelRows]row

// maxWeight keeps the quantised sums and products within 16 bits.
const maxWeight = 1.98

func (m *model) randomise(random *rand.Rand) {
	const spread = 0.05
	for r := range m[:firstOutput+2] {
		for i := range m[r] {
			m[r][i] = float32(random.NormFloat64() * spread)
		}
	}
	// The phases start alike, so that the layer below learns what serves them all.
	for r := firstOutput + 2; r < outputBiasRow; r++ {
		m[r] = m[r-2]
	}
}

func (m *model) quantise() *eval.Network {
	round := func(dst *eval.Row, src *row, scale float64) {
		for i, weight := range src {
			dst[i] = int16(math.Round(float64(weight) * scale))
		}
	}
	n := new(eval.Network)
	for r := range n.Input {
		round(&n.Input[r], &m[r], eval.SumScale)
	}
	round(&n.Bias, &m[biasRow], eval.SumScale)
	for phase := range n.Output {
		for side := range n.Output[phase] {
			round(&n.Output[phase][side], &m[firstOutput+2*phase+side], eval.WeightScale)
		}
		n.OutputBias[phase] = int32(math.Round(float64(m[outputBiasRow][phase]) * eval.SumScale * eval.WeightScale))
	}
	return n
}

// pass is the working memory for one sample. Index 0 is the side to move.
type pass struct {
	sums   [2]row
	inputs [2][33]uint16
	active int
	phase  int
}

func (p *pass) load(s *sample.Sample) {
	var (
		pieces  [32]chess.Piece
		squares [32]chess.Square
		kings   [2]chess.Square
		n       int
	)
	for square := range s.Occupied().Squares() {
		piece := s.Piece(n)
		if piece.Kind() == chess.King {
			kings[piece.Colour()] = square
		}
		pieces[n&31], squares[n&31] = piece, square
		n++
	}
	for i, side := range [2]chess.Colour{s.Turn(), s.Turn().Other()} {
		view := eval.NewView(side, kings[side])
		for j, piece := range pieces[:n] {
			p.inputs[i][j] = uint16(view.Input(piece, squares[j]))
		}
		p.inputs[i][n] = biasRow
	}
	p.active, p.phase = n+1, eval.Phase(n)
}

// forward returns the model's score of the sample in centipawns.
func (p *pass) forward(m *model, s *sample.Sample) float32 {
	p.load(s)
	output := m[outputBiasRow][p.phase]
	for side := range p.sums {
		gather(&p.sums[side], m, p.inputs[side][:p.active])
		output += weigh(&p.sums[side], &m[firstOutput+2*p.phase+side])
	}
	return output * eval.Centipawns
}

// backward adds to gradient what the last forward pass owes, given the slope
// of the loss for a centipawn.
func (p *pass) backward(m, gradient *model, slope float32) {
	slope *= eval.Centipawns
	gradient[outputBiasRow][p.phase] += slope
	for side := range p.sums {
		output := firstOutput + 2*p.phase + side
		blame(&p.sums[side], &m[output], &gradient[output], slope)
		scatter(&p.sums[side], gradient, p.inputs[side][:p.active])
	}
}
