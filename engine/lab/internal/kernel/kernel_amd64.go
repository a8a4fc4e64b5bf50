package kernel

import "golang.org/x/sys/cpu"

// HasAVX2 says whether the assembly of training can run.
var HasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

func init() {
	if HasAVX2 {
		Gather, Scatter, Multiply, AdamW = gatherAVX2, scatterAVX2, multiplyAVX2, adamWAVX2
	}
}

func gatherAVX2(dst, table []float32, rows []uint16, factors []float32)
func scatterAVX2(src, table []float32, rows []uint16, factors []float32)
func multiplyAVX2(dst, matrix, vector []float32)
func adamWAVX2(weights, means, variances, gradient []float32, s *Step)
