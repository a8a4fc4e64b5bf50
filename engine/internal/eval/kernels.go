package eval

// These two loops are nearly all of the network's work. They define what the
// assembly must compute, to the bit, and run where there is none.

// shiftPlain sets dst to src + add - sub1 - sub2. dst may be src.
func shiftPlain(dst, src, add, sub1, sub2 *Row) {
	for i := range dst {
		dst[i] = src[i] + add[i] - sub1[i] - sub2[i]
	}
}

// weighPlain clips and squares each sum, and adds them up by their weights.
func weighPlain(mover, other *Row, weights *[2]Row) (total int32) {
	for side, sums := range [2]*Row{mover, other} {
		for i, sum := range sums {
			clipped := min(max(sum, 0), SumScale)
			total += int32(clipped*weights[side][i]) * int32(clipped)
		}
	}
	return total
}

func shift(dst, src, add, sub1, sub2 *Row) {
	if useVector {
		shiftVector(dst, src, add, sub1, sub2)
	} else {
		shiftPlain(dst, src, add, sub1, sub2)
	}
}

func weigh(mover, other *Row, weights *[2]Row) int32 {
	if useVector {
		return weighVector(mover, other, weights)
	}
	return weighPlain(mover, other, weights)
}
