// Package difficulty rates a puzzle by how likely people are to find its
// moves, on the scale of Lichess's puzzles. It uses only integers.
package difficulty

import (
	"github.com/dchess/dchess/engine/chess"
)

// Ratings stay within the range in which Lichess has puzzles to compare with.
const (
	lowest  = 400
	highest = 3000
)

// Scale is what a weight is multiplied by.
const Scale = 256

// Weights give each feature's worth in rating points, times [Scale].
type Weights [FeatureCount]int

// Fitted returns the weights that are built in.
func Fitted() Weights { return fitted }

// Rate returns the rating of a legal solution.
func Rate(pos *chess.Position, solution []chess.Move) int {
	return fitted.Rate(Measure(pos, solution))
}

// Rate returns the rating for some features, to the nearest ten.
func (w *Weights) Rate(features Features) int {
	const step = 10
	sum := 0
	for i, value := range features {
		sum += w[i] * value
	}
	return (min(max(sum/Scale, lowest), highest) + step/2) / step * step
}
