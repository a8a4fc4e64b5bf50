package nnue

import "unsafe"

// These two loops are nearly all of the network's work. They define what the
// assembly must compute, to the bit, and run where there is none.

// row points to the first of a value for each neuron. It is no slice, as
// passing five of those would take a good part of a kernel's time.
type row = *int16

// updatePlain sets dst to src + add - sub1 - sub2. dst may be src.
func updatePlain(dst, src, add, sub1, sub2 row, width int) {
	to, from := unsafe.Slice(dst, width), unsafe.Slice(src, width)
	a, b, c := unsafe.Slice(add, width), unsafe.Slice(sub1, width), unsafe.Slice(sub2, width)
	for i := range to {
		to[i] = from[i] + a[i] - b[i] - c[i]
	}
}

// forwardPlain clips and squares each sum, and adds them up by two rows of weights.
func forwardPlain(mover, other, weights row, width int) (total int32) {
	for side, accumulator := range [2]row{mover, other} {
		weights := unsafe.Slice(weights, 2*width)[side*width:][:width]
		for i, sum := range unsafe.Slice(accumulator, width) {
			clipped := min(max(sum, 0), InputScale)
			total += int32(clipped*weights[i]) * int32(clipped)
		}
	}
	return total
}
