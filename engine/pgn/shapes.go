package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// classify tells moves, marks and prose apart by their shape alone, in any
// language. A slip like Nc9 is a move, so that it is refused and not skipped.
func classify(word string) tokenKind {
	switch {
	case namesSquare(word), isCastlingOrPass(word):
		return tokenMove
	case word[0] == '$', isRemark(word), word == "N", word == "TN", word == "RR", word == "Diagram",
		!strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) && !isSign(r) || unicode.IsDigit(r) || isFigurine(r) }):
		return tokenMark
	}
	return tokenWord
}

// namesSquare reports whether word opens as a move does: a piece, perhaps an
// origin, and then a square.
func namesSquare(word string) bool {
	const longestLead = 4 // as in Крex
	if !isFile(rune(word[0])) {
		word = strings.TrimLeftFunc(word, isSign)
	}
	var previous rune
	lead := 0
	for i, r := range word {
		if unicode.IsDigit(r) && isFileLike(previous) {
			return digitsIn(word[i:]) <= 1
		}
		if lead++; lead > longestLead+1 || lead > 1 && !isFileLike(r) && !strings.ContainsRune("xX×х:->–12345678prр\ufe0e\ufe0f", r) {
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
		return rings > 0 && isDash(r)
	})
	if rings > 1 {
		return !strings.ContainsFunc(rest, unicode.IsLetter) || isRemark(rest) || rest == "N"
	}
	switch strings.TrimRight(word, "!?") {
	case "--", "Z0", "z0", "@@@@":
		return true
	}
	return false
}

func isFigurine(r rune) bool { return '♔' <= r && r <= '♟' }

// isSign reports whether r is an annotator's sign from outside ASCII, or an
// emoji. The letters among them are signs in ChessBase's fonts.
func isSign(r rune) bool {
	return r >= utf8.RuneSelf && !isFigurine(r) && (unicode.IsSymbol(r) || strings.ContainsRune("Δµƒ²³¹„‚\ufe0f", r))
}

// isRemark reports whether a word only repeats what the move before it shows.
func isRemark(word string) bool {
	if word != "" && isDigit(rune(word[len(word)-1])) {
		return false // as most moves end
	}
	switch strings.ToLower(strings.TrimRight(word, "+#!.")) {
	case "", "e.p", "ep", "en", "passant", "mate", "checkmate", "check", "ch", "dis", "dbl":
		return true
	}
	return false
}

func isTagName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
}
