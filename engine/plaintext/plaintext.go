// Package plaintext turns the bytes that people send into UTF-8 that is safe
// to show.
package plaintext

import (
	"bufio"
	"bytes"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// Decode returns the text in raw, which may be UTF-8, UTF-16 or Windows-1252,
// or files in the first and the last pasted together.
func Decode(raw []byte) string {
	text, _, _ := transform.Bytes(transform.Chain( // no step can fail
		fromUTF16(raw),
		runes.If(runes.Predicate(func(r rune) bool { return r == utf8.RuneError }), charmap.Windows1252.NewDecoder(), utf16.UTF8.NewDecoder()),
	), raw)
	// To runes.If a real replacement character looks like three stray bytes.
	return strings.ReplaceAll(string(text), "ï¿½", "\ufffd")
}

// NewReader returns r in a form that can be cut at any line end, so that a file
// too large to hold can be given to [Decode] in parts.
func NewReader(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	start, _ := buffered.Peek(2) // an error comes again at the first read
	return transform.NewReader(buffered, fromUTF16(start))
}

// fromUTF16 leaves other text alone. No library knows UTF-16 without its byte
// order mark, but all that we read starts with ASCII, of which one byte is then zero.
func fromUTF16(start []byte) transform.Transformer {
	if zero := bytes.IndexByte(start[:min(len(start), 2)], 0); zero >= 0 {
		return utf16.UTF16(zero == 1, utf16.UseBOM).NewDecoder()
	}
	return utf16.BOMOverride(transform.Nop)
}

// Unsafe reports whether a terminal or a page would obey r rather than show it,
// or whether it hides text. The joiners that Persian and emoji need are safe.
func Unsafe(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == unicode.MaxASCII
	}
	return breaksLine(r) || unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r)
}

func breaksLine(r rune) bool { return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' }

// Printable returns text on one line and with nothing [Unsafe] in it. Control
// characters become spaces, and those that take no room are dropped.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case !Unsafe(r):
			return r
		case breaksLine(r):
			return ' '
		}
		return -1
	}, text)
}

// IsBlank reports whether r is a space, or one of the unseen characters that
// come along with pasted text.
func IsBlank(r rune) bool {
	const zeroWidthSpace, byteOrderMark = '\u200b', '\ufeff'
	return unicode.IsSpace(r) || r == zeroWidthSpace || r == byteOrderMark
}

// Trim returns text without the blanks at its ends.
func Trim(text string) string { return strings.TrimFunc(text, IsBlank) }

// Quote returns text for use in a message: shortened, escaped and in quotes.
func Quote(text string) string {
	const maxRunes = 40
	count := 0
	for i := range text {
		if count++; count > maxRunes {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}

// List writes "a", "a or b" or "a, b or c", with any conjunction.
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// An Error is whole sentences, fit to show to whoever sent the text.
type Error string

func (e Error) Error() string { return string(e) }
