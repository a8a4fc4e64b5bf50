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
	decidedScore = 600
	decidedOdds  = 4
	// A game that swings past swingScore is taken back, but for one time in
	// swingOdds, so that enough close games reach an ending.
	swingScore = 250
	swingOdds  = 6
	// shufflingPlies without a capture or pawn move end a game.
	shufflingPlies = 30
	// A game follows any of the teacher's lines within varietyMargin of the best.
	varietyMargin = 30
	// Between two searches our own network plays a few moves, which cost far
	// less. Neighbouring positions teach little that is new, and these are the
	// ones where its judgement leads.
	minOwnPlies = 3
	maxOwnPlies = 6
	// A game taken up from a real one ends with a chance of one in realOdds a
	// search, before it strays far from what is really played.
	realOdds = 2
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
	lastClose        *chess.Position // where the previous search was, if the game was close there
	started, decided bool
	real             bool // it is taken up from real games
}

func (l *lesson) ongoing() bool {
	return l.started && !l.decided && l.pos.HalfmoveClock() < shufflingPlies &&
		l.pos.CountMoves() > 0 && !l.pos.InsufficientMaterial()
}

// appendSamples keeps the end of each line: a search's score is its judgement
// of the quiet position there. If the teacher searched every move, it also
// keeps the position itself, where the best is quiet.
func (l *lesson) appendSamples(records []byte, lines []line, searched bool) []byte {
	keep := func(pos *chess.Position, score int) {
		if !pos.InCheck() && max(score, -score) <= maxScore {
			record := sample.New(pos, score)
			records = append(records, record[:]...)
		}
	}
	if best := lines[0].moves[0]; searched && l.pos.Captured(best) == chess.NoKind && best.Promotion() == chess.NoKind {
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

// advance moves on to the next position to search.
func (l *lesson) advance(lines []line, w *wanderer) {
	random := w.random
	lead := max(lines[0].score, -lines[0].score)
	switch {
	case lead <= swingScore:
		here := l.pos
		l.lastClose = &here
		l.follow(lines, random)
	case l.lastClose != nil && random.IntN(swingOdds) != 0:
		l.pos = *l.lastClose
	default:
		l.lastClose = nil
		l.decided = lead > maxScore || lead > decidedScore && random.IntN(decidedOdds) == 0
		l.follow(lines, random)
	}
	l.decided = l.decided || l.real && random.IntN(realOdds) == 0
	l.wander(w, minOwnPlies+random.IntN(maxOwnPlies-minOwnPlies+1))
}

func (l *lesson) wander(w *wanderer, plies int) {
	for ; plies > 0 && l.ongoing(); plies-- {
		l.pos.Play(w.shortlist(&l.pos)[0].move)
	}
}

func (l *lesson) follow(lines []line, random *rand.Rand) {
	chosen := &lines[random.IntN(len(lines))]
	if chosen.score < lines[0].score-varietyMargin {
		chosen = &lines[0]
	}
	l.pos = chosen.end
}
