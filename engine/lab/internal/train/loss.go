package train

import "math"

// Scores are compared as chances of winning, so that an error matters most in
// a close game. A second, flatter curve keeps won positions in order.
const (
	closeScale = 260 // centipawns
	wideScale  = 1000
	wideShare  = 0.3
)

// loss returns how wrong a score is, and the slope of that for a centipawn.
func loss(score, target float32) (value, slope float32) {
	closeValue, closeSlope := squashedError(score, target, closeScale)
	wideValue, wideSlope := squashedError(score, target, wideScale)
	return closeValue + wideShare*wideValue, closeSlope + wideShare*wideSlope
}

func squashedError(score, target, scale float32) (value, slope float32) {
	got, steepness := squash(score / scale)
	want, _ := squash(target / scale)
	return (got - want) * (got - want), 2 * (got - want) * steepness / scale
}

// squash is an S-curve from -1 to 1, with its slope. Unlike the logistic
// curve it needs no exponential, and its tails still give a gradient.
func squash(x float32) (y, slope float32) {
	inverse := 1 / float32(math.Sqrt(float64(1+x*x)))
	return x * inverse, inverse * inverse * inverse
}
