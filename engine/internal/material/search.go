// Package material finds how much material can be won by force.
//
// An engine's best defence often gives something up at once, for reasons that its line
// does not show. This search counts nothing but the men, so the defence holds on to
// all that it can, and what is still won needs no help.
package material

import (
	"math"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

const (
	// most is the gain of winning the game. A greater one counts as the same.
	most      = 20
	tableSize = 1 << 15
	// maxPlies ends a run of checks, which take no depth.
	maxPlies = 20
	// nullReduction is how much less deeply a pass is searched.
	nullReduction = 2
	// sorted is how many moves are tried in order of rank. If none of them will do, it is seldom that any will.
	sorted = 8
)

// An entry bounds a position's gain at a depth.
type entry struct {
	hash               uint64
	move               chess.Move
	depth, least, most int16
}

type frame struct {
	pos   chess.Position
	moves [chess.MaxMoves]chess.Move
	ranks [chess.MaxMoves]int32
}

// A Searcher remembers its earlier searches.
type Searcher struct {
	// Left is the nodes that it may yet spend. Once it is negative, answers mean nothing.
	Left int

	frames  [maxPlies + 1]frame
	table   [tableSize]entry
	history [2][64][64]int32
}

// Gain returns the [tactics.Pawns] that a move wins by force, or if negative loses, with so many more
// half-moves and the captures that follow them. The answer to a check is not counted.
func (s *Searcher) Gain(pos *chess.Position, m chess.Move, depth int) int {
	gain := 0
	for gain < most && s.Gains(pos, m, gain+1, depth) {
		gain++
	}
	for gain <= 0 && gain > -most && !s.Gains(pos, m, gain, depth) {
		gain--
	}
	return gain
}

// Gains reports whether [Searcher.Gain] is at least so many pawns.
func (s *Searcher) Gains(pos *chess.Position, m chess.Move, pawns, depth int) bool {
	s.frames[0].pos = *pos
	return s.try(0, m, pawns, depth)
}

// try reports whether a move at a ply gains what is needed, as the other side cannot then gain enough.
func (s *Searcher) try(ply int, m chess.Move, need, depth int) bool {
	pos, next := &s.frames[ply].pos, &s.frames[ply+1].pos
	if m != chess.NullMove {
		need -= tactics.Haul(pos, m)
	}
	*next = *pos
	next.Play(m)
	if _, won := next.GoalReached(); won {
		return true
	}
	if next.InCheck() {
		depth++
	}
	return !s.search(ply+1, 1-need, depth)
}

// search reports whether the side to move at a ply can gain what it needs.
func (s *Searcher) search(ply, need, depth int) bool {
	f := &s.frames[ply]
	if depth <= 0 && need <= 0 && !f.pos.InCheck() {
		return true
	}
	if s.Left--; s.Left < 0 || ply == maxPlies {
		return need <= 0
	}
	if depth <= 0 && !f.pos.InCheck() {
		return s.first(ply, f.pos.NoisyMoves(f.moves[:0]), chess.NoMove, need, 0) != chess.NoMove
	}
	hash, depth := f.pos.Hash(), max(depth, 1)
	e := s.table[hash%tableSize]
	if e.hash != hash || int(e.depth) != depth {
		e = entry{hash, e.move, int16(depth), math.MinInt16, math.MaxInt16}
	}
	if need <= int(e.least) || need > int(e.most) {
		return need <= int(e.least)
	}
	found := s.passes(ply, need, depth)
	if !found {
		moves := f.pos.LegalMoves(f.moves[:0])
		if len(moves) == 0 {
			return need <= 0 && !f.pos.InCheck()
		}
		if m := s.first(ply, moves, e.move, need, depth); m != chess.NoMove {
			found, e.move = true, m
			worked := &s.history[f.pos.Turn()][m.From()][m.To()]
			*worked = min(*worked+int32(depth*depth), 1<<20)
		}
	}
	if found {
		e.least = int16(need)
	} else {
		e.most = int16(need - 1)
	}
	if s.Left >= 0 {
		s.table[hash%tableSize] = e
	}
	return found
}

// passes reports whether a side that has all it needs would keep that even without a move. With only pawns, having to move may be its trouble.
func (s *Searcher) passes(ply, need, depth int) bool {
	pos := &s.frames[ply].pos
	return need <= 0 && !pos.InCheck() && tactics.Pieces(pos)&pos.ByColour(pos.Turn()) != 0 && s.try(ply, chess.NullMove, need, depth-1-nullReduction)
}

// first returns a move that gains what is needed, if one does. At depth 0 it leaves out captures that lose.
func (s *Searcher) first(ply int, moves []chess.Move, known chess.Move, need, depth int) chess.Move {
	pos, ranks := &s.frames[ply].pos, s.frames[ply].ranks[:len(moves)]
	for i, m := range moves {
		switch haul := tactics.Haul(pos, m); {
		case m == known:
			ranks[i] = 1 << 30
		case haul > 0 && pos.ExchangeWins(m, 0):
			ranks[i] = int32(haul)<<24 - int32(pos.At(m.From()).Kind())
		case depth == 0:
			ranks[i] = -1
		default:
			ranks[i] = s.history[pos.Turn()][m.From()][m.To()]
		}
	}
	for i := range moves {
		for j := i + 1; j < len(moves) && i < sorted; j++ {
			if ranks[j] > ranks[i] {
				moves[i], moves[j], ranks[i], ranks[j] = moves[j], moves[i], ranks[j], ranks[i]
			}
		}
		if ranks[i] >= 0 && s.try(ply, moves[i], need, depth-1) {
			return moves[i]
		}
	}
	return chess.NoMove
}
