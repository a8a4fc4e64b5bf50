package imitate

import "golang.org/x/sys/cpu"

func fastest() kernels {
	if !cpu.X86.HasAVX512F {
		return plain
	}
	return kernels{gatherAVX512, scatterAVX512, mixAVX512, blameAVX512, adamAVX512}
}

func gatherAVX512(dst, base *row, table []row, rows []uint16)
func scatterAVX512(slopes *row, table []row, rows []uint16)
func mixAVX512(totals *narrow, sums *row, weights *layer)
func blameAVX512(slopes, sums *row, weights, gradient *layer, totals *narrow)
func adamAVX512(weights, means, variances, gradient *row, pace *pace)
