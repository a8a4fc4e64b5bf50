package imitate

import (
	"math"
	"unsafe"

	"github.com/dchess/dchess/engine/internal/policy"
)

type (
	row          [policy.Width]float32
	hiddenValues [policy.Hidden]float32
	layer        [policy.Hidden]row
)

const (
	ceiling   = float32(policy.Ceiling) / policy.Scale
	maxWeight = float32(math.MaxInt8) / policy.Scale
)

// kernels are the loops of a dense layer.
type kernels struct {
	// forwardLayer clips the accumulator, and multiplies it by each row of a layer.
	forwardLayer func(totals *hiddenValues, accumulator *row, weights *layer)
	// backwardLayer adds to the accumulator's slopes and the layer's gradient.
	backwardLayer func(slopes, accumulator *row, weights, gradient *layer, totals *hiddenValues)
}

var (
	plain   = kernels{forwardPlain, backwardPlain}
	fastest = plain
)

// flat returns a table's numbers in one slice.
func flat(table []row) []float32 { return unsafe.Slice(&table[0][0], len(table)*policy.Width) }

func forwardPlain(totals *hiddenValues, accumulator *row, weights *layer) {
	*totals = hiddenValues{}
	for i, sum := range accumulator {
		for j := range totals {
			totals[j] += min(max(sum, 0), ceiling) * weights[j][i]
		}
	}
}

func backwardPlain(slopes, accumulator *row, weights, gradient *layer, totals *hiddenValues) {
	for i, sum := range accumulator {
		for j, slope := range totals {
			gradient[j][i] += slope * min(max(sum, 0), ceiling)
			if sum > 0 && sum < ceiling {
				slopes[i] += slope * weights[j][i]
			}
		}
	}
}
