package tablegen

import (
	"cmp"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/table"
)

// A score is what a position is worth to the side to move: above zero a win and
// below it a loss, and the further from zero the sooner.
type score int8

const (
	maxDistance       = 127
	none        score = -128 // for an illegal position, or as the best of no moves
)

func winIn(plies int) score  { return score(maxDistance - plies) }
func lossIn(plies int) score { return -winIn(plies) }

func (s score) sign() int     { return cmp.Compare(s, 0) }
func (s score) distance() int { return maxDistance - int(max(s, -s)) }

// before returns the worth of the move that leads to a position of this score.
func (s score) before() score { return score(s.sign()) - s }

// A solver finds the scores of whole endings, working back from their ends.
type solver struct {
	toMate bool // count to mate, not to the next capture or pawn move
	solved [16][16]*ending
}

// An ending is the positions of one material, with either side to move.
type ending struct {
	layout table.Layout
	cells  [2][]cell // by the side to move and the index
}

type cell struct {
	score   score // zero until a win or a loss is proved
	zeroing score // the best of the zeroing moves
	noisy   score // the best of the captures and promotions
	noMoves bool  // no move is legal
}

// cell returns what is known of a legal position, and first solves its ending if need be.
func (s *solver) cell(b board) cell {
	m := materialOf(b.men)
	if m == (material{}) {
		return cell{}
	}
	if m.isSolvedSwapped() {
		m, b = m.swapped(), b.swapped()
	}
	e := s.ending(m)
	return e.cells[b.turn][e.layout.Index(b.arranged(e.layout.Men))]
}

func (s *solver) ending(m material) *ending {
	if e := s.solved[m[0]][m[1]]; e != nil {
		return e
	}
	e := &ending{layout: table.NewLayout(m.men())}
	s.solved[m[0]][m[1]] = e
	stages := e.listPositions()
	for stage := len(stages) - 1; stage >= 0; stage-- {
		var due bucketQueue
		for _, p := range stages[stage] {
			s.seed(e, p, &due)
		}
		e.propagate(&due)
	}
	return e
}

// A node is a position of an ending: its squares, and the side to move in the lowest bit.
type node uint32

func newNode(squares table.Squares, turn chess.Colour) node { return node(squares)<<1 | node(turn) }

func (e *ending) board(p node) board {
	return board{e.layout.Men, table.Squares(p >> 1), chess.Colour(p & 1)}
}

func (e *ending) at(p node) *cell { return &e.cells[p&1][e.layout.Index(table.Squares(p>>1))] }

// listPositions returns the legal positions by their advancement, and marks the rest.
func (e *ending) listPositions() (stages [2*6 + 1][]node) {
	for _, turn := range colours {
		e.cells[turn] = make([]cell, e.layout.Size())
		for index := range e.cells[turn] {
			squares, ok := e.layout.Squares(index)
			if b := (board{e.layout.Men, squares, turn}); ok && b.isLegal() {
				stage := &stages[b.advancement()]
				*stage = append(*stage, newNode(squares, turn))
			} else {
				e.cells[turn][index].score = none
			}
		}
	}
	return stages
}

// A bucketQueue holds the won and lost positions, by distance, whose score has yet
// to be passed back.
type bucketQueue [maxDistance][]node

func (a *bucketQueue) settle(p node, c *cell, s score) {
	c.score = s
	a[s.distance()] = append(a[s.distance()], p)
}

// seed scores a position's zeroing moves, and the position too if they decide it.
func (s *solver) seed(e *ending, p node, due *bucketQueue) {
	b, c := e.board(p), e.at(p)
	c.zeroing, c.noisy = none, none
	var room [16]zeroingMove
	for _, x := range b.zeroingMoves(room[:0]) {
		worth := s.scoreOf(x)
		if c.zeroing = max(c.zeroing, worth); x.noisy {
			c.noisy = max(c.noisy, worth)
		}
	}
	hasReversible := false
	b.reversibleMoves(b.turn, func(after table.Squares) bool {
		hasReversible = e.at(newNode(after, b.turn.Other())).score != none
		return !hasReversible
	})
	switch c.noMoves = !hasReversible && c.zeroing == none; {
	case c.noMoves && b.inCheck(b.turn):
		due.settle(p, c, lossIn(0))
	case c.zeroing > 0, c.zeroing < 0 && !c.noMoves && !hasReversible:
		due.settle(p, c, c.zeroing)
	}
}

// scoreOf returns the score of a zeroing move for the side that takes it.
func (s *solver) scoreOf(x zeroingMove) score {
	after := s.cell(x.after).score
	if x.doublePush >= 0 {
		// With four men, en passant is never all that saves a side from stalemate.
		for _, reply := range x.after.enPassants(nil, x.doublePush) {
			after = max(after, s.scoreOf(reply))
		}
	}
	if s.toMate {
		return after.before()
	}
	return score(-after.sign()) * winIn(1)
}

// propagate passes scores back along the moves that lead to them, nearest first.
// What it never reaches is a draw.
func (e *ending) propagate(due *bucketQueue) {
	for distance := range due {
		for _, p := range due[distance] {
			b, s := e.board(p), e.at(p).score
			if s.distance() != distance {
				continue // a quicker win was found since
			}
			b.reversibleMoves(b.turn.Other(), func(squares table.Squares) bool {
				earlier := newNode(squares, b.turn.Other())
				switch c := e.at(earlier); {
				case s < 0 && c.score != none && c.score < s.before():
					due.settle(earlier, c, s.before())
				case s > 0 && c.score == 0 && c.zeroing < 0 && e.allReversibleLose(earlier, s):
					due.settle(earlier, c, max(s.before(), c.zeroing))
				}
				return true
			})
		}
	}
}

// allReversibleLose reports whether each gives the other side at least that win.
func (e *ending) allReversibleLose(p node, win score) bool {
	b, lose := e.board(p), true
	b.reversibleMoves(b.turn, func(after table.Squares) bool {
		s := e.at(newNode(after, b.turn.Other())).score
		lose = s == none || s >= win
		return lose
	})
	return lose
}
