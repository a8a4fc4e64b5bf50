package search

import "math"

// Score is how good a position is for the side to move: centipawns, unless
// [Score.Mate] says otherwise. Its negation is the other side's score.
type Score int

const (
	// mate is the score of having won. Each half-move before that is worth one less.
	mate      = 32000
	mateBound = mate - 2*maxPly
	infinity  = mate + 1
	noScore   = mate + 2
	draw      = 0
)

func isMate(score int) bool { return score >= mateBound || score <= -mateBound }

// Mate returns the moves until mate, or a third check, if the search found
// one. They are negative if the side to move loses.
func (s Score) Mate() (moves int, ok bool) {
	switch {
	case s >= mateBound:
		return (mate - int(s) + 1) / 2, true
	case s <= -mateBound:
		return -(mate + int(s) + 1) / 2, true
	}
	return 0, false
}

// winSlope is Lichess's fit of results to centipawns in games between strong players.
const winSlope = 0.00368208

// WinChance returns the expected result, from 0 for a loss to 1 for a win, to
// four decimal places.
func (s Score) WinChance() float64 {
	// Rounding hides the last bits of Exp, which differ between processors.
	const places = 1e4
	return math.Round(places/(1+math.Exp(-winSlope*float64(s)))) / places
}
