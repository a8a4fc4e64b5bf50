package main

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

func puzzleCSV(knight, rating string) string {
	board := map[string]string{"d5": "3N4", "b5": "1N6"}[knight]
	return "FEN,Moves,Rating,Themes\nr3k3/p6p/8/" + board + "/8/8/P6P/4K3 b - - 0 1,h7h6 " + knight + "c7 e8d7 c7a8," + rating + ",fork veryLong\n"
}

func gzipped(t *testing.T, text string) []byte {
	t.Helper()
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, err := io.WriteString(w, text)
	must(t, err)
	must(t, w.Close())
	return file.Bytes()
}

// runIn runs dchess in a folder, and returns all that it printed.
func runIn(t *testing.T, dir string, input []byte, args string) (string, error) {
	t.Helper()
	cmd := command(self(t), nil, strings.Fields(args)...)
	cmd.Dir, cmd.Stdin = dir, bytes.NewReader(input)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestPuzzlesAreIndexedMergedAndServed(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "a.csv.gz"), gzipped(t, puzzleCSV("d5", "1234")+"no puzzle\n"), 0o600))
	if out, err := runIn(t, dir, nil, "index puzzles out a.csv.gz"); err != nil || !strings.Contains(out, "a.csv.gz, line 3") || !strings.Contains(out, "Puzzles: 1. Rows skipped: 1.") {
		t.Fatalf("got %q, %v", out, err)
	}
	// Lichess's files start with a frame that is to be skipped.
	piped := zstd.EncodeTo([]byte("\x50\x2a\x4d\x18\x04\x00\x00\x00skip"), []byte(puzzleCSV("b5", "2345")))
	if out, err := runIn(t, dir, piped, "index puzzles out out - a.csv.gz"); err != nil || !strings.Contains(out, "Puzzles: 2.") {
		t.Fatalf("got %q, %v", out, err)
	}
	server := startDChess(t, nil, "--puzzles", filepath.Join(dir, "out"))
	get(t, server.url+"/puzzle?seed=0&theme=veryLong").mustBe(t, http.StatusOK, `"all_themes":["fork","very_long"]`)
	get(t, server.url+"/puzzle?fen=r3k3/p7/7p/1N6/8/8/P6P/4K3_w&solution=Nc7,Kd7,Nxa8").mustBe(t, http.StatusOK, `"rating":2345`)
}

func TestAFailedIndexChangesNothing(t *testing.T) {
	dir, packed := t.TempDir(), gzipped(t, puzzleCSV("d5", "1234"))
	files := map[string]string{"a.csv": puzzleCSV("d5", "1234"), "cut.gz": string(packed[:len(packed)-5]), "games.pgn": "1. e4 *\n", "cut": "DChess puzzles 1\nabc"}
	for name, text := range files {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	for args, want := range map[string]string{
		"index puzzles a.csv a.csv":     "a.csv is not an index of puzzles, so it was left alone",
		"index puzzles cut a.csv b.csv": "b.csv",
		"index puzzles cut cut.gz":      "cut.gz is cut short",
		"index puzzles out games.pgn":   "games.pgn: this is not Lichess's CSV",
		"index puzzles out a.csv cut":   "cut: this index of puzzles is cut short",
		"--puzzles cut":                 "--puzzles: cut: this index of puzzles is cut short",
		"mcp --puzzles a.csv":           "--puzzles: a.csv: this is not an index of puzzles",
	} {
		if out, err := runIn(t, dir, nil, args); err == nil || !strings.Contains(out, want) {
			t.Errorf("%s: got %q, %v", args, out, err)
		}
	}
	ctx, interrupt := context.WithCancel(t.Context())
	err := replaceFile(ctx, filepath.Join(dir, "cut"), func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		interrupt()
		<-t.Context().Done()
		return nil
	})
	if err == nil || !strings.Contains(err.Error(), "interrupted") {
		t.Errorf("got %v", err)
	}
	left, err := os.ReadDir(dir)
	must(t, err)
	for _, file := range left {
		if text, _ := os.ReadFile(filepath.Join(dir, file.Name())); string(text) != files[file.Name()] || len(left) != len(files) {
			t.Errorf("of %d files, %s holds %q", len(left), file.Name(), text)
		}
	}
}

func TestGamesAreIndexedMergedAndServed(t *testing.T) {
	dir := t.TempDir()
	const games = "[White \"Ann\"]\n\n1. b3 e5 1-0\n\n[White \"Bo\"]\n\n1. b3 b3 1-0\n\n[White \"Bo\"]\n\n1. g3 *\n"
	must(t, os.WriteFile(filepath.Join(dir, "a.pgn.gz"), gzipped(t, games), 0o600))
	out, err := runIn(t, dir, nil, "index games out a.pgn.gz")
	if err != nil || !strings.Contains(out, "a.pgn.gz. PGN line 7") || !strings.Contains(out, "Games: 1. Damaged: 1. Left out as unfinished or variants: 1.") {
		t.Fatalf("got %q, %v", out, err)
	}
	if out, err := runIn(t, dir, zstd.EncodeTo(nil, []byte("1. b3 d5 0-1")), "index games out out -"); err != nil || !strings.Contains(out, "Games: 2.") {
		t.Fatalf("got %q, %v", out, err)
	}
	for args, want := range map[string]string{
		"index games out -":                      "standard input: it holds no game",
		"index games out a.pgn.gz --player=Anne": `without a player named "Anne"`,
		"index games out a.pgn.gz --plies=0":     "--plies must be",
		"--games a.pgn.gz":                       "a.pgn.gz: this is not an index of games",
	} {
		if out, err := runIn(t, dir, []byte("milk, eggs"), args); err == nil || !strings.Contains(out, want) {
			t.Errorf("%s: got %q, %v", args, out, err)
		}
	}
	server := startDChess(t, nil, "--games", filepath.Join(dir, "out"))
	get(t, server.url+"/explorer").mustBe(t, http.StatusOK, `"san":"b3","white":1,"draws":0,"black":1`)
}
