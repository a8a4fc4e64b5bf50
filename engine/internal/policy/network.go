// Package policy tells how much each move appeals to a person of a given rating.
//
// An [Eye] glances at each move with the engine's evaluation. [Notes] turn the
// position, the rating and each move into facts, such as "a knight attacks a
// loose rook". A [Network] weighs them. All of it is in integers, so every
// machine agrees.
//
// The network was trained by "lab human" on games from Lichess's open database.
package policy

import (
	_ "embed"
	"fmt"
	"unsafe"
)

// The network's shape. The assembly kernels are written for it.
//
// Every fact adds its row to the sums. The position's sums pass through one
// layer and are added to themselves. Each move adds its own rows to those, and
// the result passes through a narrow layer to give its appeal.
const (
	Width  = 128
	Narrow = 32
)

// Where each layer's rows start.
const (
	BoardLayer   = 0
	MoveLayer    = BoardLayer + Width
	MoveBias     = MoveLayer + Narrow
	Output       = MoveBias + 1
	FirstFeature = Output + 1
)

const (
	// Scale is what 1.0 is, in weights and in sums.
	Scale = 128
	// Ceiling is where sums are clipped on entering a layer. They are also clipped at 0.
	Ceiling = 255
	// OutputGain is the bits of appeal that an output of 1.0 stands for.
	OutputGain = 2
)

// Row is one weight for each sum.
type Row [Width]int8

type sums [Width]int16

// Network holds the weights. Its file is just these bytes.
type Network []Row

//go:embed network.bin
var networkFile string

// Embedded returns the network that was built in.
func Embedded() Network { return view(networkFile) }

// Open returns the network in a file.
func Open(file string) (Network, error) {
	if len(file) != Rows()*Width {
		return nil, fmt.Errorf("a network of these features has %d bytes, not %d", Rows()*Width, len(file))
	}
	return view(file), nil
}

// view uses a file where it lies.
func view(file string) Network {
	return unsafe.Slice((*Row)(unsafe.Pointer(unsafe.StringData(file))), len(file)/Width)
}

// Appeals appends the appeal of each move that was noted, in 1/[Bit]s.
func (net Network) Appeals(notes *Notes, appeals []int) []int {
	net = net[:Rows()] // the kernels do not check
	var board, base, move sums
	var mixed [Narrow]int32
	gather(&board, &board, net, notes.Board())
	for first := 0; first < Width; first += Narrow {
		mix(&mixed, &board, (*[Narrow]Row)(net[BoardLayer+first:]))
		for i, total := range mixed {
			base[first+i] = board[first+i] + int16((total+Scale/2)>>7)
		}
	}
	for i := range notes.Len() {
		gather(&move, &base, net, notes.Move(i))
		mix(&mixed, &move, (*[Narrow]Row)(net[MoveLayer:]))
		var appeal int64
		for j, total := range mixed {
			appeal += int64(max(total+int32(net[MoveBias][j])*Scale, 0)) * int64(net[Output][j])
		}
		appeals = append(appeals, int(appeal*OutputGain*Bit/(Scale*Scale*Scale)))
	}
	return appeals
}
