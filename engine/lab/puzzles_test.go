package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/internal/testenv"
)

func TestMiningContinuesAndRatingKeepsEveryPuzzle(t *testing.T) {
	file := puzzleFile{filepath.Join(t.TempDir(), "puzzles.bin")}
	after := func(command string) []collection.Entry {
		var out bytes.Buffer
		if err := run(t.Context(), append(strings.Fields("puzzles "+command), "--file", file.File), &out); err != nil {
			t.Fatal(err)
		}
		entries, err := file.load()
		if err != nil {
			t.Fatal(err)
		}
		return entries
	}
	// Legal's mate, which Lichess's scores point to, and then a smothered mate in a game with none.
	const games = "900\t900\tblitz\t1-0\te4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1?? Bxf7+ Ke7 Nd5#\t0 0 0 0 0 0 0 0 1.2 #2 #1 #1 -\n" +
		"900\t900\tblitz\t0-1\te4 e5 Ne2 Nc6 Nbc3 Nd4 g3 Nf3#\t\n"
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := io.WriteString(w, games)
	if err := errors.Join(err, w.Close(), os.WriteFile(file.File+".gz", packed.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	mine := "mine " + file.File + ".gz --judge " + testenv.Program(t, "stockfish")
	first, second := after(mine+" --skip 1"), after(mine)
	has := func(entries []collection.Entry, theme string) bool {
		return slices.ContainsFunc(entries, func(e collection.Entry) bool { return slices.Contains(e.Themes, theme) })
	}
	if !has(first, "smothered_mate") || !has(second, "smothered_mate") || len(second) != len(first)+1 {
		t.Fatalf("%d puzzles became %d others", len(first), len(second))
	}

	spoilt := slices.Clone(second)
	spoilt[0].Rating, spoilt[0].Themes = 1, []string{"spoon"}
	if err := file.save(t.Context(), spoilt); err != nil {
		t.Fatal(err)
	}
	if rated := after("rate"); !reflect.DeepEqual(rated, second) {
		t.Errorf("the first is now rated %d with %v, not %d with %v", rated[0].Rating, rated[0].Themes, second[0].Rating, second[0].Themes)
	}
}

func TestSiftingDropsAPuzzleWithTwoAnswers(t *testing.T) {
	judge, file := testenv.Program(t, "stockfish"), puzzleFile{filepath.Join(t.TempDir(), "puzzles.bin")}
	const oneMate, twoMates = "6k1/5ppp/8/8/8/1q6/5PPP/4R1K1 w - - 0 1", "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1"
	var entries []collection.Entry
	for _, fen := range []string{oneMate, twoMates} {
		pos, err := chess.ParseFEN(fen, chess.Standard)
		if err != nil {
			t.Fatal(err)
		}
		mate, _ := tactics.WinningMove(&pos)
		entries = append(entries, collection.Entry{Position: pos, Solution: []chess.Move{mate}})
	}
	if err := file.save(t.Context(), entries); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := run(t.Context(), []string{"puzzles", "sift", "--file", file.File, "--judge", judge}, &out); err != nil {
		t.Fatal(err)
	}
	if kept, err := file.load(); err != nil || len(kept) != 1 || kept[0].Position.FEN() != oneMate || !strings.Contains(out.String(), twoMates) {
		t.Errorf("kept %v, with %v, and said %q", kept, err, &out)
	}
}
