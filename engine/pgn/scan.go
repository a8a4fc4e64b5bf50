package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	tokenEnd     tokenKind = iota
	tokenTag               // name, and its value as text
	tokenComment           // without its braces or semicolon
	tokenOpen              // of a variation
	tokenClose
	tokenNumber // a move number, with its dots
	tokenResult // in its standard spelling
	tokenWord   // a move, a glyph, or something that is neither
	tokenBroken // text says what is wrong
)

type token struct {
	kind       tokenKind
	name, text string
	offset     int
	afterGap   bool // an empty line comes before it
}

// A scanner cuts decoded PGN into tokens. It never fails and never goes back,
// so a fault in one game does not hide the next, and its time is linear.
type scanner struct {
	text   string
	offset int
}

func (s *scanner) next() token {
	afterGap := s.skipSpace()
	start := s.offset
	t := s.scan()
	t.offset, t.afterGap = start, afterGap
	return t
}

func (s *scanner) rest() string { return s.text[s.offset:] }

// take consumes and returns the next n bytes.
func (s *scanner) take(n int) string {
	s.offset += n
	return s.text[s.offset-n : s.offset]
}

// takeLine consumes and returns the rest of the line, short of its end.
func (s *scanner) takeLine() string {
	line, _, _ := strings.Cut(s.rest(), "\n")
	return s.take(len(line))
}

// skipSpace also skips escape lines and loose punctuation. It reports whether
// it passed an empty line.
func (s *scanner) skipSpace() (gap bool) {
	lineEnds, lineStart := 0, s.offset == 0
	for s.offset < len(s.text) {
		r, size := utf8.DecodeRuneInString(s.rest())
		switch {
		case r == '%' && lineStart:
			s.takeLine()
			lineEnds = 0
			continue
		case r == '\n':
			lineEnds++
			lineStart, gap = true, gap || lineEnds > 1
		case !isSpace(r) && r != ',' && !isDot(r):
			return gap
		}
		s.offset += size
	}
	return gap
}

func (s *scanner) scan() token {
	if s.offset == len(s.text) {
		return token{kind: tokenEnd}
	}
	switch s.text[s.offset] {
	case '[':
		return s.scanTag()
	case '{':
		return s.scanComment()
	case ';':
		return token{kind: tokenComment, text: s.takeLine()[1:]}
	case '(':
		return token{kind: tokenOpen, text: s.take(1)}
	case ')':
		return token{kind: tokenClose, text: s.take(1)}
	case '*':
		return token{kind: tokenResult, text: s.take(1)}
	case '}':
		s.offset++
		return token{kind: tokenBroken, text: "This } closes a comment that was never opened. Comments cannot be nested."}
	}
	return s.scanWord()
}

func (s *scanner) scanComment() token {
	comment, _, closed := strings.Cut(s.rest()[1:], "}")
	if !closed {
		s.offset = len(s.text)
		return token{kind: tokenBroken, text: "A comment opens here with { and is never closed with }."}
	}
	s.offset += len("{") + len(comment) + len("}")
	return token{kind: tokenComment, text: comment}
}

func (s *scanner) scanWord() token {
	if n := moveNumberLength(s.rest()); n > 0 {
		return token{kind: tokenNumber, text: s.take(n)}
	}
	word := s.take(wordLength(s.rest()))
	if result, ok := parseResult(word); ok {
		return token{kind: tokenResult, text: string(result)}
	}
	return token{kind: tokenWord, text: word}
}

// moveNumberLength measures the move number that text starts with: "12." or,
// where it cannot be the start of a result or of 0-0, a bare "12".
func moveNumberLength(text string) int {
	digits := 0
	for digits < len(text) && isDigit(rune(text[digits])) {
		digits++
	}
	if digits == 0 {
		return 0
	}
	next, size := utf8.DecodeRuneInString(text[digits:])
	switch {
	case isDot(next):
		return digits + size
	case text[0] != '0' && (size == 0 || isSpace(next) || unicode.IsLetter(next)):
		return digits
	}
	return 0
}

func wordLength(text string) int {
	var previous rune
	for i, r := range text {
		switch {
		case i == 0:
		case r == '(' && isBracketedPromotion(text[i:]) && (previous == '1' || previous == '8'):
			return i + len("(Q)") + markLength(text[i+len("(Q)"):])
		case isSpace(r), strings.ContainsRune("[]{}();,*$", r):
			return i
		case isDigit(r) && strings.ContainsRune("+#!?", previous): // Qh4#0-1
			return i
		}
		previous = r
	}
	return len(text)
}

func isBracketedPromotion(text string) bool {
	return len(text) >= len("(Q)") && text[2] == ')' && strings.IndexByte("QRBNqrbn", text[1]) >= 0
}

func markLength(text string) int { return len(text) - len(strings.TrimLeft(text, "+#!?")) }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isDot(r rune) bool { return r == '.' || r == '…' }

// isSpace includes what editors leave unseen: byte order marks, which appear
// in the middle of joined files, zero-width spaces and the end mark of DOS.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == unicode.MaxASCII
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\u200b'
}
