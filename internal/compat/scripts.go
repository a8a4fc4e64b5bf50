package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// sitting is one run of a script: its options and what is typed.
type sitting struct {
	options []string // as name, value, name, value
	typed   string
	prints  []string // besides what the server words
}

var sittings = []sitting{
	{
		[]string{"level", "0", "name", "Zoë"},
		"e4 Bc5 f6 Nc3 moves g5 undo redo board hint Qh5# history pgn review",
		[]string{"A new game: two players.", "\nTry: ", "Nh6", "8 ♜ ♞ ♝ ♛ ♚ ♝ ♞ ♜", "Hint: try Qh5#.", "1. e4 f6 2. Nc3 g5 3. Qh5# 1-0", `[White "Zoë"]`, "blunder", "Accuracy"},
	},
	{
		[]string{"level", "2", "colour", "black", "variant", "three-check", "clock", "1800+2"},
		"Nf6 undo redo history resign",
		[]string{"you are Black against level 2", "Checks: White", "Clock: White", " Nf6 2. "},
	},
	{[]string{"level", "0", "variant", "chess960"}, "a4 h5 undo history", []string{"A new game of chess960", "1. a4"}},
}

// checkScripts plays the released scripts against the new server, and has the
// new scripts open the games that the released ones saved on the released server.
func checkScripts(ctx context.Context, release, next *build) (broken []string, err error) {
	folder, err := os.MkdirTemp("", "compat")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	for _, name := range []string{"play.sh", "play.ps1"} {
		for i, s := range sittings {
			saved := filepath.Join(folder, fmt.Sprint(name, i))
			if err := s.play(ctx, script{release.source, name, release.url, saved}); err != nil {
				return broken, fmt.Errorf("the release fails its own check: %w", err)
			}
			history, err := script{release.source, name, release.url, saved}.run(ctx, "", "history")
			if err != nil {
				return broken, err
			}
			if err := errors.Join(
				script{next.source, name, next.url, saved}.opens(ctx, history),
				s.play(ctx, script{release.source, name, next.url, saved + "-next"}),
			); err != nil {
				broken = append(broken, fmt.Sprintf("%s with %q: %s", name, s.options, err))
			}
		}
	}
	return broken, nil
}

func (s sitting) play(ctx context.Context, with script) error {
	printed, err := with.run(ctx, strings.ReplaceAll(s.typed, " ", "\n"), s.options...)
	for _, part := range append(s.prints, "Your game is saved") {
		if err == nil && !strings.Contains(printed, part) {
			err = fmt.Errorf("the released script no longer prints %q:\n%s", part, printed)
		}
	}
	return err
}

// script is one of a source tree's scripts, with a server and a saved game.
type script struct{ source, name, server, saved string }

func (s script) opens(ctx context.Context, history string) error {
	got, err := s.run(ctx, "", "history")
	if err == nil && got != history {
		return fmt.Errorf("the saved game was %q, and is %q", history, got)
	}
	return err
}

func (s script) run(ctx context.Context, typed string, options ...string) (string, error) {
	path := filepath.Join(s.source, "scripts", s.name)
	args, dashes := []string{"bash", path}, "--"
	if filepath.Ext(path) == ".ps1" {
		args, dashes = []string{"pwsh", "-NoProfile", "-File", path}, "-"
	}
	for i, word := range options {
		if i%2 == 0 {
			word = dashes + word
		}
		args = append(args, word)
	}
	cmd := command(ctx, args[0], args[1:]...)
	cmd.Env = append(cmd.Env, "DCHESS_URL="+s.server, "DCHESS_GAME="+s.saved)
	return output(cmd, typed)
}
