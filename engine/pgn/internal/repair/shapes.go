package repair

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/internal/notation"
)

// classify tells moves, marks and prose apart by their shape alone, in any
// language. A slip like Nc9 is a move, so that it is refused and not skipped.
func classify(word string) Kind {
	switch {
	case namesSquare(word), isCastlingOrPass(word):
		return KindMove
	case word[0] == '$', notation.IsRemark(word), word == "N", word == "D", word == "TN", word == "RR", word == "Diagram",
		!strings.ContainsFunc(word, func(r rune) bool {
			return unicode.IsLetter(r) && !notation.IsSign(r) || unicode.IsDigit(r) || notation.IsFigurine(r)
		}):
		return kindMark
	}
	return kindWord
}

// namesSquare reports whether word opens as a move does: a piece, perhaps an
// origin, and then a square.
func namesSquare(word string) bool {
	const longestLead = 6 // as in Bb5xNc6
	if !isFile(rune(word[0])) {
		word = strings.TrimLeftFunc(word, notation.IsSign)
	}
	var previous rune
	lead := 0
	for i, r := range word {
		if unicode.IsDigit(r) && isFileLike(previous) {
			return digitsIn(word[i:]) <= 1
		}
		isVictim := (previous == 'x' || previous == '×') && (unicode.IsUpper(r) || notation.IsFigurine(r))
		if lead++; lead > longestLead || lead > 1 && !isFileLike(r) && !isVictim && !strings.ContainsRune("xX×х:->–12345678prр\ufe0e\ufe0f", r) {
			return false
		}
		previous = r
	}
	return false
}

// isFileLike includes capitals, Cyrillic lookalikes and full-width forms.
func isFileLike(r rune) bool {
	return isFile(r|' ') || r >= utf8.RuneSelf && (strings.ContainsRune("асеАВСЕ", r) || 'ａ' <= r && r <= 'ｈ' || 'Ａ' <= r && r <= 'Ｈ')
}

func isCastlingOrPass(word string) bool {
	rings := 0
	rest := strings.TrimLeftFunc(word, func(r rune) bool {
		if strings.ContainsRune("Oo0ОоＯ０", r) {
			rings++
			return true
		}
		return rings > 0 && notation.IsDash(r)
	})
	if rings > 1 {
		return !strings.ContainsFunc(rest, unicode.IsLetter) || notation.IsRemark(rest) || rest == "N"
	}
	return notation.IsNullMove(strings.TrimRight(word, "!?"))
}

func isTagName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
}
