package uci

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

func (s *session) sendBestMove(result search.Result, began time.Time) {
	if len(result.Lines) == 0 {
		s.send("info depth 0 %s\nbestmove (none)", finalScore(&s.pos))
		return
	}
	s.sendInfo(result, began)
	if moves := s.uciMoves(result.Lines[0].Moves); s.settings.ponder && len(moves) > 1 {
		s.send("bestmove %s ponder %s", moves[0], moves[1])
	} else {
		s.send("bestmove %s", moves[0])
	}
}

// finalScore describes a position with no legal move.
func finalScore(pos *chess.Position) string {
	switch winner, won := pos.GoalReached(); {
	case won && winner == pos.Turn():
		return "string the side to move has already won" // the protocol has no score for that
	case won, pos.InCheck():
		return "score mate 0"
	}
	return "score cp 0"
}

func (s *session) sendInfo(result search.Result, began time.Time) {
	spent := max(s.config.Now().Sub(began), time.Microsecond)
	for i, line := range result.Lines {
		score := fmt.Sprintf("cp %d", line.Score)
		if moves, ok := line.Score.Mate(); ok {
			score = fmt.Sprintf("mate %d", moves)
		}
		if s.settings.showWDL {
			wins, losses := winsPerMille(line.Score), winsPerMille(-line.Score)
			score += fmt.Sprintf(" wdl %d %d %d", wins, 1000-wins-losses, losses)
		}
		s.send("info depth %d multipv %d score %s nodes %d nps %.0f time %d pv %s", result.Depth, i+1, score,
			result.Nodes, float64(result.Nodes)/spent.Seconds(), spent.Milliseconds(), strings.Join(s.uciMoves(line.Moves), " "))
	}
}

// winsPerMille guesses how often an engine wins against its equal. The network
// learned a scale on which a lead of 100 wins every other game.
func winsPerMille(score search.Score) int {
	const evenOdds, spread = 100, 35
	return int(math.Round(1000 / (1 + math.Exp(float64(evenOdds-score)/spread))))
}

func (s *session) uciMoves(line []chess.Move) []string {
	pos, moves := s.pos, make([]string, len(line))
	for i, m := range line {
		moves[i] = pos.UCI(m)
		pos.Play(m)
	}
	return moves
}
