package eval

import "github.com/dchess/dchess/engine/chess"

// MaxDepth is the most moves that an Evaluator can have pushed.
const MaxDepth = 127

// Evaluator follows a search up and down its tree. A pushed move is only
// noted: many positions are never scored, so the sums catch up on demand.
type Evaluator struct {
	sums    [MaxDepth + 1][2]Row // first, so that rows lie on cache lines
	zero    Row
	steps   [MaxDepth + 1]step
	top     int
	network *Network
}

type placement struct {
	piece  chess.Piece
	square chess.Square
}

// step is what one move changed.
type step struct {
	added, removed, captured placement
	// broken marks the sides whose sums cannot be had from the previous step.
	broken [2]bool
	ready  [2]bool
}

// Reset starts from a position, with the embedded network.
func (e *Evaluator) Reset(pos *chess.Position) { e.ResetWith(embedded(), pos) }

// ResetWith starts from a position, with another network.
func (e *Evaluator) ResetWith(network *Network, pos *chess.Position) {
	e.network, e.top = network, 0
	e.steps[0] = step{}
	e.rebuild(pos, chess.White)
	e.rebuild(pos, chess.Black)
}

// Push notes that m is played in before. A null move needs no Push.
func (e *Evaluator) Push(before *chess.Position, m chess.Move) {
	from, to, us := m.From(), m.To(), before.Turn()
	piece := before.At(from)
	e.top++
	s := &e.steps[e.top&MaxDepth]
	*s = step{added: placement{piece, to}, removed: placement{piece, from}, captured: placement{before.At(to), to}}
	switch {
	case m.IsCastle():
		s.broken = [2]bool{true, true}
	case piece.Kind() == chess.King:
		s.broken[us] = NewView(us, from) != NewView(us, to)
	case m.IsEnPassant():
		s.captured = placement{chess.NewPiece(us.Other(), chess.Pawn), chess.NewSquare(to.File(), from.Rank())}
	case m.Promotion() != chess.NoKind:
		s.added.piece = chess.NewPiece(us, m.Promotion())
	}
}

// Pop takes back the last Push.
func (e *Evaluator) Pop() { e.top-- }

// Score returns centipawns for the side to move in pos, which must be the
// position that the pushed moves lead to. It lies within ±[MaxScore].
func (e *Evaluator) Score(pos *chess.Position) int {
	e.catchUp(pos, chess.White)
	e.catchUp(pos, chess.Black)
	sums, us := &e.sums[e.top&MaxDepth], pos.Turn()
	score := e.network.score(&sums[us], &sums[us^1], pos.Occupied().Count())
	if pos.Variant() == chess.ThreeCheck {
		score += threeCheckTerms(pos)
	} else {
		score = finish(pos, score)
	}
	return min(max(score, -MaxScore), MaxScore)
}

func (e *Evaluator) catchUp(pos *chess.Position, side chess.Colour) {
	side &= 1
	known := e.top
	for ; !e.steps[known&MaxDepth].ready[side]; known-- {
		if e.steps[known&MaxDepth].broken[side] {
			e.rebuild(pos, side)
			return
		}
	}
	view, inputs := NewView(side, pos.King(side)), &e.network.Input
	for ; known < e.top; known++ {
		next := (known + 1) & MaxDepth
		s, captured := &e.steps[next], &e.zero
		if s.captured.piece != chess.NoPiece {
			captured = &inputs[view.Input(s.captured.piece, s.captured.square)]
		}
		shift(&e.sums[next][side], &e.sums[known&MaxDepth][side],
			&inputs[view.Input(s.added.piece, s.added.square)],
			&inputs[view.Input(s.removed.piece, s.removed.square)], captured)
		s.ready[side] = true
	}
}

func (e *Evaluator) rebuild(pos *chess.Position, side chess.Colour) {
	view, sums := NewView(side, pos.King(side)), &e.sums[e.top][side]
	soFar := &e.network.Bias
	for s := range pos.Occupied().Squares() {
		shift(sums, soFar, &e.network.Input[view.Input(pos.At(s), s)], &e.zero, &e.zero)
		soFar = sums
	}
	e.steps[e.top].ready[side] = true
}
