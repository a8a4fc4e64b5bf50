package teach

import (
	"math/rand/v2"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

const (
	// maxScore leaves out mates and positions too won to teach anything.
	maxScore = 2500
	// A game past decidedScore ends with a chance of one in decidedOdds a search.
	decidedScore = 500
	decidedOdds  = 4
	// shufflingPlies without a capture or pawn move end a game.
	shufflingPlies = 24
	// stride is the half-moves played from each line: more games for the same searches.
	stride = 2
	// A game takes any line within varietyMargin of the best for its first
	// openingSearches, and after them one time in varietyOdds.
	varietyMargin   = 45
	openingSearches = 6
	varietyOdds     = 5
)

// line is a line of the teacher's, with the position at its end.
type line struct {
	score int
	moves []chess.Move
	end   chess.Position
}

// lesson is one game.
type lesson struct {
	pos              chess.Position
	searches         int
	started, decided bool
}

func (l *lesson) ongoing() bool {
	return l.started && !l.decided && l.pos.HalfmoveClock() < shufflingPlies &&
		l.pos.CountMoves() > 0 && !l.pos.InsufficientMaterial()
}

// appendSamples keeps the position if its best move is quiet, and the end of
// each line: a search's score is its judgement of the quiet position there.
func (l *lesson) appendSamples(records []byte, lines []line) []byte {
	keep := func(pos *chess.Position, score int) {
		if !pos.InCheck() && max(score, -score) <= maxScore {
			record := sample.New(pos, score)
			records = append(records, record[:]...)
		}
	}
	// The first moves from the start come up in game after game.
	const fewestMoves = 3
	if l.pos.MoveNumber() < fewestMoves && l.pos.Occupied().Count() == 32 {
		return records
	}
	if best := lines[0].moves[0]; l.pos.Captured(best) == chess.NoKind && best.Promotion() == chess.NoKind {
		keep(&l.pos, lines[0].score)
	}
	for i := range lines {
		if end := &lines[i].end; end.Turn() == l.pos.Turn() {
			keep(end, lines[i].score)
		} else {
			keep(end, -lines[i].score)
		}
	}
	return records
}

func (l *lesson) advance(lines []line, random *rand.Rand) {
	chosen := &lines[0]
	if l.searches < openingSearches || random.IntN(varietyOdds) == 0 {
		if other := &lines[random.IntN(len(lines))]; other.score >= chosen.score-varietyMargin {
			chosen = other
		}
	}
	for _, m := range chosen.moves[:min(stride+random.IntN(2), len(chosen.moves))] {
		l.pos.Play(m)
	}
	l.searches++
	lead := max(chosen.score, -chosen.score)
	l.decided = lead > maxScore || lead > decidedScore && random.IntN(decidedOdds) == 0
}
