// Package jsonw appends JSON to a byte slice, for the answers that are asked
// for too often to afford reflection.
package jsonw

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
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

// WordIfAny is Word, unless the text is empty.
func WordIfAny(dst []byte, name, text string) []byte {
	if text == "" {
		return dst
	}
	return Word(dst, name, text)
}

// Text appends a member that may hold any text.
func Text(dst []byte, name, text string) []byte {
	return String(Key(dst, name), text)
}

// Texts appends a member that lists texts.
func Texts(dst []byte, name string, texts []string) []byte {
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

// String appends text as encoding/json does with HTML escaping off, which
// leaves "&" alone so that a link can be copied straight out of an answer.
func String(dst []byte, text string) []byte {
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
	if !ascii && (!utf8.ValidString(text) || strings.Contains(text, "\u2028") || strings.Contains(text, "\u2029")) {
		return Value(dst[:start-1], text)
	}
	return append(append(dst, text[plain:]...), '"')
}

func escape(dst []byte, c byte) []byte {
	const hex, named, names = "0123456789abcdef", "\n\"\\\t\r\b\f", `n"\trbf`
	if i := strings.IndexByte(named, c); i >= 0 {
		return append(dst, '\\', names[i])
	}
	return append(dst, '\\', 'u', '0', '0', hex[c>>4], hex[c&0xf])
}

// Value appends anything by reflection. It panics on what JSON cannot hold, such as NaN.
func Value(dst []byte, value any) []byte {
	buffer := bytes.NewBuffer(dst)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}
