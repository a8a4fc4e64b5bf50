package repair

import (
	"html"
	"strings"
)

var fromJSONString = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n", `\r`, "\r", `\t`, "\t", `\/`, "/")

// Unescape restores a game that was copied out of a JSON string or the source
// of a page, which shows in the quote of its first tag, or put whole in braces.
func Unescape(text string) string {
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
