// Dchess-uci is the DChess engine alone, for chess programs that cannot pass
// an argument. It is the same as "dchess uci"; see docs/engine.md.
package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/dchess/dchess/engine/uci"
	"github.com/dchess/dchess/internal/release"
)

// version is set by the linker in a release.
var version string

func main() {
	if len(os.Args) > 1 {
		fmt.Fprintln(os.Stderr, "dchess-uci takes no arguments. It speaks UCI on standard input: type uci to list its options, or quit.")
	}
	open := func(name string) (io.ReadCloser, error) { return os.Open(name) }
	if err := uci.Serve(context.Background(), os.Stdin, os.Stdout, uci.Config{Version: release.Version(version), Open: open}); err != nil {
		fmt.Fprintln(os.Stderr, "dchess-uci:", err)
		os.Exit(1)
	}
}
