package nnue

import "unsafe"

// These loops are nearly all of the network's work. They define what the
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

// activatePlain clips and squares each sum, into ActivationScale.
func activatePlain(dst *uint8, accumulator row, width int) {
	to := unsafe.Slice(dst, width)
	for i, sum := range unsafe.Slice(accumulator, width) {
		clipped := uint32(min(max(sum, 0), InputScale))
		to[i] = uint8((clipped*clipped + 256) >> 9)
	}
}

// multiplyPlain sets each of sums to the dot product of a row of the matrix and the activations.
func multiplyPlain(sums *[Hidden]int32, matrix *int8, activations *uint8, columns int) {
	*sums = [Hidden]int32{}
	weights := unsafe.Slice(matrix, Hidden*columns)
	for column, activation := range unsafe.Slice(activations, columns) {
		if activation == 0 { // as most are
			continue
		}
		for i := range sums {
			sums[i] += int32(activation) * int32(weights[i*columns+column])
		}
	}
}
