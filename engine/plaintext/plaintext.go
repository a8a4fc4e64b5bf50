// Package plaintext turns the bytes that people send into UTF-8 that is safe
// to show.
package plaintext

import (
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
// or files in the first and the last pasted together. UTF-16 needs its byte
// order mark only for characters beyond Latin-1.
func Decode(raw []byte) string {
	text, _, _ := transform.Bytes(transform.Chain( // no step can fail
		utf16.BOMOverride(transform.Nop),
		runes.If(only(utf8.RuneError), charmap.Windows1252.NewDecoder(), utf16.UTF8.NewDecoder()),
		runes.Remove(only(0)),
	), raw)
	// To runes.If a real replacement character looks like three stray bytes.
	return strings.ReplaceAll(string(text), "ï¿½", "\ufffd")
}

func only(want rune) runes.Set { return runes.Predicate(func(r rune) bool { return r == want }) }

// FromUTF16 decodes what PowerShell or Notepad saved, and leaves any other text
// alone. Without a byte order mark, UTF-16 shows itself by the zero half of
// its first character, which in all that we read is ASCII.
func FromUTF16(raw string) string {
	var order utf16.Endianness
	switch {
	case len(raw) < 2:
		return raw
	case raw[:2] == "\xff\xfe", raw[0] != 0 && raw[1] == 0:
		order = utf16.LittleEndian
	case raw[:2] == "\xfe\xff", raw[0] == 0 && raw[1] != 0:
		order = utf16.BigEndian
	default:
		return raw
	}
	text, err := utf16.UTF16(order, utf16.UseBOM).NewDecoder().String(raw)
	if err != nil {
		return raw
	}
	return text
}

// FromWindows1252 decodes the bytes that are not UTF-8 as Windows-1252, which
// includes Latin-1. It goes byte by byte because collections are often pasted
// together from files in both encodings.
func FromWindows1252(raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	var text strings.Builder
	text.Grow(len(raw))
	for raw != "" {
		r, size := utf8.DecodeRuneInString(raw)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(raw[0])
		}
		text.WriteRune(r)
		raw = raw[size:]
	}
	return text.String()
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
	if isPrintableASCII(text) {
		return text
	}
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

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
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
