package main

import (
	"strings"
	"testing"
)

func TestReviewingAFile(t *testing.T) {
	t.Parallel()
	const games = `[White "Sam"][Result "0-1"] 1. f3 e5 2. g4 Qh4# 0-1` + "\n\n" + `[White "Sam"] 1. e5 *`
	for flags, want := range map[string]string{
		"--player sam":  "Sam: played 1, won 0, drew 0, lost 1",
		"--format text": "Game 2 was not reviewed.",
		"--format json": `"cause":"allows_mate"`,
		"--format pgn":  "[%eval #-1]",
	} {
		cmd := command(self(t), nil, append([]string{"review", "-", "--effort", "quick"}, strings.Fields(flags)...)...)
		cmd.Stdin = strings.NewReader(games)
		mustPrint(t, cmd, want)
	}
	mustPrint(t, command(self(t), nil, "review", "--help"), "review <file> [flags]")
	if out, err := command(self(t), nil, "review", "no-such.pgn").CombinedOutput(); err == nil || !strings.Contains(string(out), "no-such.pgn") {
		t.Errorf("a missing file got %v: %s", err, out)
	}
}
