package train

import "golang.org/x/sys/cpu"

const rowBytes = 4 * len(row{}) //nolint:unused // The assembly reads it through go_asm.h.

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		gather, scatter, weigh, blame = gatherAVX2, scatterAVX2, weighAVX2, blameAVX2
	}
}

func gatherAVX2(sums *row, m *model, rows []uint16)
func scatterAVX2(slopes *row, m *model, rows []uint16)
func weighAVX2(sums, weights *row) float32
func blameAVX2(sums, weights, gradient *row, slope float32)
