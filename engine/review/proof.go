package review

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// The far end of a search's line is barely looked at, and may stop in the
// middle of an exchange. So a claim is checked from the point where it is made.

// maxChecks bounds the searches that go into one claim.
const maxChecks = 3

func extend(l tactics.Line, moves []chess.Move) tactics.Line {
	return tactics.Replay(l.At(0), slices.Concat(l.Moves, moves)...)
}

// lengthen adds to f's line if it is too short to show anything, as when a search stops just after changing its mind.
func (s *study) lengthen(f *finding) {
	const enough = 5
	for i := 0; i < maxChecks && !f.final && len(f.line) < enough; i++ {
		next, ok := s.probe(f, f.replay(), s.glance, nil)
		if !ok {
			return
		}
		f.line = slices.Concat(f.line, next.Moves)
	}
}

// settle returns what a side wins or loses in a line from f, once a search from the quiet point agrees.
func (s *study) settle(f *finding, l tactics.Line, side chess.Colour) tactics.Trade {
	// enough is the length of a line that can be trusted to show that nothing is won.
	const enough = 8
	trade := tactics.Settle(l, side)
	for range maxChecks {
		checked := trade.Line
		if trade.Net == 0 {
			if checked = l; l.Len() >= enough {
				break
			}
		}
		next, ok := s.probe(f, checked, 2*s.glance, nil)
		if !ok {
			break
		}
		l = extend(checked, next.Moves)
		if trade = tactics.Settle(l, side); trade.Line.Len() == checked.Len() {
			break
		}
	}
	return trade
}

// win returns the line with which the side to move at f wins the game, if it can be shown to the end.
func (s *study) win(f *finding) (tactics.Line, bool) {
	l := f.replay()
	if f.mateIn() <= 0 {
		return l, false
	}
	for range maxChecks {
		next, ok := s.probe(f, l, s.glance, nil)
		if _, mates := next.Score.Mate(); !ok || !mates {
			break
		}
		l = extend(l, next.Moves)
	}
	winner, won := l.Winner()
	return l, won && winner == f.pos.Turn()
}

// runnerUp returns the score of the best move but m at the end of a line from f.
func (s *study) runnerUp(f *finding, l tactics.Line, m chess.Move, nodes int) (search.Score, bool) {
	others := slices.DeleteFunc(l.End().LegalMoves(nil), func(other chess.Move) bool { return other == m })
	if len(others) == 0 {
		return lostScore, true
	}
	next, ok := s.probe(f, l, nodes, others)
	return next.Score, ok
}

const (
	// onlyMoveGap is the winning chance that every other move must lose.
	onlyMoveGap = 0.15
	// leastHope is the winning chance below which no move is a good one.
	leastHope = 0.40
)

// isOnlyMove reports whether, so many half-moves into a line from f, only the line's move keeps f's score.
func (s *study) isOnlyMove(f *finding, l tactics.Line, ply int) bool {
	chance := f.score.WinChance()
	// Most candidates fail at a glance. One that passes gets a closer look.
	return chance >= leastHope && !slices.ContainsFunc([]int{s.glance / 2, 3 * s.glance}, func(nodes int) bool {
		second, ok := s.runnerUp(f, l.Cut(ply), l.Moves[ply], nodes)
		return !ok || chance-second.WinChance() < onlyMoveGap
	})
}

// maxSolution is in half-moves.
const maxSolution = 7

// solution returns the start of a line from f, for as long as each move is the only good one.
func (s *study) solution(f *finding, l tactics.Line) []chess.Move {
	plies := 0
	for ply := 0; ply < min(l.Len(), maxSolution); ply += 2 {
		// In a puzzle, any move that wins at once is right.
		if _, won := l.Cut(ply + 1).Winner(); !won && !s.isOnlyMove(f, l, ply) {
			break
		}
		plies = ply + 1
	}
	return l.Cut(plies).Moves
}
