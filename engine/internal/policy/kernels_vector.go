//go:build amd64 || arm64

package policy

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

var useVector = runtime.GOARCH == "arm64" || cpu.X86.HasAVX2

//go:noescape
func gatherVector(dst, base *sums, net Network, rows []uint16)

//go:noescape
func mixVector(totals *[Narrow]int32, in *sums, layer *[Narrow]Row)
