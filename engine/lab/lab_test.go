package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/lab/internal/checkpoint"
	"github.com/dchess/dchess/engine/lab/internal/sample"
	"github.com/dchess/dchess/engine/lab/internal/tune"
	"github.com/dchess/dchess/engine/uci"
)

// These start this test program again, in another role.
var ourEngine, ourTeacher = os.Args[0] + " uci", os.Args[0] + " teacher"

func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "uci" {
		open := func(name string) (io.ReadCloser, error) { return os.Open(name) }
		if err := uci.Serve(context.Background(), os.Stdin, os.Stdout, uci.Config{Open: open}); err != nil {
			os.Exit(1)
		}
		return
	}
	if len(os.Args) == 2 && os.Args[1] == "teacher" {
		teachMaterial()
		return
	}
	m.Run()
}

// teachMaterial is a teacher that only counts material.
func teachMaterial() {
	for fens := bufio.NewScanner(os.Stdin); fens.Scan(); {
		pos, err := chess.ParseFEN(fens.Text(), chess.Chess960)
		if err != nil || pos.InCheck() {
			fmt.Println("cannot score", fens.Text())
		}
		fmt.Println(100 * tactics.Lead(&pos, pos.Turn()))
	}
}

func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), args, &out); err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return out.String()
}

func mustRead(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestDataIsContinuedAndTrainsANetwork(t *testing.T) {
	data, network := filepath.Join(t.TempDir(), "data"), filepath.Join(t.TempDir(), "network")
	games := filepath.Join(t.TempDir(), "games")
	if err := os.WriteFile(games, []byte("e4 e5 Nf3 Nc6 Bb5 a6 O-O Nf6\n\n1. f3 e5 2. g4 Qh4#\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	mustRun(t, "data", data, "--teacher", ourTeacher, "--positions", "300", "--games", games)
	first := mustRead(t, data)
	if err := os.WriteFile(data, append(first, "torn"...), 0o600); err != nil {
		t.Fatal(err)
	}
	mustRun(t, "data", data, "--teacher", ourTeacher, "--positions", "6000")
	all := mustRead(t, data)
	if len(all) < 6000*sample.Size || len(all)%sample.Size != 0 || !bytes.HasPrefix(all, first) || bytes.HasPrefix(all[len(first):], first[:100]) {
		t.Fatalf("%d bytes were continued to %d", len(first), len(all))
	}

	out := mustRun(t, "train", network, data, "--steps", "5", "--batch", "64", "--width", "64", "--buckets", "2", "--threads", "2")
	if !strings.Contains(out, "step 5 of 5") {
		t.Errorf("got %s", out)
	}
	// So little training leaves it far weaker than the one built in.
	out = mustRun(t, "match", ourEngine, ourEngine, "--first-option", "EvalFile="+network, "--limit", "depth 3", "--games", "4", "--no-adjudicate")
	if !strings.Contains(out, "+0 =0 -4") {
		t.Errorf("got %s", out)
	}
}

func TestAMatchFindsTheStrongerEngine(t *testing.T) {
	openings := filepath.Join(t.TempDir(), "openings")
	if err := os.WriteFile(openings, []byte("1. e4 e5\n\nd4 d5\nrnbqkbnr/pppppppp/8/8/2P5/8/PP1PPPPP/RNBQKBNR b KQkq -\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, flags := range map[string]string{
		`final: 4 games, \+4 =0 -0, 100.0%`: "--games 4 --no-adjudicate --openings " + openings,
		`final: 2 games, \+2`:               "--games 2 --variant 960",
		`final: 2 games, \+2 `:              "--games 2 --variant three-check",
		`final: 4\d games.*: passed`:        "--games 1000 --sprt 0,50 --parallel 2",
	} {
		args := append([]string{"match", ourEngine, ourEngine, "--second-option", "Level=1", "--limit", "nodes 800"}, strings.Fields(flags)...)
		if out := mustRun(t, args...); !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("%s: got %s", flags, out)
		}
	}
}

func TestTuningPlaysTheNumbersAndIsContinued(t *testing.T) {
	t.Setenv("GOFLAGS", "-pgo=off -buildvcs=false") // or the build would compile the runtime again
	file := filepath.Join(t.TempDir(), "tuning")
	args := []string{"tune", file, "futilityBase", "reverseFutilityMargin", "--root", "../..", "--games", "2", "--limit", "depth 2", "--rounds"}
	mustRun(t, append(args, "1")...)
	out := mustRun(t, append(args, "2")...)
	var saved tune.Tuner
	if err := checkpoint.Load(file, &saved); err != nil || !regexp.MustCompile(`final: .* reverseFutilityMargin=\d+ futilityBase=\d+\n$`).MatchString(out) || saved.Round != 2 {
		t.Errorf("got %s and %+v", out, saved)
	}
	// A search that takes every reply for a refutation must lose.
	out = mustRun(t, "match", file+".exe", file+".exe reverseFutilityBase=-9000", "--limit", "depth 5", "--games", "8")
	if !regexp.MustCompile(`Elo \+[1-9]\d\d`).MatchString(out) {
		t.Errorf("the built engine ignores its arguments: %s", out)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for want, args := range map[string][]string{
		"there is no option":   {"match", ourEngine, ourEngine, "--first-option", "Lvel=1"},
		"nowhere":              {"match", ourEngine, ourEngine, "--first-option", "EvalFile=nowhere"},
		"no-such-engine":       {"match", ourEngine, "no-such-engine"},
		"Name=value":           {"match", ourEngine, ourEngine, "--first-option", "Level"},
		"the lower first":      {"match", ourEngine, ourEngine, "--sprt", "5"},
		"opening on line 1":    {"match", ourEngine, ourEngine, "--openings", "lab_test.go"},
		"has no number":        {"tune", filepath.Join(t.TempDir(), "tuning"), "noSuchMargin", "--root", "../.."},
		"not a DChess network": {"train", "network", "lab_test.go", "--from", "lab_test.go"},
		"multiple of 64":       {"train", "network", "lab_test.go", "--width", "100"},
		"game on line 1":       {"data", "data", "--teacher", ourTeacher, "--games", "lab_test.go"},
		"with a number":        {"data", filepath.Join(t.TempDir(), "data"), "--teacher", ourEngine},
		"is not a position":    {"train", filepath.Join(t.TempDir(), "network"), os.Args[0]},
		"at least 1024":        {"train", "network", "lab_test.go"},
	} {
		if err := run(t.Context(), args, new(strings.Builder)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v", args, err)
		}
	}
}
