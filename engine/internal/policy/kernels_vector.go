//go:build amd64 || arm64

package policy

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

var useVector = runtime.GOARCH == "arm64" || cpu.X86.HasAVX2

//go:noescape
func accumulateVector(dst, base *accumulator, net Network, rows []uint16)

//go:noescape
func forwardVector(totals *[Hidden]int32, in *accumulator, layer *[Hidden]Row)
