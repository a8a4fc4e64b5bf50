package train

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/eval"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// pass is the working memory for one sample. Index 0 is the side to move.
type pass struct {
	model  *model
	sums   table
	inputs [2][33]int32
	active int
	phase  int
}

func newPass(m *model) *pass { return &pass{model: m, sums: newTable(2, m.width)} }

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
		view := p.model.shape.View(side, kings[side])
		for j, piece := range pieces[:n] {
			p.inputs[i][j] = int32(firstInput + view.Input(piece, squares[j]))
		}
		p.inputs[i][n] = biasRow
	}
	p.active, p.phase = n+1, eval.Phase(n)
}

// forward returns the model's score of the sample in centipawns.
func (p *pass) forward(s *sample.Sample) float32 {
	p.load(s)
	m := p.model
	output := m.row(outputBiasRow)[p.phase]
	for side := range p.inputs {
		gather(p.sums.row(side), m.numbers, p.inputs[side][:p.active])
		output += weigh(p.sums.row(side), m.row(firstOutput+2*p.phase+side))
	}
	return output * eval.Centipawns
}

// backward adds to gradient what the last forward pass owes, given the slope
// of the loss for a centipawn.
func (p *pass) backward(gradient table, slope float32) {
	slope *= eval.Centipawns
	gradient.row(outputBiasRow)[p.phase] += slope
	for side := range p.inputs {
		output := firstOutput + 2*p.phase + side
		blame(p.sums.row(side), p.model.row(output), gradient.row(output), slope)
		scatter(p.sums.row(side), gradient.numbers, p.inputs[side][:p.active])
	}
}

func (p *pass) meanLoss(samples []sample.Sample) (mean float64) {
	for i := range samples {
		value, _ := loss(p.forward(&samples[i]), float32(samples[i].Score()))
		mean += float64(value) / float64(len(samples))
	}
	return mean
}
