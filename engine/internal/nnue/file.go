package nnue

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/cpu"
)

// header begins a network's file. The rows of Input, Bias and Output follow,
// and all is little-endian.
type header struct {
	Magic      [8]byte
	Version    int32
	Shape      Shape
	OutputBias [Phases]int32
	_          [48]byte // keeps the rows aligned for the kernels
}

const (
	magic       = "DChessNN"
	fileVersion = 1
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

// Open reads a network's file. The weights are used where they lie, so the
// file must not change afterwards.
func Open(file []byte) (*Network, error) {
	var h header
	used, err := binary.Decode(file, binary.LittleEndian, &h)
	switch {
	case err != nil || string(h.Magic[:]) != magic:
		return nil, errors.New("this is not a DChess network")
	case h.Version != fileVersion:
		return nil, fmt.Errorf("the network's format is version %d, and only %d is read", h.Version, fileVersion)
	}
	if err := h.Shape.Check(); err != nil {
		return nil, err
	}
	rows, count := file[used:], h.Shape.weights()
	if len(rows) != 2*count {
		return nil, fmt.Errorf("the network's file has %d bytes, where its shape needs %d", len(file), used+2*count)
	}
	n := &Network{Shape: h.Shape, OutputBias: h.OutputBias}
	if first := unsafe.Pointer(&rows[0]); !cpu.IsBigEndian && uintptr(first)%2 == 0 {
		n.layOut(unsafe.Slice((*int16)(first), count))
		return n, nil
	}
	weights := make([]int16, count)
	n.layOut(weights)
	_, err = binary.Decode(rows, binary.LittleEndian, weights)
	return n, err
}

// Encode returns the network's file.
func (n *Network) Encode() ([]byte, error) {
	file, err := binary.Append(nil, binary.LittleEndian,
		header{Magic: [8]byte([]byte(magic)), Version: fileVersion, Shape: n.Shape, OutputBias: n.OutputBias})
	if err != nil {
		return nil, err
	}
	return binary.Append(file, binary.LittleEndian, slices.Concat(n.Input, n.Bias, n.Output))
}
