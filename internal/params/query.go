package params

import (
	"encoding/hex"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/plaintext"
)

// ReadQuery reads a query or a form. Unlike url.ParseQuery it keeps the order,
// and takes ";" and a stray "%" as themselves, for FEN and PGN hold both.
func (v *Values) ReadQuery(query string) {
	for pair := range strings.SplitSeq(query, "&") {
		if pair == "" {
			continue
		}
		word, value, _ := strings.Cut(pair, "=")
		// A link that was copied out of HTML is joined by "&amp;".
		if n, ok := v.lookUp(unescape(strings.TrimPrefix(word, "amp;"))); ok {
			v.setBytes(n, unescape(value))
		}
	}
}

// setBytes records a value whose encoding is not known.
func (v *Values) setBytes(n Name, value string) {
	if n != PGN { // whose reader knows more encodings
		value = v.asUTF8(value, n.String())
	}
	v.set(n, value)
}

// asUTF8 reads text that is not UTF-8 as what old Windows programs send.
func (v *Values) asUTF8(text, what string) string {
	if utf8.ValidString(text) {
		return text
	}
	v.Warn("The %s is not UTF-8, so it was read as Windows-1252.", what)
	return plaintext.FromWindows1252(text)
}

func unescape(text string) string {
	if !strings.Contains(text, "%") {
		return strings.ReplaceAll(text, "+", " ")
	}
	var plain strings.Builder
	plain.Grow(len(text))
	for i := 0; i < len(text); i++ {
		c := [1]byte{text[i]}
		if c[0] == '+' {
			c[0] = ' '
		} else if c[0] == '%' && i+2 < len(text) {
			if _, err := hex.Decode(c[:], []byte{text[i+1], text[i+2]}); err == nil {
				i += 2
			}
		}
		plain.WriteByte(c[0])
	}
	return plain.String()
}
