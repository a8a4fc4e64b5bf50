// Package kernel holds the loops that training both networks spends its time
// in. Every row's length must be a multiple of 64.
package kernel

import (
	"math"
	"slices"
)

// Where the processor has AVX2, kernel_amd64.go replaces these with assembly.
var (
	// Gather adds to dst the listed rows of a table as wide as it, each times its factor. There is at least one.
	Gather = gatherPlain
	// Scatter adds src to each listed row, times that row's factor. There is at least one.
	Scatter = scatterPlain
	// Multiply sets each of dst to the dot product of a row of the matrix and the vector.
	Multiply = multiplyPlain
	// AdamW moves weights against their gradient, and updates its running mean and variance.
	AdamW = adamWPlain
)

// Ones are factors that leave any list of rows as it is.
var Ones = slices.Repeat([]float32{1}, 1024)

var firstRow = []uint16{0}

// Add adds src to dst.
func Add(dst, src []float32) { Gather(dst, src, firstRow, Ones) }

func gatherPlain(dst, table []float32, rows []uint16, factors []float32) {
	for j, r := range rows {
		for i, value := range table[int(r)*len(dst):][:len(dst)] {
			dst[i] += factors[j] * value
		}
	}
}

func scatterPlain(src, table []float32, rows []uint16, factors []float32) {
	for j, r := range rows {
		for i, value := range src {
			table[int(r)*len(src)+i] += factors[j] * value
		}
	}
}

func multiplyPlain(dst, matrix, vector []float32) {
	clear(dst)
	for i, value := range matrix[:len(dst)*len(vector)] {
		dst[i/len(vector)] += value * vector[i%len(vector)]
	}
}

// Optimiser is the settings of AdamW that hold for a whole run.
type Optimiser struct {
	Beta2, Epsilon float64
	// MaxWeight keeps the weights within what their integers can hold.
	MaxWeight float32
}

// Step is the numbers of one step, laid out for the assembly to read.
type Step struct {
	rate, kept                           float32
	meanRate, varianceRate               float32
	epsilon, negligible, lowest, highest float32
}

// Step returns the numbers for a step, counting from 1, with that learning rate and weight decay.
func (o Optimiser) Step(number int, rate, decay float64) *Step {
	// negligible is added to each gradient, or an unused weight's averages
	// would sink to subnormal numbers, on which processors crawl.
	const beta1, negligible = 0.9, 1e-12
	// The variance starts at zero, so early steps would be too long.
	corrected := rate * math.Sqrt(1-math.Pow(o.Beta2, float64(number)))
	return &Step{float32(corrected), float32(1 - rate*decay), 1 - beta1, float32(1 - o.Beta2), float32(o.Epsilon), negligible, -o.MaxWeight, o.MaxWeight}
}

func adamWPlain(weights, means, variances, gradient []float32, s *Step) {
	for i, g := range gradient {
		g += s.negligible
		means[i] += s.meanRate * (g - means[i])
		variances[i] += s.varianceRate * (g*g - variances[i])
		change := s.rate * means[i] / (float32(math.Sqrt(float64(variances[i]))) + s.epsilon)
		weights[i] = min(max(weights[i]*s.kept-change, s.lowest), s.highest)
	}
}
