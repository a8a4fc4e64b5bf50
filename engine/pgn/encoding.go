package pgn

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// decode turns the bytes of a file into UTF-8 with "\n" for a line end.
func decode(raw string) string {
	text := fromUTF16(raw)
	if !utf8.ValidString(text) {
		text = fromWindows1252(text)
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// fromUTF16 decodes raw if it is UTF-16. Without a byte order mark it shows
// itself by the zero half of its first character, which in PGN is ASCII.
func fromUTF16(raw string) string {
	var order unicode.Endianness
	switch {
	case len(raw) < 2:
		return raw
	case raw[:2] == "\xff\xfe", raw[0] != 0 && raw[1] == 0:
		order = unicode.LittleEndian
	case raw[:2] == "\xfe\xff", raw[0] == 0 && raw[1] != 0:
		order = unicode.BigEndian
	default:
		return raw
	}
	text, err := unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().String(raw)
	if err != nil {
		return raw
	}
	return text
}

// fromWindows1252 decodes the bytes that are not UTF-8 as Windows-1252, which
// includes Latin-1. It goes byte by byte because collections are often pasted
// together from files in both encodings.
func fromWindows1252(raw string) string {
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
