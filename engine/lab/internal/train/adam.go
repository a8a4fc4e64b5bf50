package train

import "math"

// The optimiser is AdamW.
const (
	meanDecay     = 0.9
	varianceDecay = 0.999
	epsilon       = 1e-8
	// negligible is added to each gradient, or an unused weight's averages
	// would sink to subnormal numbers, on which processors crawl.
	negligible = 1e-12
	// maxWeight keeps the quantised sums and products within 16 bits.
	maxWeight = 1.98
)

// stride is the numbers of one step, laid out for the assembly to read.
type stride struct {
	pace, kept                           float32
	meanRate, varianceRate               float32
	epsilon, negligible, lowest, highest float32
}

func newStride(step int64, rate, decay float64) *stride {
	// The variance starts at zero, so early steps would be too long.
	pace := rate * math.Sqrt(1-math.Pow(varianceDecay, float64(step)))
	return &stride{float32(pace), float32(1 - rate*decay), 1 - meanDecay, 1 - varianceDecay, epsilon, negligible, -maxWeight, maxWeight}
}

// descendPlain moves the weights against their slopes.
func descendPlain(weights, means, variances, slopes []float32, s *stride) {
	for i, slope := range slopes {
		slope += s.negligible
		means[i] += s.meanRate * (slope - means[i])
		variances[i] += s.varianceRate * (slope*slope - variances[i])
		weights[i] = min(max(weights[i]*s.kept-s.pace*means[i]/(sqrt(variances[i])+s.epsilon), s.lowest), s.highest)
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
