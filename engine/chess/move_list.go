package chess

import (
	"iter"
	"strings"
)

// SplitMoves yields the text of each move in a list that is split by commas or
// spaces. It passes over move numbers, marks such as "e.p." and "!?" that stand
// apart from their move, and a result at the end.
func SplitMoves(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range strings.FieldsFuncSeq(withoutResult(text), isMoveBreak) {
			if !isAside(word) && !yield(word) {
				return
			}
		}
	}
}

func isMoveBreak(r rune) bool { return r == ',' || isBlank(r) }

func withoutResult(text string) string {
	text = strings.TrimRightFunc(text, isMoveBreak)
	moves := strings.TrimRightFunc(text, func(r rune) bool { return !isMoveBreak(r) })
	switch text[len(moves):] {
	case "1-0", "0-1", "1/2-1/2", "½-½", "*":
		return moves
	}
	return text
}

func isAside(word string) bool {
	if first := lower(word[0]); 'a' <= first && first <= 'z' && isDigit(word[len(word)-1]) {
		return false // as most moves are
	}
	if word[0] != '0' || strings.HasSuffix(word, ".") {
		word = strings.TrimLeft(word, "0123456789")
	}
	word = strings.Trim(word, ".…+#!?")
	return word == "" || strings.EqualFold(word, "e.p") || strings.EqualFold(word, "ep")
}
