package repair

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/internal/notation"
)

// damage is something in a game that was mended or passed over.
type damage uint8

const (
	sound damage = iota
	brokenTag
	nestedComment
	unclosedComment
	strayBrace
	looseFigure
	noughtsResult
)

// damageWarnings has the warning for each, which quotes the text.
var damageWarnings = [...]string{
	brokenTag:       `The tag %.40q is not a name and a quoted value in brackets, like [Event "Club night"]. It was read as far as it made sense.`,
	nestedComment:   "The comment that begins %.24q has braces inside it. It was read up to the } that matches its {.",
	unclosedComment: "The comment that begins %.24q is never closed with }. It was ended where the game goes on.",
	strayBrace:      "A %q that closes nothing was passed over.",
	looseFigure:     "%.24q looks like a time or a score, and was kept as a comment.",
	noughtsResult:   "The last %q was read as the result, as in the Result tag, and not as castling.",
}

// A lexer is a scanner that drops the markup that comes with pasted text, and
// mends what has only one reading. Comments and the values of tags stay as they are.
type lexer struct {
	scanner
	semicolonsSeparate bool // where only moves follow them

	first         int // offset, which counts as the start of a line
	last          kind
	depth         int  // of brackets, round or square
	inMoves       bool // since the last tag or result
	spacedLetters bool // the game has had the like of "2. N f3"
	noughts       bool // the Result tag says 0-0
	noNestUntil   int
}

func newLexer(text string, offset int) lexer {
	return lexer{scanner: scanner{text: text, offset: offset}, first: offset}
}

func (s *lexer) next() Token {
	if kind, n := plainToken(s.rest()); n > 0 {
		start := s.offset + len(" ")
		s.offset, s.last, s.inMoves = start+n, kind, true
		return Token{kind: kind, Text: s.text[start:s.offset], Offset: start}
	}
	before := spacing{startsLine: s.offset == s.first}
	for s.skipSpace(&before); s.skipMarkup(&before); {
		s.skipSpace(&before)
	}
	start := s.offset
	t := s.mend(s.scan(), start, before)
	t.Offset, t.spacing = start, before
	switch s.last = t.kind; t.kind {
	case kindTag:
		s.depth, s.inMoves, s.spacedLetters = 0, false, false
		if strings.EqualFold(t.Name, "Result") {
			s.noughts = strings.ReplaceAll(t.Text, " ", "") == "0-0"
		}
	case kindResult:
		s.inMoves = s.inMoves && s.depth > 0
	case kindNumber, kindMove:
		s.inMoves = true
	case kindOpen:
		s.depth++
	case kindClose:
		s.depth = max(s.depth-1, 0)
	default:
	}
	return t
}

// plainToken is a short cut for " 12." and " Nxf3+", of which most games are
// almost wholly made. It measures them without their space, or returns 0.
func plainToken(text string) (kind, int) {
	if len(text) < len(" e4  ") || text[0] != ' ' {
		return kindEnd, 0
	}
	text = text[1:]
	if n := digitsIn(text); n > 0 {
		if n+1 < len(text) && text[n] == '.' && (text[n+1] == ' ' || text[n+1] == '.' || text[n+1] >= 'A' && text[n+1] <= 'Z') {
			return kindNumber, n + 1
		}
		return kindEnd, 0
	}
	n, byPawn := 0, isFile(rune(text[0]))
	if c := text[0]; c == 'N' || c == 'B' || c == 'R' || c == 'Q' || c == 'K' || byPawn && text[1] == 'x' {
		n++
	}
	if n == 1 && text[n] == 'x' {
		n++
	}
	// A pawn on the last rank, or an x, may begin the rest of the move.
	if len(text) < n+len("e4+ x") || !isFile(rune(text[n])) || !isDigit(rune(text[n+1])) || byPawn && (text[n+1] == '1' || text[n+1] == '8') {
		return kindEnd, 0
	}
	if n += len("e4"); text[n] == '+' {
		n++
	}
	if text[n] != ' ' && text[n] != '\n' || text[n+1] == 'x' {
		return kindEnd, 0
	}
	return kindMove, n
}

// peek returns the token that next would.
func (s lexer) peek() Token { return s.next() }

// mend takes what the scanner made of the text from start, and may read on.
func (s *lexer) mend(t Token, start int, before spacing) Token {
	if before.startsLine && !s.inMoves && (t.kind == kindWord || t.kind == kindNumber || t.kind == kindMove) {
		if tag, ok := s.bareTag(start); ok {
			return tag
		}
	}
	if t.kind >= kindNumber && digitsIn(strings.TrimLeft(t.Text, "+-")) > 0 && (t.kind != kindNumber || !strings.HasPrefix(s.rest(), " ")) {
		if n := measure(figureShape, s.text[start:]); n > 0 {
			s.offset = start
			return Token{kind: kindComment, Text: s.take(n), damage: looseFigure}
		}
	}
	switch t.kind {
	case kindBroken:
		return s.mendBracket(t, start, before)
	case kindComment:
		if t.Name == "" && strings.Contains(t.Text, "{") {
			return s.mendNesting(t, start)
		}
	case kindNumber:
		if rest := s.rest(); strings.HasPrefix(rest, ")") && (s.depth == 0 || before.startsLine) || strings.HasPrefix(rest, `\.`) ||
			strings.HasPrefix(rest, "-") && unicode.IsLetter(firstRune(rest[1:])) {
			s.offset++
			t.Text = s.text[start:s.offset]
		}
	case kindMove:
		if s.noughts && t.Text == "0-0" && s.last != kindNumber && s.atEndOfGame() {
			return Token{kind: kindResult, Text: "*", damage: noughtsResult}
		}
		return s.joinMove(t, start)
	case kindWord, kindMark:
		if s.last == kindNumber || s.inMoves && !before.startsLine || notation.IsFigurine(firstRune(t.Text)) {
			return s.joinWords(t, start)
		}
	default:
	}
	return t
}

// figureShape is a clock's time or an engine's score: 0:03:00, 12.5s, 8s, +0.35 or -1.2/18.
var figureShape = shape(`((?:[+-]\d+|0)\.\d[\d:./]*|[+-]?\d+(?::\d\d(?:[:./][\d:./]*)?|(?:\.\d+)?s))(?:$|[^\pL\d-])`)

// atEndOfGame reports whether no move, number or result is left in the game.
func (s *lexer) atEndOfGame() bool {
	const mostComments = 3
	ahead := s.scanner
	for range mostComments + 1 {
		switch ahead.nextKind() {
		case kindComment:
		case kindMove, kindNumber, kindResult:
			return false
		default:
			return true
		}
	}
	return false
}

// onlyMoves reports whether text is nothing but movetext, and some.
func onlyMoves(text string) bool {
	s, found := newLexer(text, 0), false
	for t := s.next(); t.kind != kindEnd; t = s.next() {
		switch t.kind {
		case kindWord:
			_, ends := resultInWords(strings.TrimRight(text[t.Offset:], "01/2-½ "))
			return ends
		case kindBroken, kindTag:
			return false
		default:
			found = true
		}
	}
	return found
}

// opensWithMove reports whether text begins with a move, numbered or not.
func opensWithMove(text string) bool {
	s := newLexer(text, 0)
	t := s.next()
	return t.kind == kindMove || t.kind == kindNumber && s.next().kind == kindMove
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}
