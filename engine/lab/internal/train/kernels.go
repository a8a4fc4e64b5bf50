package train

// The output layer. Where the processor has AVX2, kernels_amd64.go replaces it with assembly.
var forward, backward = forwardPlain, backwardPlain

// forwardPlain clips and squares each value, and adds them up by their weights.
func forwardPlain(accumulator, weights []float32) (total float32) {
	for i, sum := range accumulator {
		clipped := min(max(sum, 0), 1)
		total += clipped * clipped * weights[i]
	}
	return total
}

// backwardPlain runs forwardPlain backwards: it adds to the weights' gradient, and
// the accumulator's to inputGradient.
func backwardPlain(accumulator, weights, gradient, inputGradient []float32, slope float32) {
	for i, sum := range accumulator {
		clipped := min(max(sum, 0), 1)
		gradient[i] += slope * clipped * clipped
		if sum < 1 {
			inputGradient[i] += 2 * slope * clipped * weights[i]
		}
	}
}
