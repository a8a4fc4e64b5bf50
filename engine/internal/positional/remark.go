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
	// WinsMaterial says that Words already tell of more than the capture of a pawn.
	WinsMaterial bool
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
	if worse.Len() < 2 {
		return nil, nil
	}
	// The greater the loss, the less of it a small thing explains, though it may decide an ending.
	excess := min(max(betterScore-worseScore-120, 0)/8, 35)
	if PhaseOf(worse.At(0)) == Endgame {
		excess /= 3
	}
	conceded, missed = compareFeatures(worse, better)
	harms := raised(ofFirstMove(concessions[:], worse, better), -excess)
	// Where a piece falls on the way, the point is seldom anything quieter.
	losesPiece := func(l tactics.Line) bool { return l.Net(worse.At(0).Turn()) <= -tactics.LeastSacrifice }
	if losesPiece(worse.Trim(2, near)) {
		conceded = slices.DeleteFunc(conceded, func(r Remark) bool { return r.Words == "" || losesPiece(r.Line) })
		conceded, harms = raised(conceded, -25), raised(harms, -25)
	}
	conceded = gains(conceded, worse, better, 1, -worseScore, excess)
	// A reply that hits the very man that has moved shows the move up.
	for i, r := range conceded {
		if r.Weight > 0 && r.Line.Len() == 2 && r.Target.Has(worse.To(0)) && !worse.Captures(1) {
			conceded[i].Weight += 22
		}
	}
	// What a move allows is more often the point than what it misses, and the more so the worse the mover stands.
	conceded = raised(append(conceded, harms...), 14)
	missed = raised(gains(missed, better, worse, 0, betterScore, excess), max(min(betterScore, 300), -300)/25)
	return Ranked(append(conceded, givesUp(worse, better), activates(worse, better))), Ranked(append(missed, ofFirstMove(defences[:], better, worse)...))
}

// gains adds to the remarks on features all else that a side achieves in one line and not in the other. Its first
// move is at ply 0 if it is the mover, and else at 1. score is its own, and excess what a small thing loses in weight.
func gains(features []Remark, l, other tactics.Line, first, score, excess int) []Remark {
	small := slices.Concat(effectsOf(pawnPlans[:], l, other, first), trades(l, other, l.At(0).Turn()^chess.Colour(first), score))
	short := slices.Concat(withCaptures(features, other, first), raised(small, -excess), captures(l, other, first, excess),
		withCaptures(effectsOf(effects[:], l, other, first), other, first))
	// The defence may have one choice on the way to a tactic, but with two the line is only one of many.
	long := slices.DeleteFunc([]Remark{kingAttack(l, other, first, score), laterFork(l, other, first)}, func(r Remark) bool { return r.Line.Choices(first+1, r.Line.Len()) > 1 })
	return slices.DeleteFunc(slices.Concat(discounted(short, first), long), func(r Remark) bool { return r.Line.Len() >= first+3 && playsInTurn(other, r.Line.Moves[first:]) })
}

// withCaptures says so where the last move of a remark takes a piece that the other line keeps, as a reader sees that first.
func withCaptures(remarks []Remark, other tactics.Line, first int) []Remark {
	for i, r := range remarks {
		l, ply := r.Line, r.Line.Len()-1
		if r.Words == "" || ply%2 != first || l.At(ply).Captured(l.Moves[ply]) <= chess.Pawn || l.TakesBack(ply) {
			continue
		}
		if s := l.To(ply); !other.Cut(near).Loses(l.Origin(s, ply)) {
			remarks[i].Words = "takes " + tactics.Call(l.At(ply), s) + " and " + r.Words
		}
	}
	return remarks
}

// Purpose returns the most that the first move of a line achieves, or "" if that is little.
func Purpose(l tactics.Line) string {
	const leastEffect, leastFeature = 40, 20
	var remarks []Remark
	if l.Moves[0].Promotion() != chess.NoKind {
		return "promotes the pawn"
	}
	if l.WinsAtOnce() {
		remarks = append(remarks, says(60, "takes", tactics.Call(l.At(0), tactics.Victim(l.Moves[0]))))
	}
	if l.Len() > 1 {
		for _, e := range slices.Concat(effects[:], pawnPlans[:]) {
			remarks = append(remarks, e(l))
		}
	}
	if remarks = Ranked(remarks); len(remarks) > 0 && remarks[0].Weight >= leastEffect {
		return remarks[0].Words
	}
	// A move that gives material up is not made for a small thing.
	if r := gained(l); r.Weight >= leastFeature && tactics.Gain(l.At(0), l.Moves[0]) >= 0 {
		return r.Words
	}
	return ""
}

// playsInTurn reports whether a line has the moves, one after another.
func playsInTurn(l tactics.Line, moves []chess.Move) bool {
	at := slices.Index(l.Moves, moves[0])
	return at >= 0 && slices.Equal(l.From(at).Cut(len(moves)).Moves, moves)
}

// raised adds to the weight of each remark that has any.
func raised(remarks []Remark, by int) []Remark {
	for i, r := range remarks {
		if r.Weight > 0 {
			remarks[i].Weight += by
		}
	}
	return remarks
}

// ofFirstMove returns the remarks that need only the first move of a line.
func ofFirstMove(finders []func(l, other tactics.Line) Remark, l, other tactics.Line) (remarks []Remark) {
	if min(l.Len(), other.Len()) < 3 {
		return nil
	}
	for _, find := range finders {
		r := find(l, other)
		r.Line = l.Cut(1)
		remarks = append(remarks, r)
	}
	return remarks
}

// discounted lowers the weight of a remark for each move that it needs beyond the one at the first ply.
// The further down a line, the likelier it is that either side would have gone another way.
func discounted(remarks []Remark, first int) []Remark {
	const afterForced, afterFree = 16, 40
	for i, r := range remarks {
		for ply := first + 2; ply < r.Line.Len(); ply += 2 {
			switch {
			case r.Line.TakesBack(ply):
			case r.Line.IsForced(ply - 1):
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
	for i := range remarks {
		remarks[i].Weight = min(remarks[i].Weight, 95)
	}
	return remarks
}

// owner returns "White's" or "Black's".
func owner(side chess.Colour) string { return tactics.Side(side) + "'s" }

func filesApart(a, b chess.Square) int { return max(a.File()-b.File(), b.File()-a.File()) }

// Repeats reports whether two remarks say much the same: they are about one man, start with one verb, or one quotes the other's moves.
func (r Remark) Repeats(other Remark) bool {
	verb, _, _ := strings.Cut(r.Words, " ")
	return r.Target&other.Target != 0 || strings.HasPrefix(other.Words, verb+" ") || r.quotes(other) || other.quotes(r)
}

// quotes reports whether the words name a move of the other's line, where both lines start alike.
func (r Remark) quotes(other Remark) bool {
	moves := strings.Fields(other.Line.From(r.Line.Len()).String())
	isQuoted := func(word string) bool { return slices.Contains(moves, word) && !strings.Contains(r.Words, " on "+word) }
	return r.Line.Moves[0] == other.Line.Moves[0] && slices.ContainsFunc(strings.Fields(r.Words), isQuoted)
}
