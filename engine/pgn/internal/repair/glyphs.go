package repair

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/notation"
)

const novelty, diagram game.Glyph = 146, 201

// symbols are the signs that annotators write in place of numeric glyphs. One
// that ends in another comes before it. Signs whose glyph depends on the side
// that they are about, such as ↑, are not here.
var symbols = [...]struct {
	text  string
	glyph game.Glyph
}{
	{"!!", game.Brilliant}, {"??", game.Blunder}, {"!?", game.Interesting}, {"?!", game.Dubious},
	{"‼", game.Brilliant}, {"⁇", game.Blunder}, {"⁉", game.Interesting}, {"⁈", game.Dubious},
	{"!", game.Good}, {"?", game.Mistake}, {"□", 7},
	{"+/=", 14}, {"+=", 14}, {"⩲", 14}, {"=/+", 15}, {"=+", 15}, {"⩱", 15},
	{"+/-", 16}, {"+/−", 16}, {"±", 16}, {"-/+", 17}, {"−/+", 17}, {"∓", 17},
	{"+-", 18}, {"+−", 18}, {"+–", 18}, {"-+", 19}, {"−+", 19}, {"–+", 19},
	{"=/∞", 44}, {"=∞", 44}, {"=", 10}, {"∞", 13},
	{"∆", 140}, {"Δ", 140}, {"⌓", 142},
}

// glyphRoom holds the glyphs of one word. More is noise, not annotation.
type glyphRoom [4]game.Glyph

// cutGlyphs splits the symbols off the end of a word, and drops other signs.
func cutGlyphs(word string, room *glyphRoom) (rest string, glyphs []game.Glyph) {
	first := len(room)
	if last := len(word) - 1; last > 0 && word[last] == 'N' && strings.IndexByte("234567!?+", word[last-1]) >= 0 { // so no promotion
		first--
		word, room[first] = word[:last], novelty
	}
	for word != "" && first > 0 {
		last, size := utf8.DecodeLastRuneInString(word)
		if last < utf8.RuneSelf && strings.IndexByte("!?+-=", byte(last)) < 0 {
			break
		}
		if rest, glyph, ok := cutGlyph(word); ok {
			first--
			word, room[first] = rest, glyph
		} else if notation.IsSign(last) && size < len(word) {
			word = word[:len(word)-size]
		} else {
			break
		}
	}
	return word, room[first:]
}

func cutGlyph(word string) (rest string, glyph game.Glyph, ok bool) {
	for _, symbol := range symbols {
		if rest, ok := strings.CutSuffix(word, symbol.text); ok {
			return rest, symbol.glyph, true
		}
	}
	return word, 0, false
}

// parseNumericGlyph reads $0 to $255.
func parseNumericGlyph(word string) (game.Glyph, bool) {
	digits, ok := strings.CutPrefix(word, "$")
	if !ok {
		return 0, false
	}
	n, err := strconv.ParseUint(digits, 10, 8)
	return game.Glyph(n), err == nil
}

// moveNumber returns the value of a number token, or 0 if it is absurd.
func moveNumber(t Token) int {
	n, err := strconv.ParseInt(t.Text[:digitsIn(t.Text)], 10, 32)
	if err != nil {
		return 0
	}
	return int(n)
}
