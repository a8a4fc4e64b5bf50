package repair

import (
	"strings"
	"unicode"
)

// mendBracket reads a brace or a square bracket that the standard has no use for.
func (s *lexer) mendBracket(t Token, start int, before spacing) Token {
	switch t.Text {
	case "{":
		return s.mendUnclosed(t)
	case "[":
		if tag, ok := s.mendTag(before); ok {
			return tag
		}
		if rest := s.rest(); strings.HasPrefix(rest, "%") { // [%clk 0:03:00] that has lost its braces
			if end := strings.IndexAny(rest, "[]\n"); end > 0 && rest[end] == ']' {
				s.offset += end + 1
				return Token{kind: kindComment, Text: s.text[start:s.offset]}
			}
		}
		return Token{kind: kindOpen, Text: t.Text} // as books print side lines
	case "]":
		if s.depth > 0 {
			return Token{kind: kindClose, Text: t.Text}
		}
	}
	return Token{kind: kindComment, damage: strayBrace}
}

// mendNesting reads on past a comment with a { in it, if braces that would
// otherwise close nothing come to match it.
func (s *lexer) mendNesting(t Token, start int) Token {
	if start < s.noNestUntil {
		return t
	}
	depth, i := strings.Count(t.Text, "{"), s.offset
	for ; i < len(s.text) && !strings.HasPrefix(s.text[i:], "\n[") && !strings.HasPrefix(s.text[i:], "\n%"); i++ {
		c := s.text[i]
		if c == ';' && !unicode.IsLetter(rune(s.text[i-1])) {
			break // the standard's other comment may hold any brace
		}
		if c == '{' {
			depth++
		}
		if c != '}' {
			continue
		}
		if depth--; depth == 0 {
			s.offset = i + 1
			return Token{kind: kindComment, Text: s.text[start+1 : i], damage: nestedComment}
		}
	}
	s.noNestUntil = i
	return t
}

// mendUnclosed ends a comment that has no } at the result, at a numbered move
// that starts a line or leads to a result, or with the game. One with any other
// move in it stays broken, as that move may be the game's.
func (s *lexer) mendUnclosed(t Token) Token {
	body := s.text[s.offset:s.noBraceUntil]
	inside := scanner{text: body, noTagUntil: len(body), noBraceUntil: len(body)}
	for {
		var before spacing
		inside.skipSpace(&before)
		end := inside.offset
		switch word := inside.scan(); {
		case word.kind == kindMove, word.kind == kindComment, word.Text == "{":
			return t
		case word.kind == kindNumber && (before.startsLine || endsWithResult(body)) && new(inside).nextKind() == kindMove,
			word.kind == kindResult, word.kind == kindEnd:
			return Token{kind: kindComment, Text: s.take(end), damage: unclosedComment}
		}
	}
}

func endsWithResult(text string) bool {
	text = strings.TrimSpace(text[max(len(text)-len(" 1/2-1/2\n\n\n"), 0):])
	last := text[strings.LastIndexAny(text, " \n")+1:]
	_, ok := ParseResult(last)
	return ok || last == "*"
}

// mendTag reads a tag that lacks a quote or a bracket, or has a space in its
// name. Text in brackets with no quote is a tag only beside another.
func (s *lexer) mendTag(before spacing) (Token, bool) {
	const longestTag = 300
	body := s.text[s.offset:min(s.offset+longestTag, len(s.text))]
	if end := strings.IndexAny(body, "[]\n"); end >= 0 {
		body = body[:end]
	}
	if first := strings.TrimLeft(body, " "); !unicode.IsLetter(firstRune(first)) || classify(first[:wordLength(first)]) == kindMove {
		return Token{}, false
	}
	name, value, length := splitTag(body)
	end, setsUp := s.offset+length, strings.EqualFold(name, "FEN") || strings.EqualFold(name, "Variant")
	if strings.HasPrefix(s.text[end:], "]") {
		end++
	} else if hasFirstMove(value) && !setsUp {
		return Token{}, false
	}
	quoted := strings.ContainsAny(body, quotes) && (before.startsLine || !s.inMoves)
	beside := s.last == kindTag || !s.inMoves && strings.HasPrefix(s.text[end:], "\n[")
	if !quoted && !beside && !setsUp {
		return Token{}, false
	}
	s.offset = end
	return Token{kind: kindTag, Name: name, Text: value, damage: brokenTag}, true
}

// splitTag finds the name and the value in what lies between a tag's brackets,
// and how much of that they take up.
func splitTag(body string) (name, value string, length int) {
	const padding = " \t:=\\'" + quotes
	opening := strings.IndexAny(body, quotes)
	if opening < 0 || strings.Trim(body[opening:], padding) == "" && strings.Count(body, `"`) == 1 {
		opening = strings.IndexAny(strings.TrimSpace(body)+" ", " \t:=") + len(body) - len(strings.TrimLeftFunc(body, unicode.IsSpace))
	}
	name, value, length = strings.Trim(body[:opening], padding), body[opening:], len(body)
	if closing := strings.LastIndexByte(value, '"'); closing > 0 && hasFirstMove(value[closing:]) {
		value, length = value[:closing], opening+closing+1
	}
	return strings.Join(strings.Fields(name), ""), strings.Trim(value, padding), length
}

func hasFirstMove(text string) bool {
	_, after, found := strings.Cut(text, " 1.")
	return found && (&scanner{text: after}).nextKind() == kindMove
}

// bareTag reads a line that is a tag without its opening bracket, or a position
// above the moves. To skip that as prose would play them from another position.
func (s *lexer) bareTag(start int) (Token, bool) {
	const longestLine, slashesInFEN = 300, 7
	line := strings.TrimRight(firstLine(s.text[start:min(start+longestLine, len(s.text))]), " ")
	name, value, _ := strings.Cut(line, ` "`)
	value, closed := strings.CutSuffix(value, `"]`)
	link := linkToPosition(line)
	switch {
	case closed && isTagName(name) && !strings.Contains(value, `"`):
	case strings.Count(line, "/") == slashesInFEN && isBoard(line) && strings.TrimSpace(s.text[start+len(line):]) != "":
		name, value = "FEN", line
	case link >= 0 && s.last != kindResult:
		if hasFirstMove(line[link:]) {
			line = line[:link+strings.Index(line[link:], " 1.")]
		}
		name, value = "FEN", line[link:]
	default:
		return Token{}, false
	}
	s.offset = start + len(line)
	return Token{kind: kindTag, Name: name, Text: value, damage: brokenTag}, true
}

// isBoard reports whether the slashes of line lie between the ranks of a FEN.
func isBoard(line string) bool {
	return strings.Trim(line[strings.IndexByte(line, '/'):strings.LastIndexByte(line, '/')], "/12345678pnbrqkPNBRQK") == ""
}

// linkToPosition returns where line has a link to an analysis board, or -1.
func linkToPosition(line string) int {
	for _, sign := range [...]string{"?fen=", "&fen=", "/analysis/", "/editor/"} {
		if at := strings.Index(line, sign); at >= 0 && (sign[0] != '/' || strings.Count(line[at:], "/") > 7) {
			return strings.LastIndexAny(line[:at], " (<") + 1
		}
	}
	return -1
}
