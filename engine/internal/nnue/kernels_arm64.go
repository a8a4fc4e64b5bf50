package nnue

// Every arm64 has NEON.

//go:noescape
func update(dst, src, add, sub1, sub2 row, width int)

//go:noescape
func forward(mover, other, weights row, width int) int32
