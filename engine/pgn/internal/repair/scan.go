package repair

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/internal/notation"
)

// A kind is what sort of token one is.
type kind uint8

const (
	kindEnd     kind = iota
	kindTag          // Name, and its value as Text
	kindComment      // without its braces; Name is ";" for one that ends with its line
	kindOpen         // of a variation
	kindClose
	kindResult // in its standard spelling
	kindMove   // a word with the shape of a move
	kindNumber // a move number, with its dot
	kindMark   // a glyph, or a sign that could be one
	kindWord   // any other
	kindBroken // a brace or a square bracket that makes no sense
)

// A Token is one piece of a game's text.
type Token struct {
	Name, Text string
	Offset     int
	kind       kind
	damage     damage // that the lexer mended
	spacing
}

// spacing is what comes before a token.
type spacing struct {
	startsLine bool
	afterGap   bool // an empty line
}

// A scanner cuts decoded PGN into tokens. It never fails and never goes back,
// so a fault in one game does not hide the next, and its time is linear.
type scanner struct {
	text   string
	offset int
	// A search that failed is not made again before these offsets.
	noTagUntil, noBraceUntil int
}

func (s *scanner) rest() string { return s.text[s.offset:] }

// take consumes and returns the next n bytes.
func (s *scanner) take(n int) string {
	s.offset += n
	return s.text[s.offset-n : s.offset]
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// skipSpace also skips escape lines and loose punctuation.
func (s *scanner) skipSpace(before *spacing) {
	lineEnds, lineStart := 0, s.offset == 0
	for s.offset < len(s.text) {
		r, size := rune(s.text[s.offset]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s.rest())
		}
		switch {
		case r == '%' && lineStart:
			size, lineEnds = len(firstLine(s.rest())), 0
		case r == '\n':
			lineEnds++
			lineStart, before.startsLine, before.afterGap = true, true, before.afterGap || lineEnds > 1
		case !isSpace(r) && r != ',' && !isDot(r):
			return
		}
		s.offset += size
	}
}

// scan reads the token at the offset, which is not on a space.
func (s *scanner) scan() Token {
	if s.offset == len(s.text) {
		return Token{kind: kindEnd}
	}
	switch s.text[s.offset] {
	case '[':
		return s.scanTag()
	case '{':
		return s.scanComment()
	case ';':
		return Token{kind: kindComment, Name: ";", Text: s.take(len(firstLine(s.rest())))[1:]}
	case '(':
		return Token{kind: kindOpen, Text: s.take(1)}
	case ')':
		return Token{kind: kindClose, Text: s.take(1)}
	case '*':
		return Token{kind: kindResult, Text: s.take(1)}
	case '}', ']':
		return Token{kind: kindBroken, Text: s.take(1)}
	}
	return s.scanWord()
}

// nextKind reads the next token, and tells only its kind.
func (s *scanner) nextKind() kind {
	s.skipSpace(new(spacing))
	return s.scan().kind
}

// nextGame opens nearly every game of a file.
const nextGame = "\n[Event \""

// scanComment reads {text}. If the next game comes first, and the next brace
// opens a comment of that game's, this one was never closed.
func (s *scanner) scanComment() Token {
	if body := s.rest()[1:]; s.offset >= s.noBraceUntil {
		end := commentEnd(body)
		if end < len(body) && body[end] == '}' {
			s.offset += len("{") + end + len("}")
			return Token{kind: kindComment, Text: body[:end]}
		}
		s.noBraceUntil = s.offset + len("{") + end
	}
	return Token{kind: kindBroken, Text: s.take(1)}
}

// commentEnd returns the offset of the brace that closes a comment, or else of
// the end of its game.
func commentEnd(body string) int {
	const usualLength = 500
	if end := strings.IndexByte(body[:min(len(body), usualLength)], '}'); end >= 0 && strings.IndexByte(body[:end], '{') < 0 {
		return end
	}
	game := -1
	for i := range len(body) {
		switch c := body[i]; {
		case c == '}':
			return i
		case c == '{' && game >= 0:
			return game
		case c == '\n' && game < 0 && strings.HasPrefix(body[i:], nextGame):
			game = i
		}
	}
	if game >= 0 {
		return game
	}
	return len(body)
}

func (s *scanner) scanWord() Token {
	if result, n := cutResult(s.rest()); n > 0 {
		s.offset += n
		return Token{kind: kindResult, Text: string(result)}
	}
	if n := moveNumberLength(s.rest()); n > 0 {
		return Token{kind: kindNumber, Text: s.take(n)}
	}
	word := s.take(wordLength(s.rest()))
	return Token{kind: classify(word), Text: word}
}

// moveNumberLength measures the move number that text starts with: "12." or,
// where it cannot be the start of 0-0, "12", "12:" and "12-".
func moveNumberLength(text string) int {
	digits := digitsIn(text)
	if digits == 0 {
		return 0
	}
	next, size := utf8.DecodeRuneInString(text[digits:])
	switch {
	case isDot(next):
		return digits + size
	case text[0] == '0' && text[digits-1] == '0':
		return 0
	case next != ':' && next != '/' && !notation.IsDash(next):
		return digits
	case digitsIn(text[digits+size:]) == 0:
		return digits + size
	}
	return 0
}

// digitsIn counts the digits that text starts with.
func digitsIn(text string) int {
	n := 0
	for n < len(text) && isDigit(rune(text[n])) {
		n++
	}
	return n
}

// endsWord has the ASCII that no word goes on through.
var endsWord = func() (ends [utf8.RuneSelf]bool) {
	for c := range ends {
		ends[c] = isSpace(rune(c)) || strings.ContainsRune("[]{}();,*$`\"|<_\\&", rune(c))
	}
	return ends
}()

func wordLength(text string) int {
	var previous rune
	for i, r := range text {
		switch {
		case i == 0:
		case r == '(' && (previous == '1' || previous == '8') && isBracketedPromotion(text[i:]):
			return len(text) - len(strings.TrimLeft(text[i+len("(Q)"):], "+#!?"))
		case r >= utf8.RuneSelf:
			if isSpace(r) || strings.ContainsRune("“”«»", r) {
				return i
			}
		case endsWord[r]:
			return i
		case !isDigit(r):
		case previous == '+', previous == '#', previous == '!', previous == '?': // Qh4#0-1
			return i
		case i > 1 && isDigit(previous) && isFile(rune(text[i-2])) && strings.HasPrefix(text[i+digitsIn(text[i:]):], "."): // e52. Nf3, whose line end was lost
			return i
		}
		previous = r
	}
	return len(text)
}

func isBracketedPromotion(text string) bool {
	return len(text) >= len("(Q)") && text[2] == ')' && strings.IndexByte("QRBNqrbn", text[1]) >= 0
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isFile(r rune) bool { return 'a' <= r && r <= 'h' }

func isDot(r rune) bool { return r == '.' || r == '…' }

// isSpace includes what editors leave unseen: byte order marks, which appear
// in the middle of joined files, zero-width spaces, the marks of writing
// direction and the end mark of DOS.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == unicode.MaxASCII
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Cf, r)
}
