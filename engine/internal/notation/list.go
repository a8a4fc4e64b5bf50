package notation

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/plaintext"
)

// Split yields the text of each move in a list, as chess.SplitMoves describes.
func Split(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := withoutResult(unwrapList(text)); rest != ""; {
			end, plain := 0, true
			for ; end < len(rest) && !isItemBreak(rest[end]); end++ {
				plain = plain && (rest[end]-'a' < 8 || rest[end]-'1' < 8)
			}
			item := rest[:end]
			rest = rest[min(end+1, len(rest)):]
			if plain && end == len("e2e4") && item[0] >= 'a' { // as in a stored game
				if !yield(item) {
					return
				}
			} else if !splitItem(item, yield) {
				return
			}
		}
	}
}

// IsList reports whether text is several moves.
func IsList(text string) bool {
	moves := 0
	for word := range Split(text) {
		if _, ok := ParseAlgebraic(word); !ok {
			return false
		}
		moves++
	}
	return moves > 1
}

func isItemBreak(c byte) bool { return c == ',' || c == ';' || c == '|' || c == '\n' }

// splitItem yields the moves between two commas: one in words, or any number
// with spaces between them.
func splitItem(item string, yield func(string) bool) bool {
	if isPhrase(item) {
		return yield(plaintext.Trim(item))
	}
	figurine := "" // that stands apart from its square
	for word := range strings.FieldsFuncSeq(item, plaintext.IsBlank) {
		first, size := utf8.DecodeRuneInString(word)
		switch {
		case isAside(word):
		case figurine == "" && IsFigurine(first) && strings.Trim(word[size:], "\ufe0e\ufe0f") == "":
			figurine = word
		case !yield(figurine + word):
			return false
		default:
			figurine = ""
		}
	}
	return figurine == "" || yield(figurine)
}

// isPhrase reports whether item is one move, and its words are not all moves
// and asides, as those of "e4 d5 check" are.
func isPhrase(item string) bool {
	if len(item) > longestMove {
		return false
	}
	for word := range strings.FieldsFuncSeq(item, plaintext.IsBlank) {
		if !isDigit(word[len(word)-1]) && !isAside(word) && roleOf(strings.ToLower(word)) != unknownWord {
			_, ok := parsePhrase(latinise(unwrap(item)))
			return ok
		}
	}
	return false
}

// unwrapList drops a fence, quotes or one pair of brackets around a whole list.
func unwrapList(text string) string {
	if text == "" || fileOf(text[0]) != 0 {
		return text
	}
	text = withoutElement(withoutFence(plaintext.Trim(text)))
	text = strings.TrimFunc(text, func(r rune) bool { return isQuoteMark(r) || plaintext.IsBlank(r) })
	if last := len(text) - 1; last > 0 {
		if pair := strings.IndexByte(openers, text[0]); pair >= 0 && strings.IndexByte(text, closers[pair]) == last {
			return text[1:last]
		}
	}
	return text
}

func withoutResult(text string) string {
	isBreak := func(r rune) bool { return r == ',' || r == ';' || plaintext.IsBlank(r) }
	text = strings.TrimRightFunc(text, isBreak)
	for _, result := range [...]string{"1-0", "0-1", "1/2-1/2", "½-½", "*", "1 - 0", "0 - 1", "1/2 - 1/2", "½ - ½", "1–0", "0–1", "½–½", "1:0", "0:1"} {
		if moves, ok := strings.CutSuffix(text, result); ok && (moves == "" || strings.TrimRightFunc(moves, isBreak) != moves) {
			return moves
		}
	}
	return text
}

// isAside reports whether a word is a move number, a mark or a remark.
func isAside(word string) bool {
	if word[0] >= 'A' && word[0] <= 'z' && isDigit(word[len(word)-1]) || word == "O-O" {
		return false // as most moves are
	}
	if word == "-" || word[len(word)-1] == '.' && strings.TrimLeft(word, digits+".") == "" {
		return true
	}
	word = strings.TrimFunc(word, isQuoteMark)
	if rest := strings.TrimLeft(word, digits); rest != word && (word[0] != '0' || strings.HasSuffix(word, ".")) {
		word = strings.TrimLeft(rest, `):\`)
	}
	return IsRemark(strings.TrimFunc(word, func(r rune) bool { return strings.ContainsRune(".…+#!?>•", r) || IsSign(r) }))
}
