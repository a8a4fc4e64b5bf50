package teach

import (
	"math/rand/v2"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
)

const (
	// shortlistLength safe moves are compared. Fewer play worse, and vary more.
	shortlistLength = 6
	// blunderMargin is the least that a capture must win for a move to be unsafe.
	blunderMargin = 50
	// Each move is liked or disliked by up to ownWhim centipawns, by chance.
	ownWhim = 25
)

// wanderer plays plausible moves with no search, in a few microseconds each.
type wanderer struct {
	evaluator nnue.Evaluator
	random    *rand.Rand
	options   []option
}

type option struct {
	move   chess.Move
	appeal int
}

// shortlist returns a few of the legal moves, at least one if there is any,
// the most appealing first. The next call overwrites them.
func (w *wanderer) shortlist(pos *chess.Position) []option {
	var buffer [chess.MaxMoves]chess.Move
	w.options = w.options[:0]
	w.evaluator.Reset(pos)
	if m := winningCapture(pos, chess.NoMove); m != chess.NoMove {
		w.consider(pos, m)
	}
	moves := pos.LegalMoves(buffer[:0])
	for i := 0; i < len(moves) && len(w.options) < shortlistLength; i++ {
		j := i + w.random.IntN(len(moves)-i)
		moves[i], moves[j] = moves[j], moves[i]
		if isSafe(pos, moves[i]) {
			w.consider(pos, moves[i])
		}
	}
	if len(w.options) == 0 && len(moves) > 0 {
		w.consider(pos, moves[0])
	}
	slices.SortFunc(w.options, func(a, b option) int { return b.appeal - a.appeal })
	return w.options
}

func (w *wanderer) consider(pos *chess.Position, m chess.Move) {
	if slices.ContainsFunc(w.options, func(o option) bool { return o.move == m }) {
		return
	}
	var appeal int
	if pos.Captured(m) != chess.NoKind && !pos.ExchangeWins(m, blunderMargin) {
		appeal = w.evaluator.Score(pos) // an even trade, which the network would see only half of
	} else {
		next := *pos
		next.Play(m)
		w.evaluator.Push(pos, m)
		appeal = -w.evaluator.Score(&next)
		w.evaluator.Pop()
	}
	w.options = append(w.options, option{m, appeal + w.random.IntN(2*ownWhim)})
}

func isSafe(pos *chess.Position, m chess.Move) bool {
	if !pos.ExchangeWins(m, 1-blunderMargin) {
		return false
	}
	next := *pos
	next.Play(m)
	return winningCapture(&next, m) == chess.NoMove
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

// questions returns up to count moves for the teacher to judge. The first is
// any at all, as most moves that a search meets are bad. The rest are safe,
// since it is in close positions that the score must be right.
func (w *wanderer) questions(pos *chess.Position, count int) (moves []chess.Move) {
	var buffer [chess.MaxMoves]chess.Move
	legal, capture := pos.LegalMoves(buffer[:0]), winningCapture(pos, chess.NoMove)
	w.random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
	if capture != chess.NoMove {
		moves = append(moves, capture)
	}
	for i, m := range legal {
		if len(moves) < count && m != capture && (i == 0 || isSafe(pos, m)) {
			moves = append(moves, m)
		}
	}
	return moves
}
