package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A blemish is something in a game that was mended or passed over.
type blemish uint8

const (
	sound blemish = iota
	brokenTag
	nestedComment
	unclosedComment
	strayBrace
	looseFigure
	noughtsResult
)

// blemishes has the warning for each, which quotes the text.
var blemishes = [...]string{
	brokenTag:       `The tag %.40q is not a name and a quoted value in brackets, like [Event "Club night"]. It was read as far as it made sense.`,
	nestedComment:   "The comment that begins %.24q has braces inside it. It was read up to the } that matches its {.",
	unclosedComment: "The comment that begins %.24q is never closed with }. It was ended where the game goes on.",
	strayBrace:      "A %q that closes nothing was passed over.",
	looseFigure:     "%.24q looks like a time or a score, and was kept as a comment.",
	noughtsResult:   "The last %q was read as the result, as in the Result tag, and not as castling.",
}

// A tidier stands between the scanner and the readers of its tokens. It drops
// the markup that comes with pasted text and mends what has only one reading,
// knowing nothing of positions. Comments and the values of tags stay as they are.
type tidier struct {
	scanner
	semicolonsSeparate bool // where only moves follow them

	last          tokenKind
	depth         int  // of brackets, round or square
	inMoves       bool // since the last tag or result
	spacedLetters bool // the game has had the like of "2. N f3"
	noughts       bool // the Result tag says 0-0
	noNestUntil   int
}

func tidy(text string, offset int) tidier {
	return tidier{scanner: scanner{text: text, offset: offset}}
}

func (s *tidier) next() token {
	if kind, n := plainToken(s.rest()); n > 0 {
		start := s.offset + len(" ")
		s.offset, s.last, s.inMoves = start+n, kind, true
		return token{kind: kind, text: s.text[start:s.offset], offset: start}
	}
	before := spacing{startsLine: s.offset == 0}
	for s.skipSpace(&before); s.skipMarkup(&before); {
		s.skipSpace(&before)
	}
	start := s.offset
	t := s.mend(s.scan(), start, before)
	t.offset, t.spacing = start, before
	switch s.last = t.kind; t.kind {
	case tokenTag:
		s.depth, s.inMoves, s.spacedLetters = 0, false, false
		if strings.EqualFold(t.name, tagResult) {
			s.noughts = strings.ReplaceAll(t.text, " ", "") == "0-0"
		}
	case tokenResult:
		s.inMoves = s.inMoves && s.depth > 0
	case tokenNumber, tokenMove:
		s.inMoves = true
	case tokenOpen:
		s.depth++
	case tokenClose:
		s.depth = max(s.depth-1, 0)
	default:
	}
	return t
}

// plainToken is a short cut for " 12." and " Nxf3+", of which most games are
// almost wholly made. It measures them without their space, or returns 0.
func plainToken(text string) (tokenKind, int) {
	if len(text) < len(" e4  ") || text[0] != ' ' {
		return tokenEnd, 0
	}
	text = text[1:]
	if n := digitsIn(text); n > 0 {
		if n+1 < len(text) && text[n] == '.' && (text[n+1] == ' ' || text[n+1] == '.' || text[n+1] >= 'A' && text[n+1] <= 'Z') {
			return tokenNumber, n + 1
		}
		return tokenEnd, 0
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
		return tokenEnd, 0
	}
	if n += len("e4"); text[n] == '+' {
		n++
	}
	if text[n] != ' ' && text[n] != '\n' || text[n+1] == 'x' {
		return tokenEnd, 0
	}
	return tokenMove, n
}

// peek returns the token that next would.
func (s tidier) peek() token { return s.next() }

