package nnue

import "golang.org/x/sys/cpu"

// The assembly picks its loops by these. GODEBUG=cpu.avx2=off selects the
// plain ones, and cpu.avx512bw=off those for AVX2.
//
//nolint:unused // The assembly reads them.
var (
	useAVX2 = cpu.X86.HasAVX2
	// The first processors with AVX-512 slow down when it is used. They lack VBMI2.
	useAVX512 = useAVX2 && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VNNI && cpu.X86.HasAVX512VBMI2
)

//go:noescape
func update(dst, src, add, sub1, sub2 row, width int)

//go:noescape
func activate(dst *uint8, accumulator row, width int)

//go:noescape
func multiply(sums *[Hidden]int32, matrix *int8, activations *uint8, columns int)
