package nnue

import "github.com/dchess/dchess/engine/chess"

// MaxDepth is the most moves that an Evaluator can have pushed.
const MaxDepth = 127

// Evaluator follows a search up and down its tree. A pushed move is only
// noted: many positions are never scored, so the accumulators catch up on demand.
// The zero value is ready for [Evaluator.Reset].
type Evaluator struct {
	network *Network
	width   int
	// rows holds a row of zeros, both sides' accumulators for each move, then those of the refresh cache.
	rows         []int16
	activations  []uint8
	top          int
	deltas       [MaxDepth + 1]delta
	refreshCache []refreshEntry
}

// placement is a piece above the six bits of its square. With no piece it is below 64.
type placement uint16

func place(piece chess.Piece, s chess.Square) placement { return placement(piece)<<6 | placement(s) }

// delta is what one move changed.
type delta struct {
	added, removed, captured placement
	// needsRefresh marks the sides whose accumulator cannot be had from the previous one.
	needsRefresh [2]bool
	computed     [2]bool
}

// Reset starts from a position, with the embedded network.
func (e *Evaluator) Reset(pos *chess.Position) { e.ResetWith(Embedded(), pos) }

// ResetWith starts from a position, with another network.
func (e *Evaluator) ResetWith(network *Network, pos *chess.Position) {
	if network != e.network {
		e.useNetwork(network)
	}
	e.top, e.deltas[0] = 0, delta{}
	e.refresh(pos, chess.White)
	e.refresh(pos, chess.Black)
}

func (e *Evaluator) useNetwork(network *Network) {
	e.network, e.width = network, int(network.Width)
	e.refreshCache = make([]refreshEntry, viewsInBucket*network.Buckets())
	e.rows = make([]int16, (firstCacheRow+len(e.refreshCache))*e.width)
	e.activations = make([]uint8, 2*e.width)
	for i := range e.refreshCache {
		copy(e.rows[(firstCacheRow+i)*e.width:], network.Bias)
	}
}

const firstCacheRow = 1 + 2*(MaxDepth+1)

func (e *Evaluator) zeros() row { return &e.rows[0] }

func (e *Evaluator) accumulator(ply int, side chess.Colour) row {
	return &e.rows[(1+2*ply+int(side))*e.width]
}

func (e *Evaluator) weights(view View, p placement) row {
	return &e.network.Input[view.input(p)*e.width]
}

// Push notes that m is played in before. A null move needs no Push.
func (e *Evaluator) Push(before *chess.Position, m chess.Move) {
	from, to, us := m.From(), m.To(), before.Turn()
	piece := before.At(from)
	e.top++
	s := &e.deltas[e.top&MaxDepth]
	*s = delta{added: place(piece, to), removed: place(piece, from), captured: place(before.At(to), to)}
	switch {
	case m.IsCastle():
		s.needsRefresh = [2]bool{true, true}
	case piece.Kind() == chess.King:
		s.needsRefresh[us] = e.network.View(us, from) != e.network.View(us, to)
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
	e.updateAccumulator(pos, chess.White)
	e.updateAccumulator(pos, chess.Black)
	us := pos.Turn()
	activate(&e.activations[0], e.accumulator(e.top, us), e.width)
	activate(&e.activations[e.width], e.accumulator(e.top, us^1), e.width)
	score := e.network.score(e.activations, pos.Occupied().Count())
	switch pos.Variant().Goal() {
	case chess.GoalMate:
		score = adjustDecided(pos, score)
	case chess.GoalChecks:
		score += raceForChecks(pos)
	case chess.GoalHill:
		score += raceForHill(pos)
	}
	return min(max(score, -MaxScore), MaxScore)
}

func (e *Evaluator) updateAccumulator(pos *chess.Position, side chess.Colour) {
	side &= 1
	known := e.top
	for ; !e.deltas[known&MaxDepth].computed[side]; known-- {
		if e.deltas[known&MaxDepth].needsRefresh[side] {
			e.refresh(pos, side)
			return
		}
	}
	view := e.network.View(side, pos.King(side))
	for ; known < e.top; known++ {
		s, captured := &e.deltas[(known+1)&MaxDepth], e.zeros()
		if s.captured >= 64 {
			captured = e.weights(view, s.captured)
		}
		update(e.accumulator(known+1, side), e.accumulator(known, side), e.weights(view, s.added), e.weights(view, s.removed), captured, e.width)
		s.computed[side] = true
	}
}
