package datagen

import (
	"math"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
)

const (
	// comparedMoves safe moves are compared. Fewer play worse, and vary more.
	comparedMoves = 6
	// blunderMargin is the least that a capture must win for a move to be unsafe.
	blunderMargin = 50
	// Up to noise centipawns are added to each move's score, by chance.
	noise = 50
	// maxExchangePlies bounds a run of captures and checks.
	maxExchangePlies = 10
)

// mover plays plausible moves with no search, in a few microseconds each.
type mover struct {
	evaluator nnue.Evaluator
	random    *rand.Rand
	legal     [chess.MaxMoves]chess.Move
}

func (m *mover) score(pos *chess.Position) int {
	m.evaluator.Reset(pos)
	return m.evaluator.Score(pos)
}

// choose returns the best of a few safe moves. There must be a legal one.
func (m *mover) choose(pos *chess.Position) chess.Move {
	moves := m.drawMoves(pos, comparedMoves, 0)
	if len(moves) == 0 {
		return m.legal[0]
	}
	m.evaluator.Reset(pos)
	best, bestScore := chess.NoMove, math.MinInt
	for _, move := range moves {
		if score := m.scoreAfter(pos, move) + m.random.IntN(noise); score > bestScore {
			best, bestScore = move, score
		}
	}
	return best
}

func (m *mover) scoreAfter(pos *chess.Position, move chess.Move) int {
	if pos.Captured(move) != chess.NoKind && !pos.ExchangeWins(move, blunderMargin) {
		return m.evaluator.Score(pos) // an even trade, which the network would see only half of
	}
	m.evaluator.Push(pos, move)
	defer m.evaluator.Pop()
	return -m.evaluator.Score(pos.After(move))
}

// variedMoves returns up to count moves to learn from. One may be any at all,
// as most moves that a search meets are bad. The rest are safe, since it is in
// close positions that the score must be right.
func (m *mover) variedMoves(pos *chess.Position, count int) []chess.Move {
	return append([]chess.Move(nil), m.drawMoves(pos, count, 1)...)
}

// drawMoves returns a winning capture, if there is one, and random moves up to
// count, of which all but the first few are safe. The next call overwrites them.
func (m *mover) drawMoves(pos *chess.Position, count, unchecked int) []chess.Move {
	legal, capture, kept := pos.LegalMoves(m.legal[:0]), winningCapture(pos, chess.NoMove), 0
	if capture != chess.NoMove {
		count--
	}
	for i := 0; i < len(legal) && kept < count; i++ {
		j := i + m.random.IntN(len(legal)-i)
		legal[i], legal[j] = legal[j], legal[i]
		if legal[i] != capture && (i < unchecked || isSafe(pos, legal[i])) {
			legal[kept] = legal[i]
			kept++
		}
	}
	if capture != chess.NoMove {
		return append(legal[:kept], capture)
	}
	return legal[:kept]
}

// resolveCaptures plays on until there is no check and nothing to win, and
// reports whether that position was reached.
func (m *mover) resolveCaptures(pos *chess.Position) bool {
	for range maxExchangePlies {
		move := winningCapture(pos, chess.NoMove)
		if move == chess.NoMove {
			if !pos.InCheck() {
				return true
			}
			if pos.CountMoves() == 0 {
				return false
			}
			move = m.choose(pos)
		}
		pos.Play(move)
	}
	return false
}

func isSafe(pos *chess.Position, move chess.Move) bool {
	if !pos.ExchangeWins(move, 1-blunderMargin) {
		return false
	}
	return winningCapture(pos.After(move), move) == chess.NoMove
}

// winningCapture returns the capture of the largest piece that can be won,
// unless that only takes back the piece that played last.
func winningCapture(pos *chess.Position, last chess.Move) (best chess.Move) {
	var buffer [chess.MaxMoves]chess.Move
	for _, m := range pos.NoisyMoves(buffer[:0]) {
		larger := best == chess.NoMove || pos.Captured(m)+m.Promotion() > pos.Captured(best)+best.Promotion()
		if larger && (last == chess.NoMove || m.To() != last.To()) && pos.ExchangeWins(m, blunderMargin) {
			best = m
		}
	}
	return best
}
