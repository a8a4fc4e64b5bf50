package search

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/tablebase"
)

const (
	maxPly   = nnue.MaxDepth - 1
	maxDepth = 64
	// framesBeforeRoot stay empty, so that any node can look this far back.
	framesBeforeRoot = 4
	// maxTried is how many failed moves a node remembers, to lower their history.
	maxTried = 32
)

// frame is the memory of one ply, made once so that the search never allocates.
type frame struct {
	pos        chess.Position
	reversible int              // half-moves back to the last capture, pawn move or pass
	tbResult   tablebase.Result // a win or a loss by the tables, or else zero
	staticEval int              // the corrected evaluation, or noScore in check
	correction int              // the size of that correction
	cutoffs    int              // how many positions at this ply have been, since their grandparent was entered

	// What findThreats finds: all that the opponent attacks and, by kind, where a
	// piece could be taken by one worth less.
	attacked         chess.Bitboard
	attackedByLesser [8]chess.Bitboard

	// The move being searched from here.
	move         chess.Move
	killer       chess.Move // a quiet move that refuted a sibling
	continuation *continuationHistory
	reduction    int

	line   line
	quiets [maxTried]chess.Move
	noisy  [maxTried]chess.Move
	moves  [chess.MaxMoves]chess.Move
	ranks  [chess.MaxMoves]int32
}

func (w *worker) frame(ply int) *frame { return &w.frames[framesBeforeRoot+ply] }

// line is a principal variation.
type line struct {
	length int
	moves  [maxPly + 2]chess.Move
}

func (l *line) set(first chess.Move, rest *line) {
	l.moves[0] = first
	l.length = 1 + copy(l.moves[1:], rest.moves[:rest.length])
}

func (l *line) setAfterFirst(whole *line) { l.length = copy(l.moves[:], whole.moves[1:whole.length]) }

// makeMove plays a move from ply into the next frame. unmakeMove undoes it.
func (w *worker) makeMove(ply int, m chess.Move) *frame {
	f, child := w.frame(ply), w.frame(ply+1)
	child.pos = f.pos
	child.pos.Play(m)
	w.tt.prefetch(child.pos.Hash())
	w.evaluator.Push(&f.pos, m)
	w.path.visit(ply+1, child.pos.Hash())
	f.move, f.reduction = m, 0
	child.reversible = min(f.reversible+1, child.pos.HalfmoveClock())
	child.line.length = 0
	w.countNode()
	return child
}

func (w *worker) unmakeMove() { w.evaluator.Pop() }

// makeNullMove gives the turn away, for the null move test. It needs no undoing.
func (w *worker) makeNullMove(ply int) {
	f, child := w.frame(ply), w.frame(ply+1)
	child.pos = f.pos
	child.pos.Play(chess.NullMove)
	w.path.visit(ply+1, child.pos.Hash())
	f.move, f.continuation, f.reduction = chess.NullMove, &w.history.unused, 0
	child.reversible = 0
	w.countNode()
}
