package nnue

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
	"unsafe"

	"golang.org/x/sys/cpu"
)

// header begins a network's file. Output follows, then Input, Bias and Hidden,
// and all is little-endian.
type header struct {
	Magic   [8]byte
	Version int32
	Shape   Shape
	_       [16]byte // keeps the rows aligned for the kernels
}

const (
	magic       = "DChessNN"
	fileVersion = 2
)

//go:embed network.bin
var networkFile []byte

// Embedded returns the network that is built in.
var Embedded = sync.OnceValue(func() *Network {
	n, err := Open(networkFile)
	if err != nil {
		panic("the embedded network is broken: " + err.Error())
	}
	return n
})

// Open reads a network's file. The input weights are used where they lie, so
// the file must not change afterwards.
func Open(file []byte) (*Network, error) {
	var h header
	used, err := binary.Decode(file, binary.LittleEndian, &h)
	switch {
	case err != nil || string(h.Magic[:]) != magic:
		return nil, errors.New("this is not a DChess network")
	case h.Version < 1 || h.Version > fileVersion:
		return nil, fmt.Errorf("the network's format is version %d, and only up to %d is read", h.Version, fileVersion)
	}
	if err := h.Shape.Check(); err != nil {
		return nil, err
	}
	if h.Version == 1 {
		return openVersion1(file, h.Shape)
	}
	n := &Network{Shape: h.Shape}
	inputAt := used + binary.Size(n.Output)
	hiddenAt := inputAt + 2*n.inputWeights()
	if err := checkSize(file, hiddenAt+n.hiddenWeights()); err != nil {
		return nil, err
	}
	n.layOut(int16s(file[inputAt:hiddenAt]))
	// These few are copied, as a file may not start on a cache line, and then every wide load spans two.
	n.Hidden = make([]int8, n.hiddenWeights())
	_, hiddenErr := binary.Decode(file[hiddenAt:], binary.LittleEndian, n.Hidden)
	_, outputErr := binary.Decode(file[used:], binary.LittleEndian, &n.Output)
	return n, errors.Join(hiddenErr, outputErr)
}

// openVersion1 reads a network without a hidden layer. Its output weights
// become those of the first hidden neuron, whose sum is the score.
func openVersion1(file []byte, shape Shape) (*Network, error) {
	const biasesAt, inputAt = 48, 128
	n, columns := &Network{Shape: shape, Hidden: make([]int8, shape.hiddenWeights())}, 2*int(shape.Width)
	outputAt := inputAt + 2*n.inputWeights()
	if err := checkSize(file, outputAt+2*Phases*columns); err != nil {
		return nil, err
	}
	n.layOut(int16s(file[inputAt:outputAt]))
	for i, weight := range int16s(file[outputAt:]) {
		n.Hidden[i/columns*Hidden*columns+i%columns] = int8(weight)
	}
	for phase := range n.Output {
		n.Output[phase].Bias[0] = int32(binary.LittleEndian.Uint32(file[biasesAt+4*phase:])) * ActivationScale / InputScale
	}
	return n, nil
}

func checkSize(file []byte, want int) error {
	if len(file) != want {
		return fmt.Errorf("the network's file has %d bytes, where its shape needs %d", len(file), want)
	}
	return nil
}

// int16s copies the numbers only if the processor cannot read them in place.
func int16s(bytes []byte) []int16 {
	if first := unsafe.Pointer(&bytes[0]); !cpu.IsBigEndian && uintptr(first)%2 == 0 {
		return unsafe.Slice((*int16)(first), len(bytes)/2)
	}
	numbers := make([]int16, len(bytes)/2)
	_, _ = binary.Decode(bytes, binary.LittleEndian, numbers) // it fails only if they are too few
	return numbers
}

// Encode returns the network's file.
func (n *Network) Encode() (file []byte, err error) {
	for _, part := range []any{header{Magic: [8]byte([]byte(magic)), Version: fileVersion, Shape: n.Shape}, n.Output, n.Input, n.Bias, n.Hidden} {
		if file, err = binary.Append(file, binary.LittleEndian, part); err != nil {
			return nil, err
		}
	}
	return file, nil
}
