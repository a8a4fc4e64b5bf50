// Command bench measures DChess side by side with its peers, and prints the
// results as Markdown. It needs Linux, wrk and Stockfish, and sends requests
// only to servers that it starts on the loopback address.
//
// Usage, from the repository's root:
//
//	go -C bench run . [-time 2s] [-rounds 3] [-update] [EXPERIMENT ...]
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

const performancePage = "../docs/contributing/performance.md"

// A runner holds the programs under test and how long to test them.
type runner struct {
	dchess, baseline, peer, stockfish string
	folder                            string // for binaries and logs
	duration                          time.Duration
	rounds                            int
	update                            bool
}

type experiment struct {
	name, heading string
	run           func(*runner) (table, error)
}

var experiments = []experiment{
	{"requests", "Requests a second", (*runner).requests},
	{"cpu", "CPU for a move", (*runner).moveCPU},
	{"start", "From exec to the first move", (*runner).startUp},
	{"overload", "Overload", (*runner).overload},
	{"memory", "Memory", (*runner).memory},
	{"perft", "Move generation", (*runner).perft},
	{"search", "Search speed", (*runner).searchSpeed},
	{"levels", "The cost of each level", (*runner).levels},
}

func main() {
	var r runner
	flag.DurationVar(&r.duration, "time", 2*time.Second, "how long each timed measurement lasts, in whole seconds")
	flag.IntVar(&r.rounds, "rounds", 3, "how often the rivals take turns; the median counts")
	flag.StringVar(&r.dchess, "dchess", "", "a binary to measure, instead of building the checkout")
	flag.StringVar(&r.baseline, "baseline", "", "an earlier dchess binary, for the cpu experiment to compare with")
	flag.StringVar(&r.stockfish, "stockfish", "/usr/games/stockfish", "the Stockfish to compare with")
	flag.BoolVar(&r.update, "update", false, "also write the tables into "+performancePage)
	flag.Parse()
	if err := r.run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (r *runner) run(names []string) error {
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	if r.duration < time.Second || r.rounds < 1 {
		return fmt.Errorf("-time must be at least 1s and -rounds at least 1, not %v and %d", r.duration, r.rounds)
	}
	machine := describeMachine()
	if r.folder, err = os.MkdirTemp("", "dchess-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(r.folder)
	if err := r.findPrograms(); err != nil {
		return err
	}
	fmt.Println(machine)
	for _, e := range chosen {
		result, err := e.run(r)
		if err != nil {
			return fmt.Errorf("%s: %w", e.name, err)
		}
		fmt.Printf("\n## %s\n\n%s", e.heading, result)
		if r.update {
			if err := updatePage(performancePage, machine, e.heading, result); err != nil {
				return err
			}
		}
	}
	return nil
}

func describeMachine() string {
	averages, _ := os.ReadFile("/proc/loadavg")
	load, _, _ := strings.Cut(string(averages), " ")
	return fmt.Sprintf("Measured on %d cores of %s with %s, at a load average of %s beforehand.",
		runtime.NumCPU(), procField("/proc/cpuinfo", "model name"), runtime.Version(), load)
}

// choose returns the named experiments, or all of them.
func choose(names []string) ([]experiment, error) {
	if len(names) == 0 {
		return experiments, nil
	}
	var known []string
	for _, e := range experiments {
		known = append(known, e.name)
	}
	var chosen []experiment
	for _, name := range names {
		i := slices.Index(known, name)
		if i < 0 {
			return nil, fmt.Errorf("there is no experiment %q, only %s", name, strings.Join(known, ", "))
		}
		chosen = append(chosen, experiments[i])
	}
	return chosen, nil
}

func (r *runner) findPrograms() (err error) {
	if r.stockfish, err = exec.LookPath(r.stockfish); err != nil {
		return fmt.Errorf("%w; name Stockfish with -stockfish", err)
	}
	if r.peer, err = r.build(".", "peer"); err != nil || r.dchess != "" {
		return err
	}
	r.dchess, err = r.build("..", "dchess")
	return err
}

// build makes a module's command without cgo, as a release is made.
func (r *runner) build(module, name string) (string, error) {
	binary := filepath.Join(r.folder, name)
	cmd := exec.Command("go", "-C", module, "build", "-ldflags=-s -w", "-o", binary, "./cmd/"+name)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if printed, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s, which needs bench as the working folder: %w\n%s", name, err, printed)
	}
	return binary, nil
}
