package pgn

import (
	"errors"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// Detect reports whether text, in any encoding that Read takes, opens as PGN
// does: with a tag, a move number or a move. JSON and web forms do not.
func Detect(text string) bool {
	text = decode(text)
	if object, ok := strings.CutPrefix(strings.TrimLeftFunc(text, isSpace), "{"); ok &&
		strings.HasPrefix(strings.TrimSpace(object), `"`) {
		return false
	}
	s := scanner{text: text}
	t := s.next()
	for t.kind == tokenComment {
		t = s.next()
	}
	switch t.kind {
	case tokenTag:
		return true
	case tokenNumber:
		return s.next().kind != tokenEnd
	case tokenBroken:
		return opensAsTag(text[t.offset:])
	case tokenWord:
		return isMove(t.text) || strings.Contains(text, "\n[Event \"")
	default:
		return false
	}
}

// opensAsTag tells a damaged tag from a JSON array.
func opensAsTag(text string) bool {
	return len(text) > 1 && text[0] == '[' && 'A' <= text[1] && text[1] <= 'Z'
}

func isMove(word string) bool {
	start := chess.Start(chess.Standard)
	_, _, err := start.ParseMove(word)
	_, unreadable := errors.AsType[*chess.InvalidMoveError](err)
	return !unreadable
}
