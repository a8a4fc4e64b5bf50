package train

import "github.com/dchess/dchess/engine/internal/nnue"

// The hidden layer. Most of an accumulator is clipped to zero, so these work on
// a list of the rest, and the weights lie with those of one input together.
// Where the processor has AVX2, kernels_amd64.go replaces them with assembly.
var findActive, forward, backward = findActivePlain, forwardPlain, backwardPlain

// hidden is a number for each hidden neuron.
type hidden = [nnue.Hidden]float32

// The engine rounds the square of anything up to this to zero.
const inactive = 15.5 / nnue.InputScale

// findActivePlain lists the values above a threshold in active, and returns how many there are.
func findActivePlain(active []uint16, accumulator []float32, threshold float32) (count int) {
	for i, sum := range accumulator {
		if sum > threshold {
			active[count] = uint16(i)
			count++
		}
	}
	return count
}

// forwardPlain clips and squares each active value, and adds it to the sums by its weights.
func forwardPlain(sums *hidden, active []uint16, accumulator, weights []float32) {
	for _, i := range active {
		clipped := min(accumulator[i], 1)
		for j := range sums {
			sums[j] += clipped * clipped * weights[int(i)*nnue.Hidden+j]
		}
	}
}

// backwardPlain runs forwardPlain backwards: it adds to the weights' gradient, and
// the accumulator's to inputGradient.
func backwardPlain(slopes *hidden, active []uint16, accumulator, weights, gradient, inputGradient []float32) {
	for _, i := range active {
		clipped := min(accumulator[i], 1)
		for j, slope := range slopes {
			gradient[int(i)*nnue.Hidden+j] += slope * clipped * clipped
			if clipped < 1 {
				inputGradient[i] += 2 * slope * clipped * weights[int(i)*nnue.Hidden+j]
			}
		}
	}
}
