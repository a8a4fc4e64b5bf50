package train

// These loops are nearly all of the work. Where the processor has AVX2,
// kernels_amd64.go replaces them with assembly.
var (
	gather  = gatherPlain
	scatter = scatterPlain
	weigh   = weighPlain
	blame   = blamePlain
	descend = descendPlain
)

// gatherPlain adds to sums the listed rows of a table as wide as it, times
// sign. There is at least one.
func gatherPlain(sums, numbers []float32, rows []int32, sign float32) {
	for _, r := range rows {
		for i, weight := range numbers[int(r)*len(sums):][:len(sums)] {
			sums[i] += sign * weight
		}
	}
}

// scatterPlain adds slopes, times sign, to each listed row.
func scatterPlain(slopes, numbers []float32, rows []int32, sign float32) {
	for _, r := range rows {
		for i, slope := range slopes {
			numbers[int(r)*len(slopes)+i] += sign * slope
		}
	}
}

// weighPlain clips and squares each sum, and adds them up by their weights.
func weighPlain(sums, weights []float32) (total float32) {
	for i, sum := range sums {
		clipped := min(max(sum, 0), 1)
		total += clipped * clipped * weights[i]
	}
	return total
}

// blamePlain runs weighPlain backwards: it adds to the weights' gradient, and
// each sum's own slope to owed.
func blamePlain(sums, weights, gradient, owed []float32, slope float32) {
	for i, sum := range sums {
		clipped := min(max(sum, 0), 1)
		gradient[i] += slope * clipped * clipped
		if sum < 1 {
			owed[i] += 2 * slope * clipped * weights[i]
		}
	}
}
