package chess

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// SplitMoves yields the text of each move in a list that is split by commas,
// semicolons, bars or spaces. A move in words needs more than a space after it.
// It passes over move numbers, marks such as "e.p." and "!?" that stand apart
// from their move, brackets or Markdown around the list, and a result at the end.
func SplitMoves(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := withoutResult(unwrapList(text)); rest != ""; {
			end, plain := 0, true
			for ; end < len(rest) && listBytes[rest[end]] != itemBreak; end++ {
				plain = plain && listBytes[rest[end]] == moveByte
			}
			item := rest[:end]
			rest = rest[min(end+1, len(rest)):]
			if plain && item != "" && item[0] >= 'a' && isDigit(item[end-1]) { // as most moves are
				if !yield(item) {
					return
				}
			} else if !splitItem(item, yield) {
				return
			}
		}
	}
}

const (
	moveByte = iota + 1
	itemBreak
)

var listBytes = func() (classes [256]uint8) {
	for _, c := range "abcdefghx12345678" {
		classes[c] = moveByte
	}
	for _, c := range ",;|\n" {
		classes[c] = itemBreak
	}
	return classes
}()

// splitItem yields the moves between two commas: one in words, or any number
// with spaces between them.
func splitItem(item string, yield func(string) bool) bool {
	if isPhrase(item) {
		return yield(strings.TrimFunc(item, isBlank))
	}
	piece := ""
	for item != "" {
		var word string
		switch word, item = cutAtBlank(item); {
		case word == "" || isAside(word):
		case piece == "" && word[0] >= utf8.RuneSelf && isLoneFigurine(word):
			piece = word
		default:
			if piece != "" {
				word, piece = piece+word, ""
			}
			if !yield(word) {
				return false
			}
		}
	}
	return piece == "" || yield(piece)
}

func cutAtBlank(text string) (word, rest string) {
	for i, r := range text {
		if (r <= ' ' || r >= utf8.RuneSelf) && isBlank(r) {
			return text[:i], text[i+utf8.RuneLen(r):]
		}
	}
	return text, ""
}

// isPhrase reports whether item is one move, and its words are not all moves
// and asides, as those of "e4 d5 check" are.
func isPhrase(item string) bool {
	if len(item) > longestMove {
		return false
	}
	for word := range strings.FieldsFuncSeq(item, isBlank) {
		if !isDigit(word[len(word)-1]) && !isAside(word) && vocabulary(strings.ToLower(word)).role != unknownWord {
			_, ok := parsePhrase(unwrapMove(item))
			return ok
		}
	}
	return false
}

func isLoneFigurine(word string) bool {
	r, size := utf8.DecodeRuneInString(word)
	return isFigurine(r) && strings.Trim(word[size:], "\ufe0e\ufe0f") == ""
}

func isMoveBreak(r rune) bool { return r == ',' || r == ';' || isBlank(r) }

// unwrapList drops a fence, quotes or one pair of brackets around a whole list.
func unwrapList(text string) string {
	if text == "" || listBytes[text[0]] == moveByte {
		return text
	}
	text = withoutElement(withoutFence(strings.TrimFunc(text, isBlank)))
	text = strings.TrimFunc(text, func(r rune) bool { return isQuoteMark(r) || isBlank(r) })
	if last := len(text) - 1; last > 0 {
		if pair := strings.IndexByte(openers, text[0]); pair >= 0 && strings.IndexByte(text, closers[pair]) == last {
			return text[1:last]
		}
	}
	return text
}

func withoutResult(text string) string {
	text = strings.TrimRightFunc(text, isMoveBreak)
	for _, result := range [...]string{"1-0", "0-1", "1/2-1/2", "½-½", "*", "1 - 0", "0 - 1", "1/2 - 1/2", "½ - ½", "1–0", "0–1", "½–½", "1:0", "0:1"} {
		if moves, ok := strings.CutSuffix(text, result); ok && (moves == "" || strings.TrimRightFunc(moves, isMoveBreak) != moves) {
			return moves
		}
	}
	return text
}

func isAside(word string) bool {
	if first := lower(word[0]); 'a' <= first && first <= 'z' && isDigit(word[len(word)-1]) || word == "O-O" {
		return false // as most moves are
	}
	if word == "-" || word[len(word)-1] == '.' && strings.TrimLeft(word, "0123456789.") == "" {
		return true
	}
	word = strings.TrimFunc(word, isQuoteMark)
	if word != "" && (word[0] != '0' || strings.HasSuffix(word, ".")) {
		if rest := strings.TrimLeft(word, "0123456789"); rest != word {
			word = strings.TrimLeft(rest, `):\`)
		}
	}
	word = strings.TrimFunc(word, func(r rune) bool {
		return strings.ContainsRune(".…+#!?>•", r) || r >= utf8.RuneSelf && unicode.IsSymbol(r) && !isFigurine(r)
	})
	switch strings.ToLower(word) {
	case "", "e.p", "ep", "en", "passant", "check", "mate", "checkmate":
		return true
	}
	return false
}
