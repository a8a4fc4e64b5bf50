package repair

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/notation"
)

const novelty, diagram game.Glyph = 146, 201

type symbol struct {
	text  string
	glyph game.Glyph
}

// symbols are the signs that annotators write in place of numeric glyphs. One
// that ends in another comes before it. Signs whose glyph depends on the side
// that they are about, such as ↑, are not here.
var symbols = []symbol{
	{"!!", game.Brilliant}, {"??", game.Blunder}, {"!?", game.Interesting}, {"?!", game.Dubious},
	{"‼", game.Brilliant}, {"⁇", game.Blunder}, {"⁉", game.Interesting}, {"⁈", game.Dubious},
	{"!", game.Good}, {"?", game.Mistake}, {"□", 7},
	{"+/=", 14}, {"+=", 14}, {"⩲", 14}, {"=/+", 15}, {"=+", 15}, {"⩱", 15},
	{"+/-", 16}, {"+/−", 16}, {"±", 16}, {"-/+", 17}, {"−/+", 17}, {"∓", 17},
	{"+-", 18}, {"+−", 18}, {"+–", 18}, {"-+", 19}, {"−+", 19}, {"–+", 19},
	{"=/∞", 44}, {"=∞", 44}, {"=", 10}, {"∞", 13},
	{"∆", 140}, {"Δ", 140}, {"⌓", 142},
}

// cutGlyphs splits the symbols off the end of a word, and drops other signs.
func cutGlyphs(word string) (rest string, glyphs []game.Glyph) {
	const mostGlyphs = 4                                                                                           // more is noise, not annotation
	if last := len(word) - 1; last > 0 && word[last] == 'N' && strings.IndexByte("234567!?+", word[last-1]) >= 0 { // so no promotion
		word, glyphs = word[:last], []game.Glyph{novelty}
	}
	for word != "" && len(glyphs) < mostGlyphs {
		last, size := utf8.DecodeLastRuneInString(word)
		if last < utf8.RuneSelf && strings.IndexByte("!?+-=", byte(last)) < 0 {
			break
		}
		if i := slices.IndexFunc(symbols, func(s symbol) bool { return strings.HasSuffix(word, s.text) }); i >= 0 {
			word, glyphs = strings.TrimSuffix(word, symbols[i].text), slices.Insert(glyphs, 0, symbols[i].glyph)
		} else if notation.IsSign(last) && size < len(word) {
			word = word[:len(word)-size]
		} else {
			break
		}
	}
	return word, glyphs
}

// moveNumber returns the value of a number token, or 0 if it is absurd.
func moveNumber(t Token) int {
	n, err := strconv.ParseInt(t.Text[:digitsIn(t.Text)], 10, 32)
	if err != nil {
		return 0
	}
	return int(n)
}
