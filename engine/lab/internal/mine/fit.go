package mine

import (
	"math"

	"github.com/dchess/dchess/engine/internal/difficulty"
)

// Example is a puzzle that people have rated.
type Example struct {
	Features difficulty.Features
	Rating   int
}

// Fit finds the weights of least squared error.
func Fit(examples []Example) (weights difficulty.Weights) {
	// ridge keeps a feature that never varies from making the equations singular.
	const n, ridge = difficulty.FeatureCount, 1e-3
	var equations [n][n + 1]float64
	for i := range equations {
		equations[i][i] = ridge
		for _, e := range examples {
			for j, value := range e.Features {
				equations[i][j] += float64(e.Features[i] * value)
			}
			equations[i][n] += float64(e.Features[i] * e.Rating)
		}
	}
	// The matrix is positive definite, so elimination needs no pivoting.
	for i := range equations {
		for other := range equations {
			if factor := equations[other][i] / equations[i][i]; other != i {
				for j := range equations[other] {
					equations[other][j] -= factor * equations[i][j]
				}
			}
		}
	}
	for i := range weights {
		weights[i] = int(math.Round(difficulty.Scale * equations[i][n] / equations[i][i]))
	}
	return weights
}

// Agreement returns the correlation of our ratings with people's, and the mean distance between them.
func Agreement(weights *difficulty.Weights, examples []Example) (correlation, meanError float64) {
	var x, y, xx, yy, xy float64
	n := float64(len(examples))
	for _, e := range examples {
		ours, theirs := float64(weights.Rate(e.Features)), float64(e.Rating)
		x, y, xx, yy, xy = x+ours, y+theirs, xx+ours*ours, yy+theirs*theirs, xy+ours*theirs
		meanError += math.Abs(ours-theirs) / n
	}
	return (n*xy - x*y) / math.Sqrt((n*xx-x*x)*(n*yy-y*y)), meanError
}
