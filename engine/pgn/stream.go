package pgn

import (
	"bufio"
	"bytes"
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
		f := file{Reader: r}
		for part, err := range Parts(in) {
			if err != nil {
				yield(Entry{}, err)
				return
			}
			f.text, f.variationMoves, f.variationFaults = decode(part), 0, 0
			if !f.readAll(func(entry Entry) bool { return yield(entry, nil) }) {
				return
			}
			f.lines += strings.Count(f.text, "\n")
		}
	}
}

// The sizes of a part of a file.
const (
	usualPart   = 256 << 10
	largestPart = 16 << 20
)

// Parts cuts a file between games, without reading them, into texts that can be
// read apart, such as on several cores. The error is from in, or says that a
// game is longer than 16 MB.
func Parts(in io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		parts := bufio.NewScanner(plaintext.NewReader(in))
		parts.Buffer(make([]byte, 2*usualPart), largestPart)
		var splitter splitter
		parts.Split(splitter.split)
		for parts.Scan() && parts.Err() == nil && yield(parts.Text(), nil) {
			splitter.searched = 0
		}
		if err := parts.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield("", errors.New("no game ends within 16 MB, so this is not PGN"))
		} else if err != nil {
			yield("", err)
		}
	}
}

type splitter struct{ searched int }

// split cuts before the first game that begins after the usual size of a part.
func (s *splitter) split(data []byte, atEOF bool) (advance int, part []byte, err error) {
	for s.searched = max(s.searched, usualPart); s.searched < len(data)-len(`[Event "`); s.searched++ {
		if before := data[s.searched-1]; (before == '\n' || before == '\r') && beginsGame(data, s.searched) {
			return s.searched, data[:s.searched], nil
		}
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// beginsGame reports whether a line opens with a tag or move 1 and follows a
// result. Where results are lacking, an Event tag that follows no tag will do.
func beginsGame(data []byte, line int) bool {
	rest := data[line:]
	if (rest[0] != '[' || rest[1] < 'A') && !bytes.HasPrefix(rest, []byte("1.")) {
		return false
	}
	before := bytes.TrimRight(data[:line], " \t\r\n")
	for _, result := range [...]string{"1-0", "0-1", "1/2-1/2", " *", "\n*"} {
		if bytes.HasSuffix(before, []byte(result)) {
			return true
		}
	}
	return line > 2*usualPart && bytes.HasPrefix(rest, []byte(`[Event "`)) && !bytes.HasSuffix(before, []byte("]"))
}
