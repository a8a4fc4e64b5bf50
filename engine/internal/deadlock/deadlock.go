// Package deadlock proves that a side can never win, however the other helps.
//
// To decide that for every position takes an unbounded search. So each proof
// here is sound and has a bound on its work, and where it fails the side is
// taken to have a chance.
package deadlock

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// sides is a set of colours.
type sides uint8

const bothSides sides = 1<<chess.White | 1<<chess.Black

func only(c chess.Colour) sides { return 1 << c }

func (s sides) has(c chess.Colour) bool { return s&only(c) != 0 }

const (
	// maxForced is the most moves that count as having no real choice.
	maxForced = 2
	// maxFollowed is the most moves that IsDead follows from where it starts.
	maxFollowed = 8

	quickPositions    = 64
	thoroughPositions = 512
)

// IsDead reports whether neither side can win a position that has that many
// legal moves, at least one. An ordinary position costs a few nanoseconds.
func IsDead(pos *chess.Position, moves int) bool {
	candidates := unblocked(pos, bothSides)
	if candidates == 0 || moves > maxFollowed {
		return candidates == 0
	}
	var seen [quickPositions]uint64
	s := search{seen: seen[:], forcedOnly: true}
	return !s.mayWin(pos, candidates, 0)
}

// CannotWin reports whether one side cannot. It tries harder than [IsDead].
func CannotWin(pos *chess.Position, c chess.Colour) bool {
	var seen [thoroughPositions]uint64
	s := search{seen: seen[:]}
	return !s.mayWin(pos, unblocked(pos, only(c)), 0)
}

// IsShutOut reports whether want of material or locked pawns keep a side from
// winning. It follows no moves, and so is quick enough for an evaluation.
func IsShutOut(pos *chess.Position, c chess.Colour) bool { return unblocked(pos, only(c)) == 0 }

// A search visits every position that can follow, as long as it has room for them.
type search struct {
	seen       []uint64 // the first count are hashes
	count      int
	forcedOnly bool // give up where both sides in turn have a real choice
}

// mayWin reports whether the search fails to rule out a win for one of the
// candidates. choicesBefore is how many moves the position before had.
func (s *search) mayWin(pos *chess.Position, candidates sides, choicesBefore int) bool {
	if candidates == 0 {
		return false
	}
	choices := pos.CountMoves()
	switch winner, won := pos.GoalReached(); {
	case won:
		return candidates.has(winner)
	case choices == 0:
		return pos.InCheck() && candidates.has(pos.Turn().Other())
	case s.forcedOnly && min(choices, choicesBefore) > maxForced:
		return true
	case slices.Contains(s.seen[:s.count], pos.Hash()):
		return false
	case s.count == len(s.seen):
		return true
	}
	s.seen[s.count] = pos.Hash()
	s.count++

	var (
		room [chess.MaxMoves]chess.Move
		next chess.Position
	)
	for _, m := range pos.LegalMoves(room[:0]) {
		next = *pos
		next.Play(m)
		still := candidates
		if next.HalfmoveClock() == 0 { // other moves change neither material nor pawns
			still = unblocked(&next, candidates)
		}
		if s.mayWin(&next, still, choices) {
			return true
		}
	}
	return false
}
