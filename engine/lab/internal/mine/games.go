package mine

import (
	"errors"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/difficulty"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// Game is a game of standard chess from the usual start.
type Game struct {
	Moves  []chess.Move
	Result game.Result
	// Scores, if the game was analysed, are for the side to move after each move.
	Scores []search.Score
}

// decisive stands for a forced mate among a game's scores.
const decisive search.Score = 10_000

// ParseGame reads a row of two ratings, a speed, a result, moves and
// evaluations, between tabs. An evaluation is pawns for White, or #N.
func ParseGame(row string) (g Game, err error) {
	const resultField, movesField, scoresField = 3, 4, 5
	fields := strings.Split(row, "\t")
	if len(fields) <= scoresField {
		return g, errors.New("it is not a row of two ratings, a speed, a result, moves and evaluations")
	}
	played := game.New(chess.Start(chess.Standard))
	if _, err := played.PlayList(fields[movesField], 0); err != nil {
		return g, err
	}
	g.Moves, g.Result = played.Moves(), game.Result(fields[resultField])
	for ply, word := range strings.Fields(fields[scoresField]) {
		pawns, _ := strconv.ParseFloat(word, 64) // a move with no evaluation counts as level
		score := search.Score(100 * pawns)
		if strings.HasPrefix(word, "#-") {
			score = -decisive
		} else if strings.HasPrefix(word, "#") {
			score = decisive
		}
		if ply%2 == 0 {
			score = -score
		}
		g.Scores = append(g.Scores, score)
	}
	return g, nil
}

const (
	// winning and notWinning are on the scale of Lichess's evaluations.
	winning, notWinning search.Score = 350, 130
	// longestMate is how many moves before a game's checkmate a puzzle may start.
	longestMate = 4
	// surprising is the rating of a move that few people would have found.
	surprising = 1650
)

// pointsTo reports, with no search, whether a puzzle may lie after so many half-moves of a game.
func (g *Game) pointsTo(line tactics.Line, ply int) bool {
	pos, played := line.At(ply), line.Moves[ply]
	ahead, takesAtOnce := tactics.Lead(pos, pos.Turn()) >= leastGain, tactics.Gain(pos, played) >= leastGain
	if ply >= len(g.Scores) {
		won := g.Result == [2]game.Result{chess.White: "1-0", chess.Black: "0-1"}[pos.Turn()]
		return !ahead && (won && isSimpleEnding(pos) || endsInMate(line, ply) || !takesAtOnce && winsByForce(line, ply))
	}
	switch before, now, next := -g.Scores[ply-2], g.Scores[ply-1], -g.Scores[ply]; {
	case now < winning:
		return false
	case next <= notWinning: // the player let the win go
		return true
	case ahead:
		return false
	case before <= notWinning && !takesAtOnce: // the player was given it, and took it
		return true
	}
	return isSimpleEnding(pos) || difficulty.Rate(pos, []chess.Move{played}) >= surprising
}

func endsInMate(line tactics.Line, ply int) bool {
	left := line.Len() - ply
	return left%2 == 1 && left < 2*longestMate && line.End().IsCheckmate()
}

// winsByForce reports whether a check or a sacrifice put its player ahead a move later.
func winsByForce(line tactics.Line, ply int) bool {
	const plies = 3
	pos := line.At(ply)
	return ply+plies <= line.Len() && (line.At(ply+1).InCheck() || line.Captures(ply+1)) &&
		tactics.Lead(line.At(ply+plies), pos.Turn()) >= leastGain && gain(pos, line.Moves[ply:ply+plies]) >= leastGain
}

// isSimpleEnding reports whether a position has no piece, or few men and two pieces at most. Such
// endings are quick to search, and hold many of the hardest puzzles whether or not a player erred.
func isSimpleEnding(pos *chess.Position) bool {
	const fewMen = 10
	pawns := pos.ByKind(chess.Pawn)
	pieces := pos.Occupied() &^ pawns &^ pos.ByKind(chess.King)
	return pawns&pos.ByColour(pos.Turn()) != 0 && (pieces == 0 || pos.Occupied().Count() <= fewMen && pieces.Count() <= 2)
}
