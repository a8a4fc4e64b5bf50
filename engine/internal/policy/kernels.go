package policy

// These two loops are nearly all of the network's work. They define what the
// assembly must compute, to the bit, and run where there is none.

// gatherPlain sets dst to base plus the listed rows, of which there is at least one. dst may be base.
func gatherPlain(dst, base *sums, net Network, rows []uint16) {
	*dst = *base
	for _, r := range rows {
		for i, weight := range &net[r] {
			dst[i] += int16(weight)
		}
	}
}

// mixPlain clips the sums, and weighs them by each row of a layer.
func mixPlain(totals *[Narrow]int32, in *sums, layer *[Narrow]Row) {
	*totals = [Narrow]int32{}
	for i, sum := range in {
		if sum <= 0 {
			continue
		}
		for j := range layer {
			totals[j] += int32(min(sum, Ceiling)) * int32(layer[j][i])
		}
	}
}

func gather(dst, base *sums, net Network, rows []uint16) {
	if useVector {
		gatherVector(dst, base, net, rows)
	} else {
		gatherPlain(dst, base, net, rows)
	}
}

func mix(totals *[Narrow]int32, in *sums, layer *[Narrow]Row) {
	if useVector {
		mixVector(totals, in, layer)
	} else {
		mixPlain(totals, in, layer)
	}
}
