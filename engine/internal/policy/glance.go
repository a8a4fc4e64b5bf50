package policy

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// Won is a glance's score for a game that is won by force. No other comes near it.
const Won = nnue.MaxScore + 1000

// Glance is what can be seen of a move at once, in centipawns for its player.
type Glance struct {
	// Hoped is the score if the move is simply allowed to stand.
	Hoped int16
	// Settled is the score once the captures and checks that answer it are played out.
	Settled int16
	// Threat is the score if it is ignored, and its player captures or checks next.
	// It is Settled for a check, and for a move that plainly loses.
	Threat int16
}

const (
	// A glance at one move settles twice, each time within settleNodes positions.
	settleNodes = 24
	settlePlies = 7
	// plainLoss is how far below the best a move is when its threats no longer matter.
	plainLoss = 150
	// futile is what a capture may gain besides its victim.
	futile = 150
)

// Eye glances at moves. It serves one goroutine at a time.
type Eye struct {
	evaluator nnue.Evaluator
	moves     [settlePlies][chess.MaxMoves]chess.Move
	positions [settlePlies + 1]chess.Position
	left      int
	// Nodes counts the positions that the last [Eye.Look] looked at.
	Nodes int
}

// Look appends a glance at each of the moves to glances.
func (e *Eye) Look(pos *chess.Position, moves []chess.Move, glances []Glance) []Glance {
	e.evaluator.Reset(pos)
	e.Nodes = 0
	first, best, after := len(glances), -Won, &e.positions[0]
	for _, m := range moves {
		e.enter(pos, m, 0)
		hoped, over := e.stand(after, true)
		settled := hoped
		if !over {
			settled = e.settleAfresh(hoped)
		}
		e.evaluator.Pop()
		best = max(best, -settled)
		glances = append(glances, Glance{int16(-hoped), int16(-settled), int16(-settled)})
	}
	for i, m := range moves {
		g := &glances[first+i]
		if int(g.Settled) < best-plainLoss || g.Hoped == Won {
			continue
		}
		if e.enter(pos, m, 0); !after.InCheck() {
			after.Play(chess.NullMove)
			g.Threat = int16(e.settleAfresh(int(g.Hoped)))
		}
		e.evaluator.Pop()
	}
	return glances
}

func (e *Eye) enter(before *chess.Position, m chess.Move, ply int) {
	e.evaluator.Push(before, m)
	e.positions[ply] = *before
	e.positions[ply].Play(m)
	e.Nodes++
	e.left--
}

// stand scores a position as it stands, for the side to move. Stalemate is
// costly to find, and is only looked for when asked.
func (e *Eye) stand(pos *chess.Position, stalemate bool) (score int, over bool) {
	switch {
	case isLost(pos):
		return -Won, true
	case stalemate && (pos.CountMoves() == 0 || pos.InsufficientMaterial()):
		return 0, true
	}
	return e.evaluator.Score(pos), false
}

func isLost(pos *chess.Position) bool {
	_, reached := pos.GoalReached()
	return reached || pos.IsCheckmate()
}

func (e *Eye) settleAfresh(standing int) int {
	e.left = settleNodes - 1
	return e.settle(0, standing, -Won, Won)
}

// settle is a quiescence search from positions[ply], whose standing score is known.
func (e *Eye) settle(ply, standing, alpha, beta int) int {
	pos, best := &e.positions[ply], standing
	if ply == settlePlies || e.left <= 0 || !pos.InCheck() && standing >= beta {
		return standing
	}
	if pos.InCheck() {
		best = -Won
	}
	for i, m := range e.forcing(ply, standing, alpha) {
		// One way out of check that is not a capture is enough.
		if e.left <= 0 || pos.InCheck() && i > 0 && best > -Won && pos.Captured(m) == chess.NoKind {
			break
		}
		e.enter(pos, m, ply+1)
		score, over := e.stand(&e.positions[ply+1], false)
		if !over {
			score = e.settle(ply+1, score, -beta, -max(alpha, best))
		}
		e.evaluator.Pop()
		if best = max(best, -score); best >= beta {
			break
		}
	}
	if e.left <= 0 && best == -Won {
		return standing
	}
	return best
}

// forcing lists the moves worth following, the greatest captures first.
func (e *Eye) forcing(ply, standing, alpha int) []chess.Move {
	pos := &e.positions[ply]
	moves := pos.NoisyMoves(e.moves[ply][:0])
	kept := moves[:0]
	for _, m := range moves {
		worthwhile := m.Promotion() == chess.Queen || m.Promotion() == chess.NoKind && standing+pos.Captured(m).Value()+futile > alpha
		if pos.InCheck() || worthwhile && pos.ExchangeWins(m, -10) || ply == 0 && pos.Variant().Goal() != chess.GoalMate {
			kept = append(kept, m)
			for i := len(kept) - 1; i > 0 && appetite(pos, kept[i]) > appetite(pos, kept[i-1]); i-- {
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

func appetite(pos *chess.Position, m chess.Move) int {
	return 8*int(pos.Captured(m)+m.Promotion()) - int(pos.At(m.From()).Kind())
}

// appendChecks adds the quiet moves by which a piece safely gives check, or the game may be won.
func appendChecks(moves []chess.Move, pos *chess.Position) []chess.Move {
	them := pos.Turn().Other()
	var squares [8]chess.Bitboard
	for kind := chess.Pawn; kind < chess.King; kind++ {
		squares[kind] = tactics.Attacks(chess.NewPiece(them, kind), pos.King(them), pos.Occupied())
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