// mend takes what the scanner made of the text from start, and may read on.
func (s *tidier) mend(t token, start int, before spacing) token {
	if before.startsLine && !s.inMoves && (t.kind == tokenWord || t.kind == tokenNumber || t.kind == tokenMove) {
		if tag, ok := s.bareTag(start); ok {
			return tag
		}
	}
	switch t.kind {
	case tokenBroken:
		return s.mendBracket(t, start, before)
	case tokenComment:
		if t.name == "" && strings.Contains(t.text, "{") {
			return s.mendNesting(t, start)
		}
	case tokenNumber:
		if n := figureLength(s.text[start:]); n > 0 {
			return s.figure(start, n)
		}
		if rest := s.rest(); strings.HasPrefix(rest, ")") && (s.depth == 0 || before.startsLine) || strings.HasPrefix(rest, `\.`) ||
			strings.HasPrefix(rest, "-") && unicode.IsLetter(firstRune(rest[1:])) {
			s.offset++
			t.text = s.text[start:s.offset]
		}
	case tokenMove:
		if s.noughts && t.text == "0-0" && s.last != tokenNumber && s.atEndOfGame() {
			return token{kind: tokenResult, text: "*", blemish: noughtsResult}
		}
		return s.joinMove(t, start)
	case tokenWord, tokenMark:
		return s.mendWord(t, start, before)
	default:
	}
	return t
}

func (s *tidier) mendWord(t token, start int, before spacing) token {
	if n := figureLength(s.text[start:]); n > 0 {
		return s.figure(start, n)
	}
	if s.last == tokenNumber || s.inMoves && !before.startsLine || isFigurine(firstRune(t.text)) {
		if s.isFileCapture(t.text) {
			return s.joined(start, s.offset)
		}
		return s.joinPiece(t, start)
	}
	return t
}

func (s *tidier) figure(start, n int) token {
	s.offset = start
	return token{kind: tokenComment, text: s.take(n), blemish: looseFigure}
}

// figureLength measures the clock time or engine's score that text opens with:
// 0:03:00, 12.5s, 8s, +0.35 or -1.2/18.
func figureLength(text string) int {
	signed := text[0] == '+' || text[0] == '-'
	rest := text
	if signed {
		rest = text[1:]
	}
	whole := digitsIn(rest)
	if rest = rest[whole:]; whole == 0 || rest == "" {
		return 0
	}
	fraction := digitsIn(rest[1:])
	switch {
	case rest[0] == ':' && fraction == 2 && !strings.HasPrefix(rest, ":00-"), rest[0] == '.' && fraction > 0 && (signed || text[0] == '0' && whole == 1):
		rest = strings.TrimLeft(rest, "0123456789:./")
	case rest[0] == '.' && fraction > 0 && strings.HasPrefix(rest[1+fraction:], "s"):
		rest = rest[1+fraction+1:]
	case rest[0] == 's':
		rest = rest[1:]
	default:
		return 0
	}
	if r := firstRune(rest); unicode.IsLetter(r) || isDigit(r) {
		return 0
	}
	return len(text) - len(rest)
}

// atEndOfGame reports whether no move, number or result is left in the game.
func (s *tidier) atEndOfGame() bool {
	const mostComments = 3
	ahead := s.scanner
	for range mostComments + 1 {
		ahead.skipSpace(new(spacing))
		switch ahead.scan().kind {
		case tokenComment:
		case tokenMove, tokenNumber, tokenResult:
			return false
		default:
			return true
		}
	}
	return false
}

// onlyMoves reports whether text is nothing but movetext, and some.
func onlyMoves(text string) bool {
	s, found := tidy(text, 0), false
	for t := s.next(); t.kind != tokenEnd; t = s.next() {
		switch t.kind {
		case tokenWord:
			_, ends := resultInWords(strings.TrimRight(text[t.offset:], "01/2-½ "))
			return ends
		case tokenBroken, tokenTag:
			return false
		default:
			found = true
		}
	}
	return found
}

// opensWithMove reports whether text begins with a move, numbered or not.
func opensWithMove(text string) bool {
	s := tidy(text, 0)
	t := s.next()
	return t.kind == tokenMove || t.kind == tokenNumber && s.next().kind == tokenMove
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}
