package train

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// pass takes samples through the model, one after another. Neighbours in a
// file mostly differ by a move or two, so it works only on the pieces that moved.
type pass struct {
	model    *model
	gradient table // empty if it only scores
	board    board
	turn     chess.Colour
	halves   [2]half // by colour
	rows     [33]int32
}

// half is the model as one side sees it.
type half struct {
	view nnue.View
	sums []float32
	// owed is the total of the sums' slopes so far. An input's gradient is how
	// much that grows while the input is on.
	owed []float32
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
	for side := range p.halves {
		p.halves[side].sums, p.halves[side].owed = work.row(side), work.row(2+side)
	}
	return p
}

// inputs returns the model's rows for a board's pieces on some squares.
func (p *pass) inputs(view nnue.View, b *board, squares chess.Bitboard) []int32 {
	rows := p.rows[:0]
	for square := range (squares & b.occupied).Squares() {
		rows = append(rows, int32(firstInput+view.Input(b.pieces[square], square)))
	}
	return rows
}

// follow brings the sums to the next board.
func (p *pass) follow(next *board) {
	changed := next.differences(&p.board)
	for side := range chess.Colour(2) {
		h, view := &p.halves[side], p.model.shape.View(side, next.kings[side])
		if view == h.view && 2*changed.Count() <= next.occupied.Count() {
			p.toggle(h, p.inputs(view, &p.board, changed), -1)
			p.toggle(h, p.inputs(view, next, changed), 1)
			continue
		}
		p.settle(h)
		h.view = view
		clear(h.sums)
		gather(h.sums, p.model.numbers, append(p.inputs(view, next, next.occupied), biasRow), 1)
	}
	p.board = *next
}

// toggle switches inputs on, with a sign of 1, or off with -1.
func (p *pass) toggle(h *half, rows []int32, sign float32) {
	if len(rows) == 0 {
		return
	}
	gather(h.sums, p.model.numbers, rows, sign)
	if p.gradient.numbers != nil {
		scatter(h.owed, p.gradient.numbers, rows, -sign)
	}
}

// settle pays the inputs that are on what they are owed.
func (p *pass) settle(h *half) {
	if p.gradient.numbers != nil {
		scatter(h.owed, p.gradient.numbers, append(p.inputs(h.view, &p.board, p.board.occupied), biasRow), 1)
		clear(h.owed)
	}
}

// finish completes the gradient.
func (p *pass) finish() {
	p.settle(&p.halves[chess.White])
	p.settle(&p.halves[chess.Black])
}

func (p *pass) phase() int { return nnue.Phase(p.board.occupied.Count()) }

// outputRow returns the row that weighs a side's sums.
func (p *pass) outputRow(side chess.Colour) int { return firstOutput + 2*p.phase() + int(side^p.turn) }

// forward returns the model's score of the sample in centipawns.
func (p *pass) forward(s *sample.Sample) float32 {
	next := unpack(s)
	p.follow(&next)
	p.turn = s.Turn()
	output := p.model.row(outputBiasRow)[p.phase()]
	for side := range chess.Colour(2) {
		output += weigh(p.halves[side].sums, p.model.row(p.outputRow(side)))
	}
	return output * nnue.Centipawns
}

// backward takes the slope of the last sample's loss for a centipawn.
func (p *pass) backward(slope float32) {
	slope *= nnue.Centipawns
	p.gradient.row(outputBiasRow)[p.phase()] += slope
	for side := range chess.Colour(2) {
		h, output := &p.halves[side], p.outputRow(side)
		blame(h.sums, p.model.row(output), p.gradient.row(output), h.owed, slope)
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
