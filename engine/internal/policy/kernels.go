package policy

// These two loops are nearly all of the network's work. They define what the
// assembly must compute, to the bit, and run where there is none.

// accumulatePlain sets dst to base plus the listed rows, of which there is at least one. dst may be base.
func accumulatePlain(dst, base *accumulator, net Network, rows []uint16) {
	*dst = *base
	for _, r := range rows {
		for i, weight := range &net[r] {
			dst[i] += int16(weight)
		}
	}
}

// forwardPlain clips the accumulator, and multiplies it by each row of a layer.
func forwardPlain(totals *[Hidden]int32, in *accumulator, layer *[Hidden]Row) {
	*totals = [Hidden]int32{}
	for i, sum := range in {
		if sum <= 0 {
			continue
		}
		for j := range layer {
			totals[j] += int32(min(sum, Ceiling)) * int32(layer[j][i])
		}
	}
}

func accumulate(dst, base *accumulator, net Network, rows []uint16) {
	if useVector {
		accumulateVector(dst, base, net, rows)
	} else {
		accumulatePlain(dst, base, net, rows)
	}
}

func forward(totals *[Hidden]int32, in *accumulator, layer *[Hidden]Row) {
	if useVector {
		forwardVector(totals, in, layer)
	} else {
		forwardPlain(totals, in, layer)
	}
}
