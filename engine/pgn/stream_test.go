package pgn

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestAStreamGivesWhatTheWholeFileDoes(t *testing.T) {
	filler := "{" + strings.Repeat("so ", 3000) + "}"
	for name, games := range map[string]string{
		"with tags":       club + "1. e4 " + filler + " 1-0\n\nRéti's next:\n" + club + "1. e5 *\n\n",
		"without results": club + "1. e4 " + filler + "\n" + club + "1. e5\n",
		"without tags":    "1. e4 " + filler + " 0-1\n1. e5 *\n",
	} {
		text := "A title\n" + strings.Repeat(games, 3*usualPart/len(games))
		describe := func(e Entry) string { return fmt.Sprint(e.Number, e.Tags, e.Err, e.Record == nil, len(e.Text)) }
		var want []string
		for entry := range (Reader{}).Games(text) {
			want = append(want, describe(entry))
		}
		for _, raw := range []string{text, inUTF16("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"), 1), inUTF16(text, 0)} {
			var got []string
			var joined strings.Builder
			for entry, err := range (Reader{}).Stream(strings.NewReader(raw)) {
				if err != nil {
					t.Fatal(err)
				}
				got = append(got, describe(entry))
				joined.WriteString(entry.Text)
			}
			if !slices.Equal(got, want) || joined.String() != text {
				t.Errorf("%s: got %d games in %d bytes, want %d in %d", name, len(got), joined.Len(), len(want), len(text))
			}
		}
	}
}

func TestAStreamThatBreaksOffSaysSo(t *testing.T) {
	for want, in := range map[string]io.Reader{
		"unexpected EOF": io.MultiReader(strings.NewReader("1. e4 e5"), iotest.ErrReader(io.ErrUnexpectedEOF)),
		"within 16 MB":   strings.NewReader(strings.Repeat("x", largestPart+1)),
	} {
		var last error
		for entry, err := range (Reader{}).Stream(in) {
			if last = err; entry.Record != nil {
				t.Errorf("%s: a game was made of the scraps", want)
			}
		}
		if last == nil || !strings.Contains(last.Error(), want) {
			t.Errorf("got %v, want %s", last, want)
		}
	}
}

func TestReadingAgainIsReportedAndCanBeStopped(t *testing.T) {
	doubtful := "1. e4 " + strings.Repeat("(Pd4)", 100) + " e5 ; 2. Sf3 Sc6\n 2. Sf3 (2. d4 3. Lb5 "
	for text, rereadings := range map[string]int{"1. e4 e5 2. Nf3 (2. d4": 0, "1. e4 e5; 2. Nf3 Nc6; 3. Bb5 a6": 1, doubtful: 3} {
		total := 0
		_, _, _ = Reader{Reread: func(bytes int) error { total += bytes; return nil }}.Read(text)
		if total/len(text) != rereadings {
			t.Errorf("%.20s: %d of its %d bytes were read again", text, total, len(text))
		}
	}
	calls := 0
	reader := Reader{Reread: func(int) error { calls++; return io.ErrClosedPipe }}
	entries := slices.Collect(reader.Games(club + doubtful + "\n\n" + club + doubtful))
	if calls != 1 || len(entries) != 1 || !errors.Is(entries[0].Err, io.ErrClosedPipe) {
		t.Errorf("after %d calls, got %v", calls, entries)
	}
}
