// Package release says which version of DChess a program is.
package release

import (
	"runtime/debug"
	"strings"
)

// Version returns the one that the linker stamped, or else the one that Go recorded.
func Version(stamped string) string {
	if stamped != "" {
		return stamped
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "dev"
}
