// Package positional says what a line of play does, short of forcing mate or the win of material.
//
// It knows the threats, trades and features that a textbook teaches. One counts
// only if the line that it is compared with does not have it too.
package positional

import (
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A Remark is something that a line does. The zero value is none.
type Remark struct {
	// Line is the moves that bring it about, and Words follow them: "gives White a passed pawn on d5".
	Line  tactics.Line
	Words string
	// Weight is about how often, in a hundred, a remark of its kind is the reason why one move is worse than another.
	// The figures come from model-labelled verdicts on the mistakes of real games.
	Weight int
	// Target is the man that it is about, if there is one.
	Target chess.Bitboard
}

func says(weight int, words ...string) Remark {
	return Remark{Words: strings.Join(words, " "), Weight: weight}
}

func (r Remark) about(s chess.Square) Remark {
	r.Target = s.Bitboard()
	return r
}

// What is said of a line must show within near half-moves. A feature must still be there after far.
const (
	near = 6
	far  = 9
)

// Compare returns the differences between the line of a move and that of a better one, the weightiest first:
// what the worse line spoils or concedes, and what the better one achieves. The scores are the mover's, in centipawns.
func Compare(worse, better tactics.Line, worseScore, betterScore int) (conceded, missed []Remark) {
	mover, loss := worse.At(0).Turn(), betterScore-worseScore
	conceded, missed = compareFeatures(worse, better)
	conceded = append(conceded, concessionsOf(worse, better)...)
	// Where a piece falls on the way, the point is seldom anything quieter.
	if worse.Trim(2, near).Net(mover) <= -tactics.LeastSacrifice {
		for i := range conceded {
			conceded[i].Weight /= 2
		}
	}
	// A side's first move in a line is at ply 0 if it is the mover, and else at 1.
	gains := func(known []Remark, l, other tactics.Line, first, score int) []Remark {
		side := mover ^ chess.Colour(first)
		all := slices.Concat(known, captures(l, other, first, loss), effectsOf(l, other, first), trades(l, other, side, score))
		return Ranked(append(discounted(all, first), kingHunt(l, other, first)))
	}
	return gains(append(conceded, givesUp(worse, better)), worse, better, 1, -worseScore),
		gains(append(missed, prevention(better, worse)), better, worse, 0, betterScore)
}

// discounted lowers the weight of a remark for each move that it needs beyond the one at the first ply.
// The further down a line, the likelier it is that either side would have gone another way.
func discounted(remarks []Remark, first int) []Remark {
	const afterForced, afterFree = 14, 28
	for i, r := range remarks {
		for ply := first + 2; ply < r.Line.Len(); ply += 2 {
			switch {
			case r.Line.TakesBack(ply):
			case isForced(r.Line, ply-1):
				remarks[i].Weight -= afterForced
			default:
				remarks[i].Weight -= afterFree
			}
		}
	}
	return remarks
}

// Ranked returns the remarks that have any weight, the weightiest first.
func Ranked(remarks []Remark) []Remark {
	remarks = slices.DeleteFunc(remarks, func(r Remark) bool { return r.Words == "" || r.Weight <= 0 })
	slices.SortStableFunc(remarks, func(a, b Remark) int { return b.Weight - a.Weight })
	return remarks
}

// isForced reports whether a move, which is not the first, answers a check or a threat of mate, takes back or saves a piece.
func isForced(l tactics.Line, ply int) bool {
	pos := l.At(ply)
	return pos.InCheck() || tactics.ThreatensMate(pos) || l.TakesBack(ply) || l.Mover(ply) != chess.Pawn && tactics.Stake(pos, l.Moves[ply].From()) > 0
}

// owner returns "White's" or "Black's".
func owner(side chess.Colour) string { return tactics.Side(side) + "'s" }

func filesApart(a, b chess.Square) int { return max(a.File()-b.File(), b.File()-a.File()) }

// Repeats reports whether two remarks say much the same: they are about one man, or start with the same words.
func (r Remark) Repeats(other Remark) bool {
	start := func(words string) []string {
		fields := strings.Fields(words)
		return fields[:min(len(fields), 3)]
	}
	return r.Target&other.Target != 0 || slices.Equal(start(r.Words), start(other.Words))
}
