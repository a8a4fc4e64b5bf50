package repair

import (
	"strings"
	"unicode"

	"github.com/dchess/dchess/engine/game"
)

// ParseResult reads a result that is the whole of text.
func ParseResult(text string) (game.Result, bool) {
	text = strings.TrimSuffix(strings.TrimSpace(text), ".")
	if result, n := cutResult(text); n == len(text) && n > 0 && result != game.Undecided {
		return result, true
	}
	return game.Undecided, false
}

// A result is two scores with a dash or a colon between them, spaced or not, or
// a lone half. 0-0 is left out, as it is more often castling.
const half, versus = `(?:1/2|1⁄2|½|0[.,]5)`, ` *[:` + dashes + `] *`

var (
	resultShape = shape(`(?:(1` + versus + `0|\+ *: *-)|(0` + versus + `1|- *: *\+)|(` + half + versus + half + `|=` + versus + `=|1/2|1⁄2|½)|(- *: *-|0 *: *0))` +
		`(?:$|[^\pL\d/:` + dashes + `])`)
	resultOfGroup = [...]game.Result{game.WhiteWins, game.BlackWins, game.Draw, game.Undecided}
)

// cutResult reads and measures the result that text opens with.
func cutResult(text string) (game.Result, int) {
	first, opening := firstRune(text), text[:min(len(text), len("+ : -"))]
	if first == '0' || first == '½' || first == '1' && !strings.Contains(opening, ". ") || strings.ContainsRune("+-=", first) && strings.ContainsAny(opening[1:], ":=") {
		for i, found := range resultShape.FindStringSubmatch(head(text)) {
			if i > 0 && found != "" {
				return resultOfGroup[i-1], len(found)
			}
		}
	}
	return game.Undecided, 0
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
