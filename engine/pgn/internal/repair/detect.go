package repair

import (
	"strings"

	"github.com/dchess/dchess/engine/internal/notation"
)

// Detect reports whether text opens as PGN does, as pgn.Detect describes.
func Detect(text string) bool {
	if opensAsJSON(text) {
		return false
	}
	s := newLexer(text, 0)
	t := s.next()
	for t.kind == kindComment || t.kind == kindOpen || t.kind == kindMark {
		t = s.next()
	}
	switch t.kind {
	case kindTag:
		return true
	case kindNumber:
		next := s.next().kind
		return next != kindEnd && next != kindClose && next != kindNumber
	case kindMove:
		return notation.IsMove(t.Text, 0) || opensGameLater(&s)
	case kindWord:
		return !strings.Contains(t.Text, "=") && opensGameLater(&s)
	default:
		return false
	}
}

// opensAsJSON spots an object or an array, even one with the wrong quotes.
func opensAsJSON(text string) bool {
	text = strings.TrimLeftFunc(text, isSpace)
	inside := strings.TrimLeft(text, "'{[ \t\n")
	opening := text[:len(text)-len(inside)]
	return strings.ContainsAny(opening, "{[") && (strings.HasPrefix(inside, `"`) || strings.HasSuffix(opening, "'"))
}

func opensGameLater(s *lexer) bool {
	const longestPreamble = 2000 // tokens
	for range longestPreamble {
		if t := s.next(); t.kind == kindTag && t.damage == sound || opensGame(t, s) {
			return true
		}
	}
	return strings.Contains(s.text, nextGame)
}
