package pgn

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestMainLinesAreThoseOfTheWholeReading(t *testing.T) {
	const won = "[Event \"a\"]\n[Result \"1-0\"]\n\n"
	exported := won + "1. e4 { [%clk 0:03:00] } 1... e5?! $6 2.Nf3 1-0\n\n"
	if n := new(MainLine).readExport(exported); n != len(exported) {
		t.Errorf("the short cut read %d bytes of %d", n, len(exported))
	}
	for _, odd := range []string{
		exported, won + "1. e4 (1. d4) e5 1-0", won + "1. e4 ; e6\ne5 1-0", won + "1. e4 e5 2. Sf3 1-0", won + "1. e4 e4 1-0", won + "1. e4 e5", won + "1. e4 0-1",
		won + "1. f3 e5 2. g4 Qh4# 1-0", won + "1. e4 {never closed 1-0", won + "1. e4 -- 2. d4 1-0", won + "1. e4 1-0 {he left}", won + "1. e4 1-0\n\n1. d4 0-1", "1. e4 *",
		"[White \"R\xe9ti\"]\n" + exported, "[White \"\\\"R\\\"\"]\n" + exported, "[Variant \"Atomic\"]\n" + exported, "[FEN \"4k3/4p3/8/8/8/8/4P3/4K1N1 w\"]\n" + exported,
		"[Round \"1\"] [Site \"b\"]\n" + exported, strings.ReplaceAll(exported, "\n", "\r\n"), won + "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0 1-0",
	} {
		text := exported + odd + "\n\n" + exported + exported
		var got, want []string
		describe := func(line *MainLine, err error) string {
			if err != nil {
				return err.Error()
			}
			return fmt.Sprint(line.Tags, line.Start.FEN(), line.Moves, line.Result)
		}
		for line, err := range (Part{text: text}).MainLines() {
			got = append(got, describe(line, err))
		}
		for entry := range (Reader{}).Games(text) {
			want = append(want, describe(entry.mainLine()))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q\ngives %q\n want %q", odd, got, want)
		}
	}
}
