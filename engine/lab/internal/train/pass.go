package train

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/lab/internal/kernel"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// pass takes samples through the model, one after another. Neighbours in a
// file mostly differ by a move or two, so it works only on the pieces that moved.
type pass struct {
	model        *model
	gradient     table // empty if it only scores
	board        board
	turn         chess.Colour
	perspectives [2]perspective // by colour
	sums         hidden
	rows         [33]uint16
}

// perspective is the model as one side sees it.
type perspective struct {
	view        nnue.View
	accumulator []float32
	active      []uint16
	// inputGradient is the total of the accumulator's gradients so far. An
	// input's gradient is how much that grows while the input is on.
	inputGradient []float32
}

type board struct {
	pieces   [64]chess.Piece
	occupied chess.Bitboard
	kings    [2]chess.Square
}

func unpack(s *sample.Sample) (b board) {
	b.occupied = s.Occupied()
	i := 0
	for square := range b.occupied.Squares() {
		piece := s.Piece(i)
		if b.pieces[square] = piece; piece.Kind() == chess.King {
			b.kings[piece.Colour()] = square
		}
		i++
	}
	return b
}

func (b *board) differences(other *board) chess.Bitboard {
	changed := b.occupied ^ other.occupied
	for square := range (b.occupied & other.occupied).Squares() {
		if b.pieces[square] != other.pieces[square] {
			changed |= square.Bitboard()
		}
	}
	return changed
}

func newPass(m *model, gradient table) *pass {
	p, work := &pass{model: m, gradient: gradient}, newTable(4, m.width)
	for side := range p.perspectives {
		p.perspectives[side].accumulator, p.perspectives[side].inputGradient = work.row(side), work.row(2+side)
		p.perspectives[side].active = make([]uint16, m.width)
	}
	return p
}

// inputs returns the model's rows for a board's pieces on some squares.
func (p *pass) inputs(view nnue.View, b *board, squares chess.Bitboard) []uint16 {
	rows := p.rows[:0]
	for square := range (squares & b.occupied).Squares() {
		rows = append(rows, uint16(firstInput+view.Input(b.pieces[square], square)))
	}
	return rows
}

// moveTo brings the accumulators to the next board.
func (p *pass) moveTo(next *board) {
	changed := next.differences(&p.board)
	for side := range chess.Colour(2) {
		h, view := &p.perspectives[side], p.model.shape.View(side, next.kings[side])
		if view == h.view && 2*changed.Count() <= next.occupied.Count() {
			p.toggle(h, p.inputs(view, &p.board, changed), minusOnes, kernel.Ones)
			p.toggle(h, p.inputs(view, next, changed), kernel.Ones, minusOnes)
			continue
		}
		p.flush(h)
		h.view = view
		clear(h.accumulator)
		kernel.Gather(h.accumulator, p.model.numbers, append(p.inputs(view, next, next.occupied), biasRow), kernel.Ones)
	}
	p.board = *next
}

var minusOnes = slices.Repeat([]float32{-1}, 32)

// toggle switches inputs on, with signs of 1, or off with -1.
func (p *pass) toggle(h *perspective, rows []uint16, signs, opposite []float32) {
	if len(rows) == 0 {
		return
	}
	kernel.Gather(h.accumulator, p.model.numbers, rows, signs)
	if p.gradient.numbers != nil {
		kernel.Scatter(h.inputGradient, p.gradient.numbers, rows, opposite)
	}
}

// flush gives the inputs that are on their gradient.
func (p *pass) flush(h *perspective) {
	if p.gradient.numbers != nil {
		kernel.Scatter(h.inputGradient, p.gradient.numbers, append(p.inputs(h.view, &p.board, p.board.occupied), biasRow), kernel.Ones)
		clear(h.inputGradient)
	}
}

// finish completes the gradient.
func (p *pass) finish() {
	p.flush(&p.perspectives[chess.White])
	p.flush(&p.perspectives[chess.Black])
}

func (p *pass) phase() int { return nnue.Phase(p.board.occupied.Count()) }

// forward returns the model's score of the sample in centipawns.
func (p *pass) forward(s *sample.Sample) float32 {
	next := unpack(s)
	p.moveTo(&next)
	p.turn = s.Turn()
	bias, linear, square := p.model.output(p.phase())
	p.sums = *bias
	for side := range chess.Colour(2) {
		h := &p.perspectives[side]
		h.active = h.active[:findActive(h.active[:p.model.width], h.accumulator, inactive)]
		forward(&p.sums, h.active, h.accumulator, p.model.hiddenWeights(p.phase(), int(side^p.turn)))
	}
	output := p.sums[0]
	for j := 1; j < nnue.Hidden; j++ {
		clipped := min(max(p.sums[j], 0), 1)
		output += clipped * (linear[j] + clipped*square[j])
	}
	return output * nnue.Centipawns
}

// backward takes the slope of the last sample's loss for a centipawn.
func (p *pass) backward(slope float32) {
	slope *= nnue.Centipawns
	_, linear, square := p.model.output(p.phase())
	biasGradient, linearGradient, squareGradient := p.gradient.output(p.phase())
	slopes := hidden{slope}
	biasGradient[0] += slope
	for j := 1; j < nnue.Hidden; j++ {
		clipped := min(max(p.sums[j], 0), 1)
		linearGradient[j] += slope * clipped
		squareGradient[j] += slope * clipped * clipped
		if clipped == p.sums[j] {
			slopes[j] = slope * (linear[j] + 2*clipped*square[j])
			biasGradient[j] += slopes[j]
		}
	}
	for side := range chess.Colour(2) {
		h, phase, side := &p.perspectives[side], p.phase(), int(side^p.turn)
		backward(&slopes, h.active, h.accumulator, p.model.hiddenWeights(phase, side), p.gradient.hiddenWeights(phase, side), h.inputGradient)
	}
}

func (m *model) meanLoss(samples []sample.Sample) (mean float64) {
	p := newPass(m, table{})
	for i := range samples {
		value, _ := loss(p.forward(&samples[i]), float32(samples[i].Score()))
		mean += float64(value) / float64(len(samples))
	}
	return mean
}
