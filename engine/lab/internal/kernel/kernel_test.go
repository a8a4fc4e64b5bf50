package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAssemblyAgreesWithPlainGo(t *testing.T) {
	type rowKernel = func([]float32, []float32, []uint16, []float32)
	const width = 128
	compute := func(gather, scatter rowKernel, multiply func(dst, matrix, vector []float32), adamW func([]float32, []float32, []float32, []float32, *Step)) []float32 {
		random, table, work := rand.New(rand.NewPCG(1, 2)), make([]float32, 9*width), make([]float32, 3*width)
		for i := range table {
			table[i] = float32(random.NormFloat64())
		}
		sum, means, variances := work[:width], work[width:2*width], work[2*width:]
		gather(sum, table, []uint16{3, 8, 0}, Ones)
		gather(sum, table, []uint16{5, 6}, []float32{-1, 0.5})
		scatter(sum, table, []uint16{7, 2}, []float32{-1, 2})
		multiply(means[:9], table, table[4*width:5*width])
		for _, gradient := range [][]float32{sum, table[width : 2*width]} {
			adamW(table[:width], means, variances, gradient, Optimiser{0.99, 0.01, 1.5}.Step(5, 0.1, 0.5))
		}
		return slices.Concat(table, work)
	}
	got := compute(Gather, Scatter, Multiply, AdamW)
	for i, want := range compute(gatherPlain, scatterPlain, multiplyPlain, adamWPlain) {
		if math.Abs(float64(got[i]-want)) > 1e-4 {
			t.Fatalf("number %d is %v, not %v", i, got[i], want)
		}
	}
}
