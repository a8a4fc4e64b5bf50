package nnue

// Every arm64 has NEON.

//go:noescape
func update(dst, src, add, sub1, sub2 row, width int)

//go:noescape
func activate(dst *uint8, accumulator row, width int)

//go:noescape
func multiply(sums *[Hidden]int32, matrix *int8, activations *uint8, columns int)
