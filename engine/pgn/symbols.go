package pgn

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/game"
)

// symbols are the signs that annotators write in place of numeric glyphs. One
// that ends in another comes before it.
var symbols = [...]struct {
	text  string
	glyph game.Glyph
}{
	{"!!", game.Brilliant}, {"??", game.Blunder}, {"!?", game.Interesting}, {"?!", game.Dubious},
	{"‼", game.Brilliant}, {"⁇", game.Blunder}, {"⁉", game.Interesting}, {"⁈", game.Dubious},
	{"!", game.Good}, {"?", game.Mistake}, {"□", 7},
	{"+/=", 14}, {"+=", 14}, {"⩲", 14}, {"=/+", 15}, {"=+", 15}, {"⩱", 15},
	{"+/-", 16}, {"±", 16}, {"-/+", 17}, {"∓", 17},
	{"+-", 18}, {"+−", 18}, {"-+", 19}, {"−+", 19},
	{"=", 10}, {"∞", 13},
}

// cutGlyph splits one symbol off the end of a word.
func cutGlyph(word string) (rest string, glyph game.Glyph, ok bool) {
	if last := word[len(word)-1]; last < utf8.RuneSelf && strings.IndexByte("!?+-=", last) < 0 {
		return word, 0, false
	}
	for _, symbol := range symbols {
		if rest, ok := strings.CutSuffix(word, symbol.text); ok {
			return rest, symbol.glyph, true
		}
	}
	return word, 0, false
}

// parseNumericGlyph reads $0 to $255.
func parseNumericGlyph(word string) (game.Glyph, bool) {
	n, err := strconv.ParseUint(strings.TrimPrefix(word, "$"), 10, 8)
	return game.Glyph(n), err == nil
}

var plainResult = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-", ":", "-", "½", "1/2")

// parseResult reads a result, with any dash and either way to write a half.
func parseResult(word string) (game.Result, bool) {
	if word == "" || !isDigit(rune(word[0])) && !strings.HasPrefix(word, "½") {
		return game.Undecided, false
	}
	switch result := game.Result(plainResult.Replace(strings.TrimSuffix(word, "."))); result {
	case game.WhiteWins, game.BlackWins, game.Draw:
		return result, true
	case "1/2":
		return game.Draw, true
	}
	return game.Undecided, false
}

// isRemark reports whether a word only repeats what the move before it shows.
func isRemark(word string) bool {
	for _, remark := range [...]string{"e.p.", "e.p", "ep", "mate", ""} {
		if strings.EqualFold(strings.TrimRight(word, "+#"), remark) {
			return true
		}
	}
	return false
}

// moveNumber returns the value of a number token, or 0 if it is absurd.
func moveNumber(t token) int {
	n, err := strconv.Atoi(strings.TrimRightFunc(t.text, isDot))
	if err != nil {
		return 0
	}
	return n
}
