package train

import "github.com/dchess/dchess/engine/lab/internal/kernel"

func init() {
	if kernel.HasAVX2 {
		forward, backward = forwardAVX2, backwardAVX2
	}
}

func forwardAVX2(accumulator, weights []float32) float32
func backwardAVX2(accumulator, weights, gradient, inputGradient []float32, slope float32)
