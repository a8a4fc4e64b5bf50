// Package nnue scores a position with a small neural network.
//
// Each side sees the board as its own: 768 inputs, one for each piece on each
// square, feed an accumulator, by weights that depend on where its king
// stands. A move changes two or three inputs, so the accumulator is updated rather
// than recomputed. Both sides' are clipped and squared into bytes, which feed a
// small hidden layer, and that gives the score. All arithmetic is on integers,
// so every machine agrees.
package nnue

import (
	"fmt"
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// What is the same in every network.
const (
	// Inputs is the number in one king bucket.
	Inputs = 768
	// Phases is the number of hidden layers; the count of pieces picks one.
	Phases = 8
	// Hidden is the number of neurons in one.
	Hidden = 16
	// WidthStep neurons are the fewest that every kernel can take at once.
	WidthStep  = 64
	maxWidth   = 2048
	maxBuckets = 32
)

// What 1.0 is in each layer's integers, and in centipawns at the output.
const (
	InputScale      = 255
	ActivationScale = 127
	WeightScale     = 64
	HiddenScale     = ActivationScale * WeightScale
	OutputScale     = 1024
	Centipawns      = 128
)

// Shape is what may differ between networks, their weights aside.
type Shape struct {
	// Width is the number of neurons for each side.
	Width int32
	// Bucket picks the input weights by the king's square in a [View]:
	// a1 to d1, then a2 to d2, and so on.
	Bucket [32]uint8
}

// Buckets returns how many sets of input weights there are.
func (s *Shape) Buckets() int { return int(slices.Max(s.Bucket[:])) + 1 }

// Check returns an error unless the engine can run a network of this shape.
func (s *Shape) Check() error {
	switch {
	case s.Width < WidthStep || s.Width > maxWidth || s.Width%WidthStep != 0:
		return fmt.Errorf("the width must be a multiple of %d up to %d, not %d", WidthStep, maxWidth, s.Width)
	case s.Buckets() > maxBuckets:
		return fmt.Errorf("there may be %d king buckets at most, not %d", maxBuckets, s.Buckets())
	}
	return nil
}

// Network holds the weights.
type Network struct {
	Shape
	// Input has a row of Width for each input of each bucket, and Bias is one row.
	Input, Bias []int16
	// Hidden has two rows for each neuron of each phase, which weigh the
	// activations of the side to move and the other side's.
	Hidden []int8
	Output [Phases]Output
}

// Output turns a hidden layer's sums into a score. The first sum is added as it
// is. Each of the others is clipped, and counts both so and squared.
type Output struct {
	Bias           [Hidden]int32
	Linear, Square [Hidden]int16
}

// NewNetwork returns a network whose weights are all zero.
func NewNetwork(shape Shape) *Network {
	n := &Network{Shape: shape, Hidden: make([]int8, shape.hiddenWeights())}
	n.layOut(make([]int16, shape.inputWeights()))
	return n
}

func (s *Shape) inputWeights() int  { return (s.Buckets()*Inputs + 1) * int(s.Width) }
func (s *Shape) hiddenWeights() int { return Phases * Hidden * 2 * int(s.Width) }

func (n *Network) layOut(weights []int16) {
	bias := len(weights) - int(n.Width)
	n.Input, n.Bias = weights[:bias], weights[bias:]
}

// View is how one side sees the board: its own pieces at the bottom and its
// king on the queen's half. Mirror images then share their weights.
type View struct {
	flip  placement // the bits of colour and square that differ from White's own
	first uint16    // the bucket's first input
}

// View returns the view of the side whose king stands on that square.
func (s *Shape) View(side chess.Colour, king chess.Square) View {
	const flipRanks, flipFiles = 56, 7
	flip := chess.Square(side)*flipRanks | king>>2&1*flipFiles
	seen := king ^ flip
	return View{place(chess.NewPiece(side, chess.NoKind), flip), uint16(s.Bucket[seen>>3&7<<2|seen&3]) * Inputs}
}

// Input returns the input that a piece on a square switches on.
func (v View) Input(piece chess.Piece, s chess.Square) int { return v.input(place(piece, s)) }

// input closes the gaps in the pieces' numbers: one before the pawn, and two between the colours.
func (v View) input(p placement) int {
	seen := int(p ^ v.flip)
	return int(v.first) + seen - 64 - seen>>9*128
}

// Phase returns the hidden layer for a board with that many pieces.
func Phase(pieces int) int { return (pieces - 1) / 4 & (Phases - 1) }

// score turns the activations into centipawns for the side to move.
func (n *Network) score(activations []uint8, pieces int) int {
	phase := Phase(pieces)
	var sums [Hidden]int32
	multiply(&sums, &n.Hidden[phase*Hidden*len(activations)], &activations[0], len(activations))
	out := &n.Output[phase]
	linear, square := int64(sums[0]+out.Bias[0])*OutputScale, int64(0)
	for i := 1; i < Hidden; i++ {
		clipped := int64(min(max(sums[i]+out.Bias[i], 0), HiddenScale))
		linear += clipped * int64(out.Linear[i])
		square += clipped * clipped * int64(out.Square[i])
	}
	return int((linear + square/HiddenScale) * Centipawns / (HiddenScale * OutputScale))
}
