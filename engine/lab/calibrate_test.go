package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func tenGames(t *testing.T) string {
	t.Helper()
	const row = "800\t800\trapid\t1-0\te4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6? Qb3 Qe7\n"
	path := filepath.Join(t.TempDir(), "games.tsv")
	if err := os.WriteFile(path, []byte(strings.Repeat(row, 10)), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestHumanTrainsANetwork(t *testing.T) {
	network := filepath.Join(t.TempDir(), "network")
	out := mustRun(t, "human", network, tenGames(t), tenGames(t), "--work", t.TempDir(), "--epochs", "1")
	if !strings.Contains(out, "training on 16 games") || !strings.Contains(out, "% of 4 moves") || len(mustRead(t, network)) == 0 {
		t.Error(out)
	}
}

func TestCalibrateReports(t *testing.T) {
	games := tenGames(t)
	for want, args := range map[string][]string{
		"% of 4 moves":                       {"moves", games, "--every", "1"},
		"1 games of median length 7":         {"games", games, "--ratings", "800", "--count", "1"},
		"5 scores 100.0% against 600 in 2 g": {"ladder", "600", "5", "--count", "2"},
	} {
		if out := mustRun(t, append([]string{"calibrate"}, args...)...); !strings.Contains(out, want) {
			t.Errorf("%v: %s", args, out)
		}
	}
}

func TestTheJudgesScoresAreKept(t *testing.T) {
	args := []string{"calibrate", "losses", tenGames(t), "--scores", filepath.Join(t.TempDir(), "scores"), "--limit", "depth 2", "--judge"}
	judged := mustRun(t, append(args, ourEngine)...)
	if again := mustRun(t, append(args, "no-such-engine")...); again != judged || !strings.Contains(judged, "800, 4 positions: loses") {
		t.Errorf("first\n%s\nthen\n%s", judged, again)
	}
}

func TestCalibrateRefusesWhatWouldMislead(t *testing.T) {
	for want, args := range map[string][]string{
		"--part tuning": {"losses", tenGames(t), "--scores", "unused", "--fit"},
		"a ladder is":   {"ladder", "1", "11"},
		"at least 1":    {"moves", tenGames(t), "--every", "0"},
	} {
		if err := run(t.Context(), append([]string{"calibrate"}, args...), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", args, err)
		}
	}
}
