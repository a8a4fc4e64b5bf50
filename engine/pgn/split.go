package pgn

import (
	"errors"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// locate finds the nth game of text, from 1, and counts them all. It plays no
// moves, so a fault in another game costs nothing.
func locate(text string, n int) (start, end, games int) {
	s := scanner{text: text}
	var seen progress
	games, end = 1, len(text)
	for t := s.next(); t.kind != tokenEnd; t = s.next() {
		if seen.endsBefore(t) {
			games++
			seen = progress{}
			switch games {
			case n:
				start = t.offset
			case n + 1:
				end = t.offset
			}
		}
		seen.add(t)
	}
	return start, end, games
}

// progress is as much of a game as it takes to tell where the next begins.
type progress struct {
	firstTag   string
	hasMoves   bool
	hasResult  bool
	depth      int
	lastNumber int // on the main line
}

func (p *progress) add(t token) {
	switch t.kind {
	case tokenTag:
		if p.firstTag == "" {
			p.firstTag = t.name
		}
	case tokenOpen:
		p.depth++
	case tokenClose:
		p.depth = max(p.depth-1, 0)
	case tokenNumber:
		if p.depth == 0 {
			p.lastNumber, p.hasResult = moveNumber(t), false
		}
	case tokenResult:
		p.hasResult = p.depth == 0
	case tokenWord:
		p.hasMoves = true
	case tokenEnd, tokenComment, tokenBroken:
	}
}

// endsBefore reports whether t is the first token of another game.
func (p *progress) endsBefore(t token) bool {
	switch t.kind {
	case tokenTag:
		// An empty line alone is not enough: ChessBase leaves some among the tags.
		return p.hasMoves || p.hasResult || t.afterGap && t.name == p.firstTag
	case tokenNumber:
		n := moveNumber(t)
		if p.hasResult {
			// People add moves to an unfinished game without deleting its "*".
			return n == 1 || p.lastNumber == 0 || n != p.lastNumber && n != p.lastNumber+1
		}
		return n == 1 && t.afterGap && p.depth == 0 && p.lastNumber > 1
	case tokenWord:
		return p.hasResult
	default:
		return false
	}
}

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
