package nnue

import "github.com/dchess/dchess/engine/chess"

// MaxDepth is the most moves that an Evaluator can have pushed.
const MaxDepth = 127

// Evaluator follows a search up and down its tree. A pushed move is only
// noted: many positions are never scored, so the sums catch up on demand.
// The zero value is ready for [Evaluator.Reset].
type Evaluator struct {
	network *Network
	width   int
	// rows holds a row of zeros, both sides' sums for each step, then those of the snapshots.
	rows      []int16
	top       int
	steps     [MaxDepth + 1]step
	snapshots []snapshot
}

// placement is a piece above the six bits of its square. With no piece it is below 64.
type placement uint16

func place(piece chess.Piece, s chess.Square) placement { return placement(piece)<<6 | placement(s) }

// step is what one move changed.
type step struct {
	added, removed, captured placement
	// broken marks the sides whose sums cannot be had from the previous step.
	broken [2]bool
	ready  [2]bool
}

// Reset starts from a position, with the embedded network.
func (e *Evaluator) Reset(pos *chess.Position) { e.ResetWith(Embedded(), pos) }

// ResetWith starts from a position, with another network.
func (e *Evaluator) ResetWith(network *Network, pos *chess.Position) {
	if network != e.network {
		e.adopt(network)
	}
	e.top, e.steps[0] = 0, step{}
	e.rebuild(pos, chess.White)
	e.rebuild(pos, chess.Black)
}

func (e *Evaluator) adopt(network *Network) {
	e.network, e.width = network, int(network.Width)
	e.snapshots = make([]snapshot, viewsInBucket*network.Buckets())
	e.rows = make([]int16, (firstSnapshotRow+len(e.snapshots))*e.width)
	for i := range e.snapshots {
		copy(e.rows[(firstSnapshotRow+i)*e.width:], network.Bias)
	}
}

const firstSnapshotRow = 1 + 2*(MaxDepth+1)

func (e *Evaluator) zeros() row { return &e.rows[0] }

func (e *Evaluator) sums(step int, side chess.Colour) row {
	return &e.rows[(1+2*step+int(side))*e.width]
}

func (e *Evaluator) weights(view View, p placement) row {
	return &e.network.Input[view.input(p)*e.width]
}

// Push notes that m is played in before. A null move needs no Push.
func (e *Evaluator) Push(before *chess.Position, m chess.Move) {
	from, to, us := m.From(), m.To(), before.Turn()
	piece := before.At(from)
	e.top++
	s := &e.steps[e.top&MaxDepth]
	*s = step{added: place(piece, to), removed: place(piece, from), captured: place(before.At(to), to)}
	switch {
	case m.IsCastle():
		s.broken = [2]bool{true, true}
	case piece.Kind() == chess.King:
		s.broken[us] = e.network.View(us, from) != e.network.View(us, to)
	case m.IsEnPassant():
		s.captured = place(chess.NewPiece(us.Other(), chess.Pawn), chess.NewSquare(to.File(), from.Rank()))
	case m.Promotion() != chess.NoKind:
		s.added = place(chess.NewPiece(us, m.Promotion()), to)
	}
}

// Pop takes back the last Push.
func (e *Evaluator) Pop() { e.top-- }

// Score returns centipawns for the side to move in pos, which must be the
// position that the pushed moves lead to. It lies within ±[MaxScore].
func (e *Evaluator) Score(pos *chess.Position) int {
	e.catchUp(pos, chess.White)
	e.catchUp(pos, chess.Black)
	us := pos.Turn()
	score := e.network.score(e.sums(e.top, us), e.sums(e.top, us^1), pos.Occupied().Count())
	switch pos.Variant().Goal() {
	case chess.GoalMate:
		score = finish(pos, score)
	case chess.GoalChecks:
		score += raceForChecks(pos)
	case chess.GoalHill:
		score += raceForHill(pos)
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
	view := e.network.View(side, pos.King(side))
	for ; known < e.top; known++ {
		s, captured := &e.steps[(known+1)&MaxDepth], e.zeros()
		if s.captured >= 64 {
			captured = e.weights(view, s.captured)
		}
		shift(e.sums(known+1, side), e.sums(known, side), e.weights(view, s.added), e.weights(view, s.removed), captured, e.width)
		s.ready[side] = true
	}
}
