package teach

import (
	"context"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/lab/internal/sample"
	"github.com/dchess/dchess/engine/search"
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
	// Between two searches our own engine plays a few moves, which cost far
	// less. Neighbouring positions teach little that is new, and these are the
	// ones where its judgement leads.
	minOwnPlies = 3
	maxOwnPlies = 6
	ownWhim     = 25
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

// advance moves on to the next position to search.
func (l *lesson) advance(ctx context.Context, lines []line, random *rand.Rand) {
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
	l.wander(ctx, random)
}

// wander plays a few of our own engine's moves.
func (l *lesson) wander(ctx context.Context, random *rand.Rand) {
	limits := search.Limits{Depth: 1, Nodes: 1, Handicap: search.Handicap{Seed: random.Uint64(), Whim: ownWhim}}
	for plies := minOwnPlies + random.IntN(maxOwnPlies-minOwnPlies+1); plies > 0 && l.ongoing(); plies-- {
		l.pos.Play(search.Run(ctx, &l.pos, nil, limits).Lines[0].Moves[0])
	}
}

func (l *lesson) follow(lines []line, random *rand.Rand) {
	chosen := &lines[random.IntN(len(lines))]
	if chosen.score < lines[0].score-varietyMargin {
		chosen = &lines[0]
	}
	l.pos = chosen.end
}
