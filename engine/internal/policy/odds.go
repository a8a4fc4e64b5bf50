package policy

import (
	"math"

	"github.com/dchess/dchess/engine/search"
)

// Bit is the difference between logits that makes one move twice as likely as another.
const Bit = 256

// Certain is a chance of 1.
const Certain = 10_000

// Odds returns 2 to the power of -behind/[Bit], in units of 2⁻³⁰, to about one
// part in 5,000. Floating point would differ between processors.
func Odds(behind int) int {
	// A cubic through 2⁻ˣ on [0, 1], in units of 2⁻¹⁶.
	const one, a, b, c = 1 << 16, 45_330, 15_160, 2598
	x := behind % Bit
	return (one - x*(a-x*(b-x*c/Bit)/Bit)/Bit) << 14 >> min(behind/Bit, 31)
}

// WinChance is [search.Score.WinChance] out of [Certain].
func WinChance(score int) int { return int(math.Round(search.Score(score).WinChance() * Certain)) }
