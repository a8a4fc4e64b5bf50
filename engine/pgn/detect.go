package pgn

import (
	"errors"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// Detect reports whether text, in any encoding that Read takes, opens as PGN
// does: with a tag, a move number or a move, or with some prose and then a
// game. JSON and web forms do not.
func Detect(text string) bool {
	if text = decode(text); opensAsJSON(text) {
		return false
	}
	s := tidy(text, 0)
	t := s.next()
	for t.kind == tokenComment || t.kind == tokenOpen || t.kind == tokenMark {
		t = s.next()
	}
	switch t.kind {
	case tokenTag:
		return true
	case tokenNumber:
		next := s.next().kind
		return next != tokenEnd && next != tokenClose && next != tokenNumber
	case tokenMove:
		return isMove(t.text) || opensGameLater(&s)
	case tokenWord:
		return !strings.Contains(t.text, "=") && opensGameLater(&s)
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

func opensGameLater(s *tidier) bool {
	const longestPreamble = 2000 // tokens
	for range longestPreamble {
		if t := s.next(); t.kind == tokenTag && t.blemish == sound || opensGame(t, s) {
			return true
		}
	}
	return strings.Contains(s.text, nextGame)
}

func isMove(word string) bool {
	start := chess.Start(chess.Standard)
	_, _, err := start.ParseMove(word)
	_, unreadable := errors.AsType[*chess.InvalidMoveError](err)
	return !unreadable
}
