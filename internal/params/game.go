package params

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/problem"
)

// gameNames are the parameters of which the state of any game or puzzle has at least one.
var gameNames = []string{"token", "fen", "bitboard", "pgn", "moves", "number", "variant", "level", "elo", "seed", "date", "theme"}

// isToken also matches one that is damaged or of a later version, for its reader to say so.
var isToken = regexp.MustCompile(`^[st]\d[\w-]*$`)

// ReadGame reads one text that carries a game: a token, a state as a query, a link that
// ends in one, a FEN, a bitboard or a PGN.
func (v *Values) ReadGame(text string) error {
	text = plaintext.Trim(text)
	path, query, isLink := strings.Cut(text, "?")
	firstWord, _, _ := strings.Cut(text, " ")
	_, _, notFEN := chess.PositionReader{}.FEN(text)
	switch {
	case isToken.MatchString(text):
		return v.add(pair{name: "token", text: text})
	case notFEN == nil && !isForm(query):
		return v.add(pair{name: "fen", text: text})
	case isLink && isForm(query) && !strings.ContainsFunc(path, plaintext.IsBlank):
		query, _, _ = strings.Cut(query, "#") // what follows is for the web board
		return v.readState(text, query, notFEN == nil)
	case isForm(text):
		return v.readState(text, text, notFEN == nil)
	case strings.Count(firstWord, "/") > 2 && !strings.Contains(firstWord, "://"): // for its reader to say what is wrong
		return v.add(pair{name: "fen", text: text})
	}
	if _, _, err := (chess.PositionReader{}).Hex(text); err == nil {
		return v.add(pair{name: "bitboard", text: text})
	}
	return v.add(pair{name: "pgn", text: text})
}

// readState refuses a query that names no game, which would otherwise pass for the usual start.
func (v *Values) readState(text, query string, holdsFEN bool) error {
	if err := v.ReadQuery(query); err != nil {
		return err
	}
	if slices.ContainsFunc(gameNames, func(name string) bool { return v.Get(name) != "" }) {
		return nil
	}
	if holdsFEN {
		v.pairs = []pair{{name: "fen", text: text}}
		return nil
	}
	return problem.InvalidRequest.New("game", "%s names no game, and DChess opens no links. Send a FEN, a PGN, a DChess link or the game string of an earlier answer.", plaintext.Quote(text))
}
