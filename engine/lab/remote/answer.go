package remote

import (
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// MateScore stands for any mate, in centipawns.
const MateScore = 30000

// Answer is the outcome of a search.
type Answer struct {
	Best  string
	Lines []Line // best first; the last report of each
}

// Line is a line of play and its score for the side to move.
type Line struct {
	Score int
	Moves []string
}

// Wait reads the answer to the oldest search that [Engine.Go] started.
func (e *Engine) Wait() (Answer, error) {
	var reports []string
	for e.output.Scan() {
		text := e.output.Text()
		if strings.HasPrefix(text, "bestmove") {
			answer := Answer{Best: wordAfter(text, "bestmove ")}
			for _, report := range reports {
				answer.Lines = append(answer.Lines, parseLine(report))
			}
			return answer, nil
		}
		if !strings.HasPrefix(text, "info ") || !strings.Contains(text, " score ") {
			continue
		}
		rank := max(numberAfter(text, " multipv "), 1)
		if rank > len(reports) {
			reports = append(reports, text)
		} else {
			reports[rank-1] = text
		}
	}
	return Answer{}, e.endedBefore("bestmove")
}

func parseLine(report string) Line {
	_, moves, _ := strings.Cut(report, " pv ")
	line := Line{Score: numberAfter(report, " score cp "), Moves: strings.Fields(moves)}
	if strings.Contains(report, " score mate ") {
		line.Score = -MateScore
		if numberAfter(report, " score mate ") > 0 {
			line.Score = MateScore
		}
	}
	return line
}

func wordAfter(text, key string) string {
	_, rest, _ := strings.Cut(text, key)
	word, _, _ := strings.Cut(rest, " ")
	return word
}

// numberAfter returns 0 where the key or its number is missing.
func numberAfter(text, key string) int {
	number, _ := strconv.Atoi(wordAfter(text, key))
	return number
}

// FindMove returns the legal move that an engine's coordinates name exactly.
func FindMove(pos *chess.Position, text string) (chess.Move, bool) {
	var buffer [chess.MaxMoves]chess.Move
	for _, m := range pos.LegalMoves(buffer[:0]) {
		if strings.HasPrefix(text, m.From().String()) && pos.UCI(m) == text {
			return m, true
		}
	}
	return chess.NoMove, false
}
