//go:build amd64 || arm64

package eval

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// Every arm64 has NEON. On amd64, GODEBUG=cpu.avx2=off selects the plain loops.
var useVector = runtime.GOARCH == "arm64" || cpu.X86.HasAVX2

//go:noescape
func shiftVector(dst, src, add, sub1, sub2 *Row)

//go:noescape
func weighVector(mover, other *Row, weights *[2]Row) int32
