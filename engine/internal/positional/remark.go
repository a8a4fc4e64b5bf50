// Package positional says what a line of play changes on the board, apart from material.
//
// It knows the features that a textbook teaches, and what each is worth. A change
// counts only if it is still there some moves later.
package positional

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A Remark is a lasting change on the board. The zero value is none.
type Remark struct {
	// Line is the moves that bring it about, and Words follow them: "gives White a passed pawn on d5".
	Line  tactics.Line
	Words string
	// Worth is in centipawns.
	Worth int
	// Target is the man that is taken or attacked, if one is.
	Target chess.Bitboard
}

// With adds another remark, if that is weighty, is on the same moves and leaves the sentence short.
func (r Remark) With(other Remark) Remark {
	const least = 50
	both := r.Words + other.Words
	if r.Words != "" && other.Worth >= least && r.Words != other.Words && r.Line.Len() == other.Line.Len() && !strings.Contains(both, ",") && !strings.Contains(both, " and ") {
		r.Words, r.Worth = r.Words+" and "+other.Words, r.Worth+other.Worth/2
	}
	return r
}

// A feature is something that a side has more or less of.
type feature struct {
	// value is in centipawns, and higher is better for the side.
	value func(pos *chess.Position, side chess.Colour) int
	// gain and loss word a rise or a fall. They return "", or are nil, where there is nothing plain to name.
	gain, loss func(c change) string
	// within is how many half-moves may lead up to the change, if more than a move and its reply.
	within int
}

// A change is two positions of a line, and the side whose feature differs between them.
type change struct {
	before, after *chess.Position
	side          chess.Colour
}

func (c change) owner() string { return tactics.Side(c.side) }

var features = [...]feature{
	kingSafety, castling, kingActivity, passedPawns, pawnWeaknesses, centre,
	development, mobility, rookActivity,
}

// A change must show within near half-moves, and still be there after far.
const (
	near = 6
	far  = 9
)

// A sample is a line, with the quiet moments at which it is measured.
type sample struct {
	tactics.Line
	near, far int
}

func sampleOf(l tactics.Line) sample {
	return sample{l, l.Trim(2, near).Len(), l.Trim(near, far).Len()}
}

// Compare returns the weightiest differences between the line of a move and that of a better one:
// what the worse line spoils or concedes, and what the better one achieves.
func Compare(worse, better tactics.Line) (conceded, missed Remark) {
	mover, w, b := worse.At(0).Turn(), sampleOf(worse), sampleOf(better)
	for _, f := range features {
		// The feature is weighed for both sides together, and the words are of the part that changes most.
		var atNear, atFar, most int
		var remark Remark
		var isMissed bool
		for _, side := range [...]chess.Colour{mover, mover.Other()} {
			at := f.seenBy(mover, side)
			gap := at(b.At(b.near)) - at(w.At(w.near))
			atNear, atFar = atNear+gap, atFar+at(b.At(b.far))-at(w.At(w.far))
			if fall := at(w.At(0)) - at(w.At(w.near)); gap > most && 2*fall >= gap {
				most, remark, isMissed = gap, f.remark(w, side, mover, gap), false
			} else if gap > most {
				most, remark, isMissed = gap, f.remark(b, side, mover.Other(), gap), true
			}
		}
		if remark.Worth = min(atNear, atFar); isMissed {
			missed = Weightiest(missed, remark)
		} else {
			conceded = Weightiest(conceded, remark)
		}
	}
	return conceded, missed
}

// Purpose returns the most that a line achieves for the side that starts it.
func Purpose(l tactics.Line) (purpose Remark) {
	mover, s := l.At(0).Turn(), sampleOf(l)
	for _, f := range features {
		for _, side := range [...]chess.Colour{mover, mover.Other()} {
			at := f.seenBy(mover, side)
			// A later move of the line may be the cause of the rest.
			worth := min(at(s.At(l.Exchange())), at(s.At(s.near)), at(s.At(s.far))) - at(s.At(0))
			purpose = Weightiest(purpose, f.remark(sample{l, l.Exchange(), s.far}, side, mover.Other(), worth))
		}
	}
	return purpose
}

// seenBy returns what a side's feature is worth to the mover.
func (f feature) seenBy(mover, side chess.Colour) func(*chess.Position) int {
	if side == mover {
		return func(pos *chess.Position) int { return f.value(pos, side) }
	}
	return func(pos *chess.Position) int { return -f.value(pos, side) }
}

// remark words the change in a side's feature, from the move that makes most of it for good.
// loser is the side that it does harm to.
func (f feature) remark(s sample, side, loser chess.Colour, worth int) Remark {
	if worth <= 0 {
		return Remark{}
	}
	start := f.value(s.At(0), side)
	whole, words := f.value(s.At(s.near), side)-start, f.gain
	if whole < 0 {
		words = f.loss
	}
	if whole == 0 || words == nil {
		return Remark{}
	}
	ply := s.near
	for ply > 1 && 100*(f.value(s.At(ply-1), side)-start)/whole >= 60 {
		ply--
	}
	said := words(change{s.At(0), s.At(ply), side})
	// What is said may have been true for some moves before it came to matter.
	for ply > 1 && (f.value(s.At(ply-1), side)-start)*whole > 0 && words(change{s.At(0), s.At(ply - 1), side}) == said {
		ply--
	}
	if ply > max(f.within, 2) {
		return Remark{}
	}
	// A change does not count if it takes a move that the loser was free not to make.
	for at := 1; at < ply; at++ {
		if s.At(at).Turn() == loser && !isForced(s.Line, at) {
			return Remark{}
		}
	}
	// An exchange is told to its end.
	for ply < s.near && s.Captures(ply-1) && s.Takes(ply, s.To(ply-1)) {
		ply++
	}
	return Remark{Line: s.Cut(ply), Words: words(change{s.At(0), s.At(ply), side}), Worth: worth}
}

// isForced reports whether a move, which is not the first, answers a check, takes back or saves a piece.
func isForced(l tactics.Line, ply int) bool {
	pos := l.At(ply)
	return pos.InCheck() || l.Captures(ply-1) && l.Takes(ply, l.To(ply-1)) || l.Mover(ply) != chess.Pawn && tactics.Stake(pos, l.Moves[ply].From()) > 0
}

// Weightiest returns the first of the remarks that are worth most.
func Weightiest(remarks ...Remark) (best Remark) {
	for _, r := range remarks {
		if r.Words != "" && r.Worth > best.Worth {
			best = r
		}
	}
	return best
}
