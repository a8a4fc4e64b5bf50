package imitate

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX512F {
		fastest = kernels{forwardAVX512, backwardAVX512}
	}
}

func forwardAVX512(totals *hiddenValues, accumulator *row, weights *layer)
func backwardAVX512(slopes, accumulator *row, weights, gradient *layer, totals *hiddenValues)
