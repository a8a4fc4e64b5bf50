package repair

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/notation"
)

// ParseResult reads a result that is the whole of text.
func ParseResult(text string) (game.Result, bool) {
	text = strings.TrimSuffix(strings.TrimSpace(text), ".")
	if result, n := cutResult(text); n == len(text) && n > 0 && result != game.Undecided {
		return result, true
	}
	return game.Undecided, false
}

// cutResult reads and measures the result that text opens with: two scores
// with a dash or a colon between them, spaced or not, or a lone half. It leaves
// 0-0, which is more often castling.
func cutResult(text string) (game.Result, int) {
	white, rest := cutScore(text)
	if white == 0 {
		return game.Undecided, 0
	}
	afterWhite := rest
	rest = strings.TrimLeft(rest, " ")
	link, size := utf8.DecodeRuneInString(rest)
	black, rest := cutScore(strings.TrimLeft(rest[size:], " "))
	if link != ':' && !notation.IsDash(link) || !endsResult(rest) {
		black = 0
	}
	switch scores, n := [2]rune{white, black}, len(text)-len(rest); {
	case scores == [2]rune{'1', '0'}, scores == [2]rune{'+', '-'} && link == ':':
		return game.WhiteWins, n
	case scores == [2]rune{'0', '1'}, scores == [2]rune{'-', '+'} && link == ':':
		return game.BlackWins, n
	case scores == [2]rune{'½', '½'}, scores == [2]rune{'=', '='}:
		return game.Draw, n
	case scores == [2]rune{'-', '-'} && link == ':', scores == [2]rune{'0', '0'} && link == ':':
		return game.Undecided, n // neither came
	case white == '½' && text[0] != '0' && endsResult(afterWhite):
		return game.Draw, len(text) - len(afterWhite)
	}
	return game.Undecided, 0
}

// cutScore takes one side's score off text, and gives ½ for any half.
func cutScore(text string) (score rune, rest string) {
	if text == "" || strings.IndexByte("01+-=½", text[0]) < 0 {
		return 0, text
	}
	for _, half := range [...]string{"1/2", "½", "0.5", "0,5", "1⁄2"} {
		if rest, ok := strings.CutPrefix(text, half); ok {
			return '½', rest
		}
	}
	if text[0] >= utf8.RuneSelf {
		return 0, text
	}
	return rune(text[0]), text[1:]
}

func endsResult(rest string) bool {
	r, _ := utf8.DecodeRuneInString(rest)
	return !unicode.IsLetter(r) && !isDigit(r) && !notation.IsDash(r) && r != '/' && r != ':'
}

// resultInWords reads "White resigns", "draw agreed" and the like. Where the
// words name no winner, as "resigns" does not, the result is Undecided.
func resultInWords(text string) (result game.Result, ok bool) {
	var white, black, wins, loses, drawn bool
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) }) {
		switch word {
		case "white":
			white = white || !black
		case "black":
			black = black || !white
		case "wins", "won", "win", "victorious":
			wins = wins || !loses
		case "resigns", "resigned", "resign", "loses", "lost", "forfeits", "forfeited", "flagged", "aufgegeben", "abandonne", "abandona", "abbandona":
			loses = loses || !wins
		case "draw", "drawn", "stalemate", "remis", "remise", "tablas", "nulle", "patta", "empate", "ничья":
			drawn = true
		case "result", "resignation", "forfeit", "adjourned", "abandoned", "unfinished", "timeout", "time":
			ok = true
		case "and", "by", "on", "the", "a", "game", "is", "was", "agreed", "agreement", "repetition", "threefold", "perpetual", "check", "checkmate", "mate":
		default:
			return game.Undecided, false
		}
	}
	switch {
	case drawn && !wins && !loses:
		return game.Draw, true
	case white && wins, black && loses:
		return game.WhiteWins, true
	case black && wins, white && loses:
		return game.BlackWins, true
	}
	return game.Undecided, ok || wins || loses
}
