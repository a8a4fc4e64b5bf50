package tablebase

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// BestMoves appends the moves that a player may choose among and be sure of the
// best result: any series of them turns a win into mate. There are none beyond
// the tables, and where a DTZ file is missing they only keep the result. history
// is the hashes of the positions before pos, oldest first.
func (t *Tables) BestMoves(pos *chess.Position, history []uint64, moves []chess.Move) []chess.Move {
	if t.covers(pos) && t.needsFiles(pos) {
		return t.bestMovesByFiles(pos, history, moves)
	}
	switch v, ok := t.Solve(pos); {
	case !ok:
		return moves
	case v.Result != Win:
		return appendMoves(moves, pos, v.isKeptBy)
	default:
		return win{
			isQuickest: v.isKeptBy, mateIsKnown: v.Mate > 0,
			isWithin: func(next chess.Position, plies int) bool { return toZeroing.moveWins(&next, plies) },
		}.appendMoves(moves, pos, history)
	}
}

// A win judges the moves of a won position by the positions that they lead to.
type win struct {
	isQuickest  func(next chess.Position) bool
	isWithin    func(next chess.Position, plies int) bool // of a capture, a pawn move or mate that wins
	mateIsKnown bool
}

// slack is how far the fifty-move counter may run while the winner plays as it
// likes against a bare king. There the shortest way to a capture is to give a
// piece away, and a search finds a better way if it is let.
const slack = 40

func (w win) appendMoves(moves []chess.Move, pos *chess.Position, history []uint64) []chess.Move {
	history = history[max(len(history)-pos.HalfmoveClock(), 0):]
	tooOften := func(next *chess.Position) bool { return occurrences(history, next.Hash()) >= 2 }
	hasSlack := !w.mateIsKnown && pos.ByColour(pos.Turn().Other()).Count() == 1 && !hasRepeated(pos, history)
	// Each way is tried in turn. The later ones matter only to a game that has
	// been going round in circles.
	for _, way := range [...]func(next chess.Position) bool{
		func(next chess.Position) bool {
			return !tooOften(&next) && (w.isQuickest(next) ||
				hasSlack && !slices.Contains(history, next.Hash()) && w.isWithin(next, slack-pos.HalfmoveClock()))
		},
		func(next chess.Position) bool { return !tooOften(&next) && w.isWithin(next, timeLeft(pos)) },
		w.isQuickest,
	} {
		if more := appendMoves(moves, pos, way); len(more) > len(moves) {
			return more
		}
	}
	return moves
}

// isKeptBy reports whether the move that led to next is as good as any, by the
// built-in tables. In a loss with no known mate all are, as
// the longest way to a capture is no defence.
func (v Verdict) isKeptBy(next chess.Position) bool {
	switch {
	case v.Result == Draw:
		return builtInResult(&next) != Win || !toZeroing.wonWithin(&next, timeLeft(&next))
	case v.Result == Loss:
		return !toMate.moveLoses(&next, v.Mate-1)
	case v.Mate > 0:
		return toMate.moveWins(&next, v.Mate)
	}
	return toZeroing.moveWins(&next, v.Distance)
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

// Line appends the best play of both sides up to mate, if [Tables.Solve] knows how far that is.
func (t *Tables) Line(pos *chess.Position, moves []chess.Move) []chess.Move {
	v, _ := t.Solve(pos)
	var room [maxMoves]chess.Move
	for at := *pos; v.Mate > 0; v.Result, v.Mate = -v.Result, v.Mate-1 {
		legal := at.LegalMoves(room[:0])
		best := legal[slices.IndexFunc(legal, func(m chess.Move) bool { return v.isKeptBy(after(&at, m)) })]
		moves = append(moves, best)
		at.Play(best)
	}
	return moves
}
