package repair

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/internal/notation"
)

// skipMarkup passes one piece of Markdown, HTML, forum code or a table, and
// reports whether there was any.
func (s *lexer) skipMarkup(before *spacing) bool {
	rest := s.rest()
	if rest == "" || isFile(rune(rest[0])) || isDigit(rune(rest[0])) || rest[0] == '{' {
		return false
	}
	n := s.markupLength(rest, before)
	s.offset += n
	return n > 0
}

func (s *lexer) markupLength(rest string, before *spacing) int {
	if n := s.ruleLength(rest); n > 0 {
		return n
	}
	r, size := utf8.DecodeRuneInString(rest)
	switch r {
	case '"', '\'', '“', '”', '‘', '’', '«', '»', '|', '_', '>', '•':
		return size
	case '`':
		return fenceLength(rest, before)
	case '*':
		return s.starsLength(rest, before)
	case '\\':
		if len(rest) > 1 && strings.IndexByte("nrt", rest[1]) >= 0 {
			before.startsLine = before.startsLine || rest[1] != 't'
			return len(`\n`)
		}
		return size
	case '<':
		return elementLength(rest, before)
	case '[':
		return forumCodeLength(rest)
	case '&':
		return max(prefixLength(rest, "&nbsp;", "&quot;", "&gt;", "&amp;"), size)
	case '(': // (12) numbers a move, or gives its minutes
		if n := digitsIn(rest[1:]); n > 0 && strings.HasPrefix(rest[1+n:], ")") {
			return n + len("()")
		}
	case ';':
		return s.separatorLength(rest)
	case '#':
		if before.startsLine {
			return size
		}
	case 'W', 'B', 'M':
		return s.labelLength(rest)
	default:
		if (notation.IsDash(r) || r == ':' || r == '/' || r == '+' && before.startsLine) && (len(rest) == size || isSpace(firstRune(rest[size:]))) {
			return size
		}
	}
	return 0
}

func prefixLength(text string, prefixes ...string) int {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return len(prefix)
		}
	}
	return 0
}

// ruleLength measures a line such as ----- or |:--|--:|.
func (s *lexer) ruleLength(rest string) int {
	if s.offset > 0 && s.text[s.offset-1] != '\n' || rest[0] == '[' {
		return 0
	}
	after := strings.TrimLeft(rest, "-=|:+~ ")
	rule := strings.TrimSpace(rest[:len(rest)-len(after)])
	const shortest = len("---")
	signs := rule == "--" && s.last == KindResult // the line above a signature
	if _, n := cutResult(rule); n > 0 || after != "" && after[0] != '\n' || rule == "+--" || len(rule) < shortest && !signs {
		return 0
	}
	return len(rule)
}

// fenceLength measures backticks, with the language that a block may name.
// What follows a block stands apart from it.
func fenceLength(rest string, before *spacing) int {
	after := strings.TrimLeft(rest, "`")
	if len(rest)-len(after) < len("```") {
		return len(rest) - len(after)
	}
	before.startsLine, before.afterGap = true, true
	if line := strings.TrimLeftFunc(after, unicode.IsLetter); strings.HasPrefix(line, "\n") {
		after = line
	}
	return len(rest) - len(after)
}

// starsLength measures asterisks that are emphasis or a bullet, not the result
// of a game that goes on.
func (s *lexer) starsLength(rest string, before *spacing) int {
	const longestEmphasis = 64
	after := strings.TrimLeft(rest, "*")
	next, onLine := firstRune(after), firstRune(strings.TrimLeft(after, " \t"))
	opens := unicode.IsLetter(next) || isDigit(next) || notation.IsFigurine(next)
	goesOn := unicode.IsLetter(onLine) || isDigit(onLine) || notation.IsFigurine(onLine) || onLine == '*' || onLine == '`'
	if len(rest)-len(after) > 1 || opens || before.startsLine && goesOn {
		return len(rest) - len(after)
	}
	earlier := s.text[max(s.offset-longestEmphasis, 0):s.offset]
	if earlier == "" || isSpace(rune(earlier[len(earlier)-1])) {
		return 0
	}
	opening := strings.LastIndexAny(earlier, "*\n")
	if opening >= 0 && earlier[opening] == '*' && opening+1 < len(earlier) && earlier[opening+1] != ' ' || goesOn && !strings.HasPrefix(after, " 1.") {
		return 1
	}
	return 0
}

// elementLength measures an HTML tag, or a lone "<".
func elementLength(rest string, before *spacing) int {
	const longestTag = 200
	inside := strings.TrimPrefix(rest[1:min(len(rest), longestTag)], "/")
	end := strings.IndexAny(inside, "<>\n")
	if end <= 0 || inside[end] != '>' || !unicode.IsLetter(firstRune(inside)) {
		return 1
	}
	name, _, _ := strings.Cut(strings.TrimRight(inside[:end], "/"), " ")
	if name == "" || strings.Contains(name, "/") || classify(name) == KindMove { // or a link
		return 1
	}
	switch strings.ToLower(name) {
	case "br", "p", "div", "li", "tr", "pre":
		before.afterGap = before.afterGap || before.startsLine
		before.startsLine = true
	}
	return strings.IndexByte(rest, '>') + 1
}

// forumCodeLength measures [pgn], [/code], [quote=Sam] and the like.
func forumCodeLength(rest string) int {
	const longestCode = 80
	inside := strings.TrimPrefix(rest[1:min(len(rest), longestCode)], "/")
	end := strings.IndexFunc(inside, func(r rune) bool { return r == ']' || r == '=' || r == ' ' })
	if end < 0 || inside[end] == ' ' && !strings.HasPrefix(inside, "pgn ") || !strings.Contains(inside, "]") {
		return 0
	}
	switch strings.ToLower(inside[:end]) {
	case "pgn", "chess", "game", "code", "pre", "quote", "spoiler", "b", "i", "u", "color", "size", "font", "center", "list", "*", "#":
		return strings.IndexByte(rest, ']') + 1
	}
	return 0
}

// separatorLength measures semicolons that stand between moves.
func (s *lexer) separatorLength(rest string) int {
	if !s.semicolonsSeparate {
		return 0
	}
	after := strings.TrimLeft(rest, "; \t")
	end := strings.IndexAny(after, ";\n")
	if end < 0 {
		end = len(after)
	}
	if !onlyMoves(after[:end]) {
		return 0
	}
	return len(rest) - len(after)
}

// labelLength measures the labels of "Move 1: White: e4 Black: e5".
func (s *lexer) labelLength(rest string) int {
	n := prefixLength(rest, "White:", "Black:", "Move ")
	if n == 0 {
		return 0
	}
	after := strings.TrimLeft(rest[n:], " *")
	if rest[0] == 'M' && digitsIn(after) > 0 || rest[0] != 'M' && after != "" && classify(after[:wordLength(after)]) == KindMove {
		return n
	}
	return 0
}
