package signature_test

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/internal/signature"
)

// Change this only with a change to the search or network that is meant to alter its play.
const wantNodes = 46972

func TestSignature(t *testing.T) {
	if got, err := signature.Nodes(t.Context(), search.Limits{Depth: 8}); got != wantNodes || err != nil {
		t.Errorf("got %d nodes and error %v, want %d", got, err, wantNodes)
	}
}

// The step cross of .ci/run does the same for arm64.
func TestSameWithOtherKernels(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("only amd64 chooses its kernels at run time")
	}
	for _, without := range []string{"avx2", "avx512bw"} {
		again := exec.Command(os.Args[0], "-test.v", "-test.run=^TestSignature$")
		again.Env = append(os.Environ(), "GODEBUG=cpu."+without+"=off")
		if output, err := again.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS: TestSignature ") {
			t.Errorf("without %s: %v\n%s", without, err, output)
		}
	}
}

// BenchmarkSearch is also what the profile for guided builds is taken from.
func BenchmarkSearch(b *testing.B) {
	total := 0
	for b.Loop() {
		nodes, err := signature.Nodes(b.Context(), search.Limits{Nodes: 200_000})
		if err != nil {
			b.Fatal(err)
		}
		total += nodes
	}
	b.ReportMetric(float64(total)/b.Elapsed().Seconds(), "nodes/s")
}
