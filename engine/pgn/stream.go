package pgn

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
)

// Stream is [Reader.Games] for a file of any size, in bounded memory. The error
// is one that ends the reading, as for [Parts]. A game's own is its entry's.
func (r Reader) Stream(in io.Reader) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		var f file
		for part, err := range Parts(in) {
			if err != nil {
				yield(Entry{}, err)
				return
			}
			f = file{Reader: r, text: decode(part.text), games: f.games, lines: part.linesBefore}
			if !f.readAll(func(entry Entry) bool { return yield(entry, nil) }) {
				return
			}
		}
	}
}

// The sizes of a part of a file.
const (
	usualPart   = 256 << 10
	largestPart = 16 << 20
)

// A Part is some whole games of a file, not yet read.
type Part struct {
	text        string
	linesBefore int
}

// Parts cuts a file between games, so that several cores can read it. The error
// is from in, or says that a game is longer than 16 MB.
func Parts(in io.Reader) iter.Seq2[Part, error] {
	return func(yield func(Part, error) bool) {
		parts, searched, lines := bufio.NewScanner(plaintext.NewReader(in)), usualPart, 0
		parts.Buffer(make([]byte, 2*usualPart), largestPart)
		parts.Split(func(data []byte, atEOF bool) (int, []byte, error) {
			end := nextGame(data, searched, 2*usualPart)
			if len(data) == 0 || end == len(data) && !atEOF {
				searched = max(searched, len(data)-len(eventTag))
				return 0, nil, nil
			}
			searched = usualPart
			return end, data[:end], nil
		})
		for parts.Scan() && parts.Err() == nil {
			part := Part{parts.Text(), lines}
			if lines += countLines(part.text); !yield(part, nil) {
				return
			}
		}
		if err := parts.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(Part{}, errors.New("no game ends within 16 MB, so this is not PGN"))
		} else if err != nil {
			yield(Part{}, err)
		}
	}
}

func countLines(text string) int { return cmp.Or(strings.Count(text, "\n"), strings.Count(text, "\r")) }

const eventTag = `[Event "`

// nextGame returns the offset, from some on, of a line that opens with a tag or
// move 1 and follows a result; or else the length of text. Past the offset lax,
// an Event tag that follows no tag will do, for games that lack their results.
func nextGame[T string | []byte](text T, from, lax int) int {
	for line := from; line <= len(text)-len(eventTag); line++ {
		if text[line-1] != '\n' && text[line-1] != '\r' {
			continue
		}
		opening := string(text[line : line+len(eventTag)])
		if (opening[0] != '[' || opening[1] < 'A') && !strings.HasPrefix(opening, "1.") {
			continue
		}
		const mostSpace = 32
		before := strings.TrimSpace(string(text[max(line-mostSpace, 0):line]))
		last := before[strings.LastIndexAny(before, " \r\n}")+1:]
		if last == "1-0" || last == "0-1" || last == "1/2-1/2" || last == "*" || line > lax && opening == eventTag && !strings.HasSuffix(last, "]") {
			return line
		}
	}
	return len(text)
}
