package pgn

import (
	"cmp"
	"strings"
)

// A location is where one game lies in a file, and what else the file holds.
type location struct {
	start, end int
	games      int
	prose      token // the first word of any text that is part of no game
}

// locate finds the nth game of text, from 1. It plays no moves, so a fault in
// another game costs nothing. Text with no game at all counts as one, so that
// reading it says what is wrong.
func locate(text string, n int) location {
	s := scanner{text: text}
	at := location{end: len(text)}
	for t := s.next(); t.kind != tokenEnd; {
		first, seen := t, progress{}
		for t.kind != tokenEnd && !seen.endsBefore(t) {
			seen.add(t)
			t = s.next()
		}
		if seen.prose.kind != tokenEnd {
			at.prose = cmp.Or(at.prose, seen.prose)
		} else if at.games++; at.games == n {
			at.start, at.end = first.offset, t.offset
		}
	}
	if at.games == 0 {
		return location{end: len(text), games: 1}
	}
	return at
}

// progress is as much of a game as it takes to tell where the next begins.
type progress struct {
	prose      token // set if this is no game but a title, a signature or the like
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
		if *p == (progress{}) && !resemblesMove(t.text) {
			p.prose = t
		}
		p.hasMoves = true
	case tokenEnd, tokenComment, tokenBroken:
	}
}

// endsBefore reports whether t is the first token of another game.
func (p *progress) endsBefore(t token) bool {
	if p.prose.kind != tokenEnd {
		return t.kind == tokenTag || t.kind == tokenNumber && t.afterGap && moveNumber(t) == 1
	}
	if p.depth > 0 && t.kind != tokenTag {
		return false // not even in a variation that follows the result
	}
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
		return n == 1 && t.afterGap && p.lastNumber > 1
	case tokenWord:
		return p.hasResult
	default:
		return false
	}
}

// resemblesMove is a quick guess: nearly every move names a square or castles.
func resemblesMove(word string) bool {
	for i := 1; i < len(word); i++ {
		if isDigit(rune(word[i])) && strings.IndexByte("abcdefghABCDEFGHZ", word[i-1]) >= 0 {
			return true
		}
	}
	return strings.Trim(word, "Oo0-+#!?") == ""
}
