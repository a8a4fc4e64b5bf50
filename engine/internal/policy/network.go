// Package policy is a neural network that predicts the move of a person with a given rating.
//
// An [Evaluator] scores each move with a small quiescence search. [Features]
// turn the position, the rating and each move into facts, such as "a knight
// attacks a loose rook". A [Network] turns those into a logit for each move. All
// of it is in integers, so every machine agrees.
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
// Every feature adds its row to an accumulator. The position's passes through
// one residual layer. Each move adds its own rows to that, and the result
// passes through a hidden layer to give its logit.
const (
	Width  = 128
	Hidden = 32
)

// Where each layer's rows start.
const (
	BoardLayer   = 0
	MoveLayer    = BoardLayer + Width
	MoveBias     = MoveLayer + Hidden
	Output       = MoveBias + 1
	firstFeature = Output + 1
)

const (
	// Scale is what 1.0 is, in weights and in sums.
	Scale = 128
	// Ceiling is where sums are clipped on entering a layer. They are also clipped at 0.
	Ceiling = 255
	// OutputGain is the bits of logit that an output of 1.0 stands for.
	OutputGain = 2
)

// Row is one weight for each sum.
type Row [Width]int8

type accumulator [Width]int16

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

// Logits appends the logit of each move, in 1/[Bit]s.
func (net Network) Logits(features *Features, logits []int) []int {
	net = net[:Rows()] // the kernels do not check
	var board, base, move accumulator
	var hidden [Hidden]int32
	accumulate(&board, &board, net, features.Board())
	for first := 0; first < Width; first += Hidden {
		forward(&hidden, &board, (*[Hidden]Row)(net[BoardLayer+first:]))
		for i, total := range hidden {
			base[first+i] = board[first+i] + int16((total+Scale/2)>>7)
		}
	}
	for i := range features.Len() {
		accumulate(&move, &base, net, features.Move(i))
		forward(&hidden, &move, (*[Hidden]Row)(net[MoveLayer:]))
		var logit int64
		for j, total := range hidden {
			logit += int64(max(total+int32(net[MoveBias][j])*Scale, 0)) * int64(net[Output][j])
		}
		logits = append(logits, int(logit*OutputGain*Bit/(Scale*Scale*Scale)))
	}
	return logits
}
