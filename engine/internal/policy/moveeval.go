package policy

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
)

// Won is the score of a game that is won by force. No other comes near it.
const Won = nnue.MaxScore + 1000

// MoveEval scores a move with next to no search, in centipawns for its player.
type MoveEval struct {
	// Static is the score straight after the move.
	Static int16
	// Quiescent is the score once the captures and checks that answer it are played out.
	Quiescent int16
	// Threat is the score if it is ignored, and its player captures or checks next.
	// It is Quiescent for a check, and for a move that plainly loses.
	Threat int16
}

const (
	// Each move gets two quiescence searches, each within quiescenceNodes positions.
	quiescenceNodes = 24
	quiescencePlies = 7
	// threatMargin is how far below the best a move is when its threats no longer matter.
	threatMargin = 150
	// futilityMargin is what a capture may gain besides its victim.
	futilityMargin = 150
)

// Evaluator scores moves. It serves one goroutine at a time.
type Evaluator struct {
	nnue      nnue.Evaluator
	moves     [quiescencePlies][chess.MaxMoves]chess.Move
	positions [quiescencePlies + 1]chess.Position
	nodesLeft int
	// Nodes counts the positions that the last [Evaluator.Evaluate] looked at.
	Nodes int
}

// Evaluate appends the scores of each move to evals.
func (e *Evaluator) Evaluate(pos *chess.Position, moves []chess.Move, evals []MoveEval) []MoveEval {
	e.nnue.Reset(pos)
	e.Nodes = 0
	first, best, after := len(evals), -Won, &e.positions[0]
	for _, m := range moves {
		e.makeMove(pos, m, 0)
		static, over := e.staticEval(after, true)
		quiescent := static
		if !over {
			quiescent = e.quiesceRoot(static)
		}
		e.nnue.Pop()
		best = max(best, -quiescent)
		evals = append(evals, MoveEval{int16(-static), int16(-quiescent), int16(-quiescent)})
	}
	for i, m := range moves {
		g := &evals[first+i]
		if int(g.Quiescent) < best-threatMargin || g.Static == Won {
			continue
		}
		if e.makeMove(pos, m, 0); !after.InCheck() {
			after.Play(chess.NullMove)
			g.Threat = int16(e.quiesceRoot(int(g.Static)))
		}
		e.nnue.Pop()
	}
	return evals
}

func (e *Evaluator) makeMove(before *chess.Position, m chess.Move, ply int) {
	e.nnue.Push(before, m)
	e.positions[ply] = *before
	e.positions[ply].Play(m)
	e.Nodes++
	e.nodesLeft--
}

// staticEval scores a position as it stands, for the side to move. Stalemate is
// costly to find, and is only looked for when asked.
func (e *Evaluator) staticEval(pos *chess.Position, stalemate bool) (score int, over bool) {
	switch {
	case isLost(pos):
		return -Won, true
	case stalemate && (pos.CountMoves() == 0 || pos.InsufficientMaterial()):
		return 0, true
	}
	return e.nnue.Score(pos), false
}

func isLost(pos *chess.Position) bool {
	_, reached := pos.GoalReached()
	return reached || pos.IsCheckmate()
}

func (e *Evaluator) quiesceRoot(standPat int) int {
	e.nodesLeft = quiescenceNodes - 1
	return e.quiesce(0, standPat, -Won, Won)
}

// quiesce searches from positions[ply], whose static score is known.
func (e *Evaluator) quiesce(ply, standPat, alpha, beta int) int {
	pos, best := &e.positions[ply], standPat
	if ply == quiescencePlies || e.nodesLeft <= 0 || !pos.InCheck() && standPat >= beta {
		return standPat
	}
	if pos.InCheck() {
		best = -Won
	}
	for i, m := range e.forcingMoves(ply, standPat, alpha) {
		// One way out of check that is not a capture is enough.
		if e.nodesLeft <= 0 || pos.InCheck() && i > 0 && best > -Won && pos.Captured(m) == chess.NoKind {
			break
		}
		e.makeMove(pos, m, ply+1)
		score, over := e.staticEval(&e.positions[ply+1], false)
		if !over {
			score = e.quiesce(ply+1, score, -beta, -max(alpha, best))
		}
		e.nnue.Pop()
		if best = max(best, -score); best >= beta {
			break
		}
	}
	if e.nodesLeft <= 0 && best == -Won {
		return standPat
	}
	return best
}

// forcingMoves lists the moves worth following, the greatest captures first.
func (e *Evaluator) forcingMoves(ply, standPat, alpha int) []chess.Move {
	pos := &e.positions[ply]
	moves := pos.NoisyMoves(e.moves[ply][:0])
	kept := moves[:0]
	for _, m := range moves {
		worthwhile := m.Promotion() == chess.Queen || m.Promotion() == chess.NoKind && standPat+pos.Captured(m).Value()+futilityMargin > alpha
		if pos.InCheck() || worthwhile && pos.ExchangeWins(m, -10) || ply == 0 && pos.Variant().Goal() != chess.GoalMate {
			kept = append(kept, m)
			for i := len(kept) - 1; i > 0 && mvvLVA(pos, kept[i]) > mvvLVA(pos, kept[i-1]); i-- {
				kept[i], kept[i-1] = kept[i-1], kept[i]
			}
		}
	}
	switch {
	case pos.InCheck():
		return pos.QuietMoves(kept)
	case ply == 0:
		return appendChecks(kept, pos)
	}
	return kept
}

func mvvLVA(pos *chess.Position, m chess.Move) int {
	return 8*int(pos.Captured(m)+m.Promotion()) - int(pos.At(m.From()).Kind())
}

// appendChecks adds the quiet moves by which a piece safely gives check, or the game may be won.
func appendChecks(moves []chess.Move, pos *chess.Position) []chess.Move {
	them := pos.Turn().Other()
	var squares [8]chess.Bitboard
	for kind := chess.Pawn; kind < chess.King; kind++ {
		squares[kind] = chess.Attacks(chess.NewPiece(them, kind), pos.King(them), pos.Occupied())
	}
	if pos.Variant().Goal() == chess.GoalHill {
		squares[chess.King] = chess.Hill
	}
	kept, lastCheck := moves, pos.ChecksLeft(pos.Turn()) == 1
	for _, m := range pos.QuietMoves(moves)[len(moves):] {
		if squares[pos.At(m.From()).Kind()&7].Has(m.To()) && (lastCheck || pos.ExchangeWins(m, 0)) {
			kept = append(kept, m)
		}
	}
	return kept
}
