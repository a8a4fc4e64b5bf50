// Package jsonw appends JSON to a byte slice, for the answers that are asked
// for too often to afford reflection.
package jsonw

import (
	"strconv"
	"unicode/utf8"
)

// Key appends the name of an object's member, after a comma if one is due.
// The name must need no escaping.
func Key(dst []byte, name string) []byte {
	dst = append(Next(dst), '"')
	dst = append(dst, name...)
	return append(dst, '"', ':')
}

// Next appends the comma that is due before any element or member but the first.
func Next(dst []byte) []byte {
	if last := dst[len(dst)-1]; last == '{' || last == '[' {
		return dst
	}
	return append(dst, ',')
}

// Word appends a member whose text needs no escaping.
func Word(dst []byte, name, text string) []byte {
	dst = append(Key(dst, name), '"')
	dst = append(dst, text...)
	return append(dst, '"')
}

// Text appends a member that may hold any text.
func Text[T string | []byte](dst []byte, name string, text T) []byte {
	return String(Key(dst, name), text)
}

// Texts appends a member that lists texts, unless there are none.
func Texts(dst []byte, name string, texts []string) []byte {
	if len(texts) == 0 {
		return dst
	}
	dst = append(Key(dst, name), '[')
	for _, text := range texts {
		dst = String(Next(dst), text)
	}
	return append(dst, ']')
}

// Int appends a member that is a whole number.
func Int[T int | int64](dst []byte, name string, n T) []byte {
	return strconv.AppendInt(Key(dst, name), int64(n), 10)
}

// Bool appends a member that is true or false.
func Bool(dst []byte, name string, b bool) []byte {
	return strconv.AppendBool(Key(dst, name), b)
}

// String appends text as a JSON string. Unlike encoding/json it leaves "&"
// alone, so that a link can be copied straight out of an answer.
func String[T string | []byte](dst []byte, text T) []byte {
	dst = append(dst, '"')
	start, plain, ascii := len(dst), 0, true
	for i := range len(text) {
		switch c := text[i]; {
		case c >= utf8.RuneSelf:
			ascii = false
		case c < ' ' || c == '"' || c == '\\':
			dst = escape(append(dst, text[plain:i]...), c)
			plain = i + 1
		}
	}
	dst = append(dst, text[plain:]...)
	if !ascii && !utf8.Valid(dst[start:]) {
		// Going through runes turns each stray byte into U+FFFD.
		dst = append(dst[:start], string([]rune(string(dst[start:])))...)
	}
	return append(dst, '"')
}

func escape(dst []byte, c byte) []byte {
	const hex = "0123456789abcdef"
	switch c {
	case '"', '\\':
		return append(dst, '\\', c)
	case '\n':
		return append(dst, '\\', 'n')
	}
	return append(dst, '\\', 'u', '0', '0', hex[c>>4], hex[c&0xf])
}
