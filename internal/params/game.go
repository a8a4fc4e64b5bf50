package params

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// ReadGame reads one text that carries a game: a state as a query, a link that
// ends in one, a FEN, a bitboard or a PGN.
func (v *Values) ReadGame(text string) {
	text = strings.TrimFunc(text, isBlank)
	path, query, isLink := strings.Cut(text, "?")
	firstWord, _, _ := strings.Cut(text, " ")
	_, _, notFEN := chess.PositionReader{}.FEN(text)
	_, _, notHex := chess.PositionReader{}.Hex(text)
	switch {
	case isLink && isForm(query) && !strings.ContainsFunc(path, isBlank):
		v.ReadQuery(query)
	case isForm(text):
		v.ReadQuery(text)
	case notFEN == nil, strings.Count(firstWord, "/") > 2 && !strings.Contains(firstWord, "://"): // a faulty FEN too
		v.set(FEN, text)
	case notHex == nil:
		v.set(Bitboard, text)
	default:
		v.set(PGN, text)
	}
}
