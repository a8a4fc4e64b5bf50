package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// quotes are the marks around a value, with those that word processors swap in.
const quotes = `"“”„`

var unescapeValue = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// scanTag reads [Name "value"].
func (s *scanner) scanTag() token {
	body := strings.TrimLeftFunc(s.rest()[1:], isSpace)
	nameLength := strings.IndexFunc(body, func(r rune) bool {
		return isSpace(r) || strings.ContainsRune("[]"+quotes, r)
	})
	if first, _ := utf8.DecodeRuneInString(body); nameLength > 0 && unicode.IsLetter(first) {
		if value, rest, ok := cutValue(strings.TrimLeftFunc(body[nameLength:], isSpace)); ok {
			s.offset = len(s.text) - len(rest)
			return token{kind: tokenTag, name: body[:nameLength], text: value}
		}
	}
	s.takeLine()
	return token{kind: tokenBroken, text: `This tag is not readable. A tag is a name and a quoted value in brackets, like [Event "Club night"].`}
}

// cutValue splits text after the bracket that closes a quoted value. Only a
// quote followed by that bracket ends the value, because many programs do not
// escape the quotes inside one.
func cutValue(text string) (value, rest string, ok bool) {
	opening, size := utf8.DecodeRuneInString(text)
	if !strings.ContainsRune(quotes, opening) {
		return "", "", false
	}
	text = text[size:]
	escaped := false
	for i, r := range text {
		if r == '\n' {
			break
		}
		if r == '"' || opening != '"' && strings.ContainsRune(quotes, r) {
			after, closes := strings.CutPrefix(strings.TrimLeft(text[i+utf8.RuneLen(r):], " \t"), "]")
			if closes {
				// An escaped quote will do if the line has no better: [Site "C:\"].
				value, rest, ok = text[:i], after, true
			}
			if closes && !escaped {
				break
			}
		}
		escaped = r == '\\' && !escaped
	}
	if strings.Contains(value, `\`) {
		value = unescapeValue.Replace(value)
	}
	return value, rest, ok
}
