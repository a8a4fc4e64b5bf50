package tablebase

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/table"
)

// A Verdict is all that the tables know of a position. Its counts are in
// half-moves, and zero in a draw or when mate has been given.
type Verdict struct {
	// Result minds the fifty-move counter, but knows nothing of repetitions.
	Result Result
	// Distance is how long the loser can put off a capture, a pawn move or mate.
	Distance int
	// Mate is how long the loser can put off mate, or zero if that is not known.
	Mate int
}

// Solve returns the verdict on a position with up to [MaxMen] men. It looks a
// few moves ahead, and so is too slow for the inside of a search.
func Solve(pos *chess.Position) (Verdict, bool) {
	if !covers(pos) {
		return Verdict{}, false
	}
	v := Verdict{Result: unhurried(pos)}
	if v.Result == Draw {
		return v, true
	}
	if v.Distance = toProgress.measure(pos, v.Result); v.Distance > timeLeft(pos) {
		return Verdict{}, pos.CastlingRights() == 0 || castlingMatters(pos)
	}
	winner := pos.Turn()
	if v.Result == Loss {
		winner = winner.Other()
	}
	if find(table.DTM, pos, winner) != nil {
		// With less time, the quickest mate may have to give way to a capture or a pawn move.
		if mate := toMate.measure(pos, v.Result); mate <= timeLeft(pos) {
			v.Mate = mate
		}
	}
	return v, true
}

// leisure is how far the fifty-move counter may run while the winner plays as
// it likes against a bare king. There the shortest way to a capture is to give a
// piece away, and a search finds a better way if it is let.
const leisure = 40

// BestMoves appends the moves that a player may choose among and be sure of the
// best result: any series of them turns a win into mate. There are none beyond
// the tables. history is the hashes of the positions before pos, oldest first.
func BestMoves(pos *chess.Position, history []uint64, moves []chess.Move) []chess.Move {
	v, ok := Solve(pos)
	if !ok {
		return moves
	}
	history = history[max(len(history)-pos.HalfmoveClock(), 0):]
	if v.Result != Win {
		return appendMoves(moves, pos, v.isKeptBy)
	}
	// Each way is tried in turn. The later ones matter only to a game that has
	// been going round in circles.
	tooOften := func(next *chess.Position) bool { return occurrences(history, next.Hash()) >= 2 }
	atLeisure := v.Mate == 0 && pos.ByColour(pos.Turn().Other()).Count() == 1 && !hasRepeated(pos, history)
	for _, way := range [...]func(next chess.Position) bool{
		func(next chess.Position) bool {
			return !tooOften(&next) && (v.isKeptBy(next) ||
				atLeisure && !slices.Contains(history, next.Hash()) && toProgress.moveWins(&next, leisure-pos.HalfmoveClock()))
		},
		func(next chess.Position) bool { return !tooOften(&next) && toProgress.moveWins(&next, timeLeft(pos)) },
		v.isKeptBy,
	} {
		if more := appendMoves(moves, pos, way); len(more) > len(moves) {
			return more
		}
	}
	return moves
}

// isKeptBy reports whether the move that led to next is as good as any. In a
// loss with no known mate all are, as the longest way to a capture is no defence.
func (v Verdict) isKeptBy(next chess.Position) bool {
	switch {
	case v.Result == Draw:
		return unhurried(&next) != Win || !toProgress.wonWithin(&next, timeLeft(&next))
	case v.Result == Loss:
		return !toMate.moveLoses(&next, v.Mate-1)
	case v.Mate > 0:
		return toMate.moveWins(&next, v.Mate)
	}
	return toProgress.moveWins(&next, v.Distance)
}

func appendMoves(moves []chess.Move, pos *chess.Position, test func(next chess.Position) bool) []chess.Move {
	var room [maxMoves]chess.Move
	for _, m := range pos.LegalMoves(room[:0]) {
		if test(after(pos, m)) {
			moves = append(moves, m)
		}
	}
	return moves
}

func occurrences(history []uint64, hash uint64) (n int) {
	for _, earlier := range history {
		if earlier == hash {
			n++
		}
	}
	return n
}

func hasRepeated(pos *chess.Position, history []uint64) bool {
	for i, hash := range history {
		if hash == pos.Hash() || slices.Contains(history[:i], hash) {
			return true
		}
	}
	return false
}

// Line appends the best play of both sides up to mate, if [Solve] knows how far that is.
func Line(pos *chess.Position, moves []chess.Move) []chess.Move {
	v, _ := Solve(pos)
	var room [maxMoves]chess.Move
	for at := *pos; v.Mate > 0; v.Result, v.Mate = -v.Result, v.Mate-1 {
		legal := at.LegalMoves(room[:0])
		best := legal[slices.IndexFunc(legal, func(m chess.Move) bool { return v.isKeptBy(after(&at, m)) })]
		moves = append(moves, best)
		at.Play(best)
	}
	return moves
}
