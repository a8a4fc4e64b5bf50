package repair

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// quotes are the marks around a value, with those that word processors swap in.
const quotes = `"“”„`

var unescapeValue = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// scanTag reads [Name "value"].
func (s *scanner) scanTag() Token {
	body := strings.TrimLeftFunc(s.rest()[1:], isSpace)
	nameLength := strings.IndexFunc(body, func(r rune) bool {
		return isSpace(r) || r == '[' || r == ']' || isQuote(r)
	})
	if s.offset >= s.noTagUntil && nameLength > 0 && unicode.IsLetter(firstRune(body)) {
		quoted := strings.TrimLeftFunc(body[nameLength:], isSpace)
		if value, rest, ok := cutValue(quoted); ok {
			s.offset = len(s.text) - len(rest)
			return Token{kind: kindTag, Name: strings.TrimRight(body[:nameLength], ":="), Text: value}
		}
		if isQuote(firstRune(quoted)) {
			s.noTagUntil = s.offset + len(firstLine(s.rest()))
		}
	}
	return Token{kind: kindBroken, Text: s.take(1)}
}

func isQuote(r rune) bool { return r == '"' || r >= utf8.RuneSelf && strings.ContainsRune(quotes, r) }

// cutValue splits text after the bracket that closes a quoted value. Only a
// quote followed by that bracket ends the value, because many programs do not
// escape the quotes inside one.
func cutValue(text string) (value, rest string, ok bool) {
	opening, size := utf8.DecodeRuneInString(text)
	if !isQuote(opening) {
		return "", "", false
	}
	text = text[size:]
	escaped := false
	for i, r := range text {
		if r == '\n' {
			break
		}
		if r == '"' || opening != '"' && isQuote(r) {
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
