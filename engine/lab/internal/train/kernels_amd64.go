package train

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		gather, scatter, weigh, blame, descend = gatherAVX2, scatterAVX2, weighAVX2, blameAVX2, descendAVX2
	}
}

func gatherAVX2(sums, numbers []float32, rows []int32, sign float32)
func scatterAVX2(slopes, numbers []float32, rows []int32, sign float32)
func weighAVX2(sums, weights []float32) float32
func blameAVX2(sums, weights, gradient, owed []float32, slope float32)
func descendAVX2(weights, means, variances, slopes []float32, s *stride)
