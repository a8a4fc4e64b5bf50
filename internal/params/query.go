package params

import (
	"fmt"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/plaintext"
)

// ReadQuery reads a query or a form. url.ParseQuery would lose the order, and
// refuse the raw ";" that may stand between moves.
func (v *Values) ReadQuery(query string) error {
	v.pairs = slices.Grow(v.pairs, min(strings.Count(query, "="), maxPairs))
	for item := range strings.SplitSeq(query, "&") {
		if item == "" {
			continue
		}
		// A link that was copied out of HTML is joined by "&amp;".
		name, text, _ := strings.Cut(strings.TrimPrefix(item, "amp;"), "=")
		if name, text = unescape(name), unescape(text); !utf8.ValidString(text) {
			text = plaintext.Decode([]byte(text))
			v.Warnings = append(v.Warnings, fmt.Sprintf("The value of %s is not UTF-8, so its encoding was guessed.", plaintext.Quote(name)))
		}
		if err := v.add(pair{name: name, text: text}); err != nil {
			return err
		}
	}
	return nil
}

var escapes = regexp.MustCompile(`(\+|%[[:xdigit:]]{2})+`)

// unescape leaves a stray "%" as it is, as in a PGN's "[%clk 0:03:00]".
func unescape(text string) string {
	plain, err := url.QueryUnescape(text)
	if err != nil {
		return escapes.ReplaceAllStringFunc(text, unescape)
	}
	return plain
}

// AppendQuery appends the struct that state points to as a query, which
// [Values.ReadQuery] and [Values.Bind] read back. As in JSON, omitempty leaves out a zero.
func AppendQuery(dst []byte, state any) []byte {
	start := len(dst)
	for p, field := range Fields(state) {
		if p.omitEmpty && field.IsZero() {
			continue
		}
		if len(dst) > start {
			dst = append(dst, '&')
		}
		switch dst, field = append(append(dst, p.Name...), '='), reflect.Indirect(field); {
		case p.isInteger():
			dst = strconv.AppendInt(dst, field.Int(), 10)
		case p.kind == reflect.Bool:
			dst = strconv.AppendBool(dst, field.Bool())
		default:
			dst = appendEscaped(dst, field.String())
		}
	}
	return dst
}

// appendEscaped keeps commas and slashes, so that moves and FEN stay legible,
// and escapes the "_" and "~" that chats take for formatting.
func appendEscaped(dst []byte, text string) []byte {
	const hex = "0123456789ABCDEF"
	for _, c := range []byte(text) {
		if ',' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' {
			dst = append(dst, c)
		} else {
			dst = append(dst, '%', hex[c>>4], hex[c&0xf])
		}
	}
	return dst
}
