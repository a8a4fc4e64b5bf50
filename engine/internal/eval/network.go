// Package eval scores a position with a small neural network.
//
// Each side sees the board as its own: 768 inputs, one for each piece on each
// square, feed a layer of sums. A move changes two or three inputs, so the sums
// are updated rather than recomputed. Both sides' sums are clipped, squared and
// weighed into one score. All arithmetic is on integers, so every machine agrees.
package eval

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"github.com/dchess/dchess/engine/chess"
)

// The network's shape. The assembly kernels are written for this Width.
const (
	Inputs = 768
	Width  = 256
	// Phases is the number of output layers; the count of pieces picks one.
	Phases = 8
)

// What 1.0 is in each layer's integers, and in centipawns at the output.
const (
	SumScale    = 255
	WeightScale = 64
	Centipawns  = 128
)

// Row is one value for each neuron of the layer.
type Row [Width]int16

// Network holds the weights. Its file is these fields in order, little-endian.
type Network struct {
	Input [Inputs]Row
	Bias  Row
	// Output weighs the sums of the side to move, then the other side's. A
	// weight times SumScale must fit 16 bits.
	Output     [Phases][2]Row
	OutputBias [Phases]int32 // in units of SumScale * WeightScale
}

//go:embed network.bin
var networkFile []byte

// embedded is decoded on first use, so a request with no search does not pay for it.
var embedded = sync.OnceValue(func() *Network { return decode(networkFile) })

// Encode returns the network's file.
func (n *Network) Encode() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, n) }

// decode is binary.Decode without the reflection, which would take milliseconds.
func decode(file []byte) *Network {
	n := new(Network)
	read := func(rows ...*Row) {
		for _, row := range rows {
			for i := range row {
				row[i] = int16(binary.LittleEndian.Uint16(file[2*i:]))
			}
			file = file[2*Width:]
		}
	}
	for i := range n.Input {
		read(&n.Input[i])
	}
	read(&n.Bias)
	for i := range n.Output {
		read(&n.Output[i][0], &n.Output[i][1])
	}
	for i := range n.OutputBias {
		n.OutputBias[i] = int32(binary.LittleEndian.Uint32(file[4*i:]))
	}
	return n
}

// View is how one side sees the board: its own pieces at the bottom and its
// king on the queen's half. Mirror images then share their weights.
type View struct {
	side chess.Colour
	flip chess.Square
}

// NewView returns the view of the side whose king stands on that square.
func NewView(side chess.Colour, king chess.Square) View {
	const flipRanks, flipFiles = 56, 7
	return View{side, chess.Square(side)*flipRanks | chess.Square(king.File()/4)*flipFiles}
}

// Input returns the input that a piece on a square switches on.
func (v View) Input(piece chess.Piece, s chess.Square) int {
	const kinds = 6
	return (int(piece.Colour()^v.side)*kinds+int(piece.Kind()-chess.Pawn))*64 + int(s^v.flip)
}

// Phase returns the output layer for a board with that many pieces.
func Phase(pieces int) int { return (pieces - 1) / 4 & (Phases - 1) }

// score turns the sums into centipawns for the side to move.
func (n *Network) score(mover, other *Row, pieces int) int {
	phase := Phase(pieces)
	total := int(weigh(mover, other, &n.Output[phase]))/SumScale + int(n.OutputBias[phase])
	return total * Centipawns / (SumScale * WeightScale)
}
