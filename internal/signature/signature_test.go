package signature

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/internal/testenv"
)

// Change this only with a change to the search or network that is meant to alter its play.
const wantNodes = 44297

func TestSignature(t *testing.T) {
	if got, err := Nodes(t.Context(), search.Limits{Depth: 8}); got != wantNodes || err != nil {
		t.Errorf("got %d nodes and error %v, want %d", got, err, wantNodes)
	}
}

func mustPass(t *testing.T, command *exec.Cmd, settings ...string) {
	t.Helper()
	command.Env = append(os.Environ(), settings...)
	if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS: TestSignature ") {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestSameWithOtherKernels(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("only amd64 chooses its kernels at run time")
	}
	for _, without := range []string{"avx2", "avx512bw"} {
		mustPass(t, exec.Command(os.Args[0], "-test.v", "-test.run=^TestSignature$"), "GODEBUG=cpu."+without+"=off")
	}
}

func TestSameOnARM(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH == "arm64" {
		t.Skip("this emulates arm64 on another Linux machine")
	}
	qemu := testenv.Program(t, "qemu-aarch64", "qemu-aarch64-static")
	mustPass(t, exec.Command("go", "test", "-v", "-vet=off", "-exec", qemu, "-run", "^TestSignature$|^TestAssembly", ".", "../../engine/internal/nnue"),
		"GOARCH=arm64", "CGO_ENABLED=0")
}

// BenchmarkSearch is also what the profile for guided builds is taken from.
func BenchmarkSearch(b *testing.B) {
	total := 0
	for b.Loop() {
		nodes, err := Nodes(b.Context(), search.Limits{Nodes: 200_000})
		if err != nil {
			b.Fatal(err)
		}
		total += nodes
	}
	b.ReportMetric(float64(total)/b.Elapsed().Seconds(), "nodes/s")
}
