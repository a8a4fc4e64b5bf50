package nnue

// Every arm64 has NEON.

//go:noescape
func shift(dst, src, add, sub1, sub2 row, width int)

//go:noescape
func weigh(mover, other, weights row, width int) int32
