package imitate

import (
	"math"

	"github.com/dchess/dchess/engine/internal/policy"
)

type (
	row    [policy.Width]float32
	narrow [policy.Hidden]float32
	layer  [policy.Hidden]row
)

const (
	ceiling   = float32(policy.Ceiling) / policy.Scale
	maxWeight = float32(math.MaxInt8) / policy.Scale
)

// kernels are the loops that are nearly all of the work.
type kernels struct {
	// gather sets dst to base plus the listed rows, of which there is at least one.
	gather func(dst, base *row, table []row, rows []uint16)
	// scatter adds slopes to each listed row.
	scatter func(slopes *row, table []row, rows []uint16)
	// mix clips the sums, and weighs them by each row of a layer.
	mix func(totals *narrow, sums *row, weights *layer)
	// blame runs mix backwards, adding to the sums' slopes and the layer's gradient.
	blame func(slopes, sums *row, weights, gradient *layer, totals *narrow)
	// adam moves one row of weights against its gradient, and clears that.
	adam func(weights, means, variances, gradient *row, pace *pace)
}

// pace is one step's settings of the optimiser, AdamW.
type pace struct {
	meanGain, varianceGain float32
	rate, keep             float32
	epsilon, limit         float32
	// negligible is added to gradients, or an unused weight's averages would
	// sink to subnormal numbers, on which processors crawl.
	negligible float32
}

var plain = kernels{gatherPlain, scatterPlain, mixPlain, blamePlain, adamPlain}

func gatherPlain(dst, base *row, table []row, rows []uint16) {
	*dst = *base
	for _, r := range rows {
		dst.add(&table[r])
	}
}

func scatterPlain(slopes *row, table []row, rows []uint16) {
	for _, r := range rows {
		table[r].add(slopes)
	}
}

func (r *row) add(other *row) {
	for i, value := range other {
		r[i] += value
	}
}

func mixPlain(totals *narrow, sums *row, weights *layer) {
	*totals = narrow{}
	for i, sum := range sums {
		for j := range totals {
			totals[j] += min(max(sum, 0), ceiling) * weights[j][i]
		}
	}
}

func blamePlain(slopes, sums *row, weights, gradient *layer, totals *narrow) {
	for i, sum := range sums {
		for j, slope := range totals {
			gradient[j][i] += slope * min(max(sum, 0), ceiling)
			if sum > 0 && sum < ceiling {
				slopes[i] += slope * weights[j][i]
			}
		}
	}
}

func adamPlain(weights, means, variances, gradient *row, p *pace) {
	for i, slope := range gradient {
		slope += p.negligible
		means[i] += p.meanGain * (slope - means[i])
		variances[i] += p.varianceGain * (slope*slope - variances[i])
		step := p.rate * means[i] / (float32(math.Sqrt(float64(variances[i]))) + p.epsilon)
		weights[i] = min(max(weights[i]*p.keep-step, -p.limit), p.limit)
	}
	*gradient = row{}
}
