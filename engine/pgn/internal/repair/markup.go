package repair

import (
	"slices"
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

var (
	ruleShape    = shape(`([-=|:+~][-=|:+~ ]*[-=|:+~]) *(?:\n|$)`) // ----- or |:--|--:|
	fenceShape   = shape("`{3,}(?:\\pL*\n)?")                      // with the language that a block may name
	elementShape = shape(`</?(\pL[^<>\n/ ]*)(?: [^<>\n]*)?/?>`)
	entityShape  = shape(`(&(?:(?:nbsp|quot|gt|amp);)?)`)
	labelShape   = shape(`(?:White:|Black:|Move )[ *]*`) // of "Move 1: White: e4 Black: e5"
)

func (s *lexer) markupLength(rest string, before *spacing) int {
	if n := s.ruleLength(rest); n > 0 {
		return n
	}
	switch r, size := utf8.DecodeRuneInString(rest); r {
	case '"', '\'', '“', '”', '‘', '’', '«', '»', '|', '_', '>', '•':
		return size
	case '`':
		if !strings.HasPrefix(rest, "```") {
			return size
		}
		before.startsLine, before.afterGap = true, true
		return len(strings.TrimSuffix(fenceShape.FindString(head(rest)), "\n"))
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
		return measure(entityShape, rest)
	case '(': // (12) numbers a move, or gives its minutes
		if n := digitsIn(rest[1:]); n > 0 && strings.HasPrefix(rest[1+n:], ")") {
			return n + len("()")
		}
	case ';':
		return s.separatorLength(rest)
	case 'W', 'B', 'M':
		label := labelShape.FindString(head(rest))
		if after := rest[len(label):]; label != "" && after != "" && (r == 'M' && digitsIn(after) > 0 || r != 'M' && classify(after[:wordLength(after)]) == kindMove) {
			return len(strings.TrimRight(label, "*"))
		}
	default:
		alone := len(rest) == size || isSpace(firstRune(rest[size:]))
		if r == '#' && before.startsLine || alone && (notation.IsDash(r) || r == ':' || r == '/' || r == '+' && before.startsLine) {
			return size
		}
	}
	return 0
}

func (s *lexer) ruleLength(rest string) int {
	if s.offset > 0 && s.text[s.offset-1] != '\n' || rest[0] == '[' {
		return 0
	}
	rule := rest[:measure(ruleShape, rest)]
	aboveSignature := rule == "--" && s.last == kindResult
	if _, n := cutResult(rule); n > 0 || rule == "+--" || len(rule) < len("---") && !aboveSignature {
		return 0
	}
	return len(rule)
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
	found := elementShape.FindStringSubmatch(head(rest))
	if found == nil || classify(found[1]) == kindMove {
		return 1
	}
	switch strings.ToLower(found[1]) {
	case "br", "p", "div", "li", "tr", "pre":
		before.afterGap = before.afterGap || before.startsLine
		before.startsLine = true
	}
	return len(found[0])
}

// forumCodeLength measures [pgn], [/code], [quote=Sam] and the like.
func forumCodeLength(rest string) int {
	code, _, closed := strings.Cut(head(rest)[1:], "]")
	name, _, _ := strings.Cut(strings.TrimPrefix(code, "/"), "=")
	known := []string{"pgn", "chess", "game", "code", "pre", "quote", "spoiler", "b", "i", "u", "color", "size", "font", "center", "list", "*", "#"}
	if closed && (slices.ContainsFunc(known, func(k string) bool { return len(k) == len(name) && strings.EqualFold(k, name) }) || strings.HasPrefix(name, "pgn ")) {
		return len("[") + len(code) + len("]")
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
