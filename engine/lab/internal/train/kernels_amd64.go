package train

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/lab/internal/kernel"
)

// setBits lists the bits that are set in each byte.
var setBits [256][8]uint16

func init() {
	if kernel.HasAVX2 {
		findActive, forward, backward = findActiveAVX2, forwardAVX2, backwardAVX2
	}
	for mask := range setBits {
		list := setBits[mask][:0]
		for bit := range chess.Bitboard(mask).Squares() {
			list = append(list, uint16(bit))
		}
	}
}

func findActiveAVX2(active []uint16, accumulator []float32, threshold float32) int
func forwardAVX2(sums *hidden, active []uint16, accumulator, weights []float32)
func backwardAVX2(slopes *hidden, active []uint16, accumulator, weights, gradient, inputGradient []float32)
