package train

import "math"

// The optimiser is AdamW.
const (
	meanDecay     = 0.9
	varianceDecay = 0.999
	epsilon       = 1e-8
	// negligible gradients are taken as this, or an unused weight's averages
	// would sink to subnormal numbers, on which processors crawl.
	negligible = 1e-12
)

// state is all that training must keep to be continued.
type state struct {
	Weights, Mean, Variance model
	Steps                   int64
}

// step moves the weights against the gradient summed over a batch, and clears it.
func (s *state) step(gradient *model, rate, decay float32) {
	s.Steps++
	// The variance starts at zero, so early steps would be too long.
	pace := rate * sqrt(1-float32(math.Pow(varianceDecay, float64(s.Steps))))
	for r := range gradient {
		weights, means, variances := &s.Weights[r], &s.Mean[r], &s.Variance[r]
		for i, slope := range &gradient[r] {
			slope += negligible
			means[i] = meanDecay*means[i] + (1-meanDecay)*slope
			variances[i] = varianceDecay*variances[i] + (1-varianceDecay)*slope*slope
			weight := weights[i]*(1-rate*decay) - pace*means[i]/(sqrt(variances[i])+epsilon)
			if weight*weight > maxWeight*maxWeight {
				weight = min(max(weight, -maxWeight), maxWeight)
			}
			weights[i] = weight
		}
	}
	*gradient = model{}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
