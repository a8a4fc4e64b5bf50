package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/plaintext"
)

// What is pasted along with a move, a list or a FEN and means nothing.
const (
	quoteMarks = "\"'`“”„‘’‚«»‹›*_\\"
	openers    = "([{<"
	closers    = ")]}>"
)

// longestMove is more than any move needs, in words and in any wrapping.
const longestMove = 160

func isQuoteMark(r rune) bool { return strings.ContainsRune(quoteMarks, r) }

// unwrap drops what surrounds a move in a chat, a list or an annotator's
// notes.
func unwrap(text string) string {
	if len(text) > longestMove {
		return text
	}
	for before := ""; text != before; {
		before = text
		text = withoutElement(withoutFence(plaintext.Trim(text)))
		text = withoutListNumber(withoutBullet(text))
		text = strings.TrimLeftFunc(text, func(r rune) bool { return isQuoteMark(r) || strings.ContainsRune(openers, r) })
		text = withoutTrailingMarks(text)
	}
	return withoutChatter(text)
}

// withoutFence drops the line that opens a block of Markdown, as in ```pgn.
func withoutFence(text string) string {
	if fence, rest, ok := strings.Cut(text, "\n"); ok && strings.HasPrefix(fence, "```") &&
		!strings.ContainsFunc(fence, unicode.IsDigit) && strings.Trim(rest, "`\r\n ") != "" {
		return rest
	}
	return text
}

// withoutElement drops a pair of tags like <move>…</move> or [b]…[/b].
func withoutElement(text string) string {
	end := strings.IndexAny(text, ">]")
	if end < 2 || text[0] != '<' && text[0] != '[' {
		return text
	}
	if inner, ok := strings.CutSuffix(text[end+1:], text[:1]+"/"+text[1:end+1]); ok {
		return inner
	}
	return text
}

func withoutBullet(text string) string {
	bullet, size := utf8.DecodeRuneInString(text)
	if strings.ContainsRune("•>|", bullet) || (IsDash(bullet) || bullet == '+' || bullet == '#') && strings.HasPrefix(text[size:], " ") {
		return text[size:]
	}
	return text
}

// withoutListNumber drops "1)" and "1:" as well as what withoutMoveNumber does.
func withoutListNumber(text string) string {
	rest := strings.TrimLeft(text, digits)
	if rest != text && rest != "" && text[0] != '0' && strings.IndexByte(`):\`, rest[0]) >= 0 {
		return rest[1:]
	}
	return withoutMoveNumber(text)
}

// withoutTrailingMarks drops closing marks, punctuation, and the signs of
// annotators, but keeps the bracket of e8(Q).
func withoutTrailingMarks(text string) string {
	if move, glyph, ok := strings.Cut(text, "$"); ok && strings.Trim(glyph, "0123456789$ ") == "" {
		return move
	}
	return strings.TrimRightFunc(text, func(r rune) bool {
		if r == ')' {
			return strings.Count(text, ")") > strings.Count(text, "(")
		}
		return isQuoteMark(r) || IsDash(r) || strings.ContainsRune(closers+",;.|!?+#=/~", r) || IsSign(r)
	})
}

// hasOuterBracket reports whether text could be part of a side line or a comment.
func hasOuterBracket(text string) bool {
	return strings.ContainsAny(text, "[]{}") || strings.Count(text, "(") != strings.Count(text, ")") ||
		strings.HasPrefix(strings.TrimLeftFunc(withoutMoveNumber(text), isQuoteMark), "(")
}

// withoutChatter returns the one word of "I play Nf3, check" that matters. If
// more than one does, it returns text, which may be a move in words.
func withoutChatter(text string) string {
	move := ""
	for word := range strings.FieldsFuncSeq(text, plaintext.IsBlank) {
		switch {
		case roleOf(strings.ToLower(strings.TrimFunc(word, isPunctuation))) == chatter:
		case move != "":
			return text
		default:
			move = word
		}
	}
	if move == "" || move == text {
		return text
	}
	return unwrap(move)
}

func isPunctuation(r rune) bool { return isQuoteMark(r) || strings.ContainsRune(",.:;!?()", r) }

// latinise replaces the Cyrillic letters that a keyboard left in its
// other layout gives for Latin ones. К and С are Russian pieces, and stay.
func latinise(text string) string {
	if rest, ok := strings.CutPrefix(text, "С"); ok && rest != "" && isDigit(rest[0]) {
		text = "C" + rest
	}
	return strings.Map(latinLookalike, text)
}

func latinLookalike(r rune) rune {
	const cyrillic, latin = "асеАВЕНХ", "aceABEHX"
	if r < utf8.RuneSelf {
		return r
	}
	if at := strings.IndexRune(cyrillic, r); at >= 0 {
		return rune(latin[at/len("а")])
	}
	return r
}
