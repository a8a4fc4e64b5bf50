// Command compat checks a build of dchess against the last release, and lists
// each promise that it breaks. .ci/promises builds both and runs it.
//
// Usage: compat [-exact] RELEASE_FOLDER NEW_FOLDER NEW_BINARY
//
// Each folder is a source tree, and the release's holds its binary, dchess.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"time"
)

// timeLimit ends a run in which a program hangs.
const timeLimit = 10 * time.Minute

// check returns the promises of the release that the new build breaks.
type check struct {
	name string
	run  func(ctx context.Context, release, next *build) (broken []string, err error)
}

var promises = []check{
	{"commands and flags", comparing(commandFacts)},
	{"UCI options", comparing(uciFacts)},
	{"routes, parameters and fields", comparing(specificationFacts)},
	{"answers, links and states", checkAnswers},
	{"metrics", comparing(metricFacts)}, // after the answers, which bring each to life
	{"scripts and saved games", checkScripts},
}

func main() {
	exact := flag.Bool("exact", false, "report every byte that differs between the answers, for a change that should alter none")
	flag.Parse()
	if flag.NArg() != 3 {
		fmt.Fprintln(os.Stderr, "Usage: compat [-exact] RELEASE_FOLDER NEW_FOLDER NEW_BINARY")
		os.Exit(2)
	}
	checks := promises
	if *exact {
		checks = []check{{"every byte", checkBytes}}
	}
	release := &build{source: flag.Arg(0), binary: filepath.Join(flag.Arg(0), "dchess")}
	if err := run(checks, release, &build{source: flag.Arg(1), binary: flag.Arg(2)}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(checks []check, release, next *build) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	for _, b := range []*build{release, next} {
		if err := b.serve(ctx); err != nil {
			return err
		}
		defer b.stop()
	}

	var failed error
	for _, c := range checks {
		broken, err := c.run(ctx, release, next)
		if err == nil && len(broken) > 0 {
			err = fmt.Errorf("%d broken", len(broken))
		}
		for _, promise := range broken {
			fmt.Println("  " + promise)
		}
		if err != nil {
			failed = errors.Join(failed, fmt.Errorf("FAILED %s: %w", c.name, err))
		} else {
			fmt.Println("kept:", c.name)
		}
	}
	return failed
}
