package repair

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/dchess/dchess/engine/internal/notation"
)

// shape compiles a pattern for the start of a text.
func shape(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)`) }

// head is more of a text than any shape needs, so that matching takes little time.
func head(text string) string { return text[:min(len(text), 300)] }

// measure returns the length of a shape's first group. The rest of the shape says what must follow.
func measure(shape *regexp.Regexp, text string) int {
	if at := shape.FindStringSubmatchIndex(head(text)); at != nil {
		return at[3]
	}
	return 0
}

const (
	dashes = `‐-―−-`
	files  = `a-hA-HасеАВСЕａ-ｈＡ-Ｈ` // with Cyrillic lookalikes and full-width forms
)

// moveShape is a piece, perhaps an origin and a piece that is taken, and then a square.
var moveShape = shape(`(?:.(?:[` + files + `1-8xX×х:>–prр\x{fe0e}\x{fe0f}-]|[x×][\p{Lu}♔-♟]){0,4}?)??[` + files + `][\d１-８](?:$|\D)`)

// classify tells moves, marks and prose apart by their shape alone, in any
// language. A slip like Nc9 is a move, so that it is refused and not skipped.
func classify(word string) kind {
	switch {
	case strings.ContainsFunc(word, unicode.IsDigit) && moveShape.MatchString(head(strings.TrimLeftFunc(word, notation.IsSign))), isCastlingOrPass(word):
		return kindMove
	case word[0] == '$', notation.IsRemark(word), word == "N", word == "D", word == "TN", word == "RR", word == "Diagram",
		!strings.ContainsFunc(word, func(r rune) bool {
			return unicode.IsLetter(r) && !notation.IsSign(r) || unicode.IsDigit(r) || notation.IsFigurine(r)
		}):
		return kindMark
	}
	return kindWord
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
