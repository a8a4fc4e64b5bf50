package pgn

import (
	"html"
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
)

// decode turns the bytes of a file into UTF-8 with "\n" for a line end.
func decode(raw string) string {
	text := unescape(plaintext.FromWindows1252(plaintext.FromUTF16(raw)))
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

var fromJSONString = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n", `\r`, "\r", `\t`, "\t", `\/`, "/")

// unescape restores a game that was copied out of a JSON string or the source
// of a page, which shows in the quote of its first tag, or put whole in braces.
func unescape(text string) string {
	const firstTagRoom = 200
	_, tag, _ := strings.Cut(text[:min(len(text), firstTagRoom)], "[")
	name, value, _ := strings.Cut(tag, " ")
	switch trimmed := strings.TrimSpace(text); {
	case isTagName(name) && strings.HasPrefix(value, `\"`):
		return fromJSONString.Replace(text)
	case isTagName(name) && strings.HasPrefix(value, "&quot;"):
		return html.UnescapeString(text)
	case strings.HasPrefix(trimmed, "{1.") && strings.IndexByte(trimmed, '}') == len(trimmed)-1:
		return trimmed[1 : len(trimmed)-1]
	}
	return text
}

// safeComment keeps a comment's lines, but nothing else that a screen obeys.
func safeComment(text string) string {
	for _, r := range text {
		if (r < ' ' || r > '~') && r != '\n' && plaintext.Unsafe(r) {
			return plaintext.Printable(text)
		}
	}
	return text
}
