package api

import (
	"errors"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

// advice returns a further sentence for a refusal, or "": which link or route
// leads on, or where a value belongs. The value is not moved for the client: a
// parameter that took everything could never gain a meaning later.
func advice(p *problem.Error, sent *params.Values) string {
	if over, ok := errors.AsType[*service.OverError](p); ok {
		return adviseOnEnding(over)
	}
	switch {
	case p.Kind == problem.InvalidPosition && p.Field == "fen":
		return adviseOnFEN(sent.Get("fen"))
	case p.Kind == problem.InvalidPGN:
		return adviseOnPGN(sent.Get("pgn"))
	case p.Kind == problem.InvalidMove && p.Field == "moves":
		return adviseOnMoves(sent.Get("moves"))
	case p.Kind == problem.InvalidMove:
		return commandsAsMoves[strings.ToLower(sent.Get("move"))]
	case p.Field == "format":
		return picturesAsFormats[strings.ToLower(sent.Get("format"))]
	}
	return ""
}

const sendAsPGN = " If this is a game in PGN, send it as pgn."

var (
	commandsAsMoves = map[string]string{
		"resign": " To give up, send resign=white or resign=black in place of move.",
		"draw":   " To offer a draw, send offer=draw in place of move; if both players agree, draw=true.",
		"undo":   " To take a move back, follow links.undo.",
	}
	picturesAsFormats = map[string]string{
		"svg": " For that picture, ask /board.svg, without format.",
		"png": " For that picture, ask /board.png, without format.",
		"gif": " For that picture, ask /game.gif, without format.",
	}
)

func adviseOnEnding(over *service.OverError) string {
	status := over.Status
	if over.Sealed {
		return " Start afresh at /new."
	}
	if status == game.Timeout {
		return " Start afresh at /new, or leave out the clock to play on."
	}
	if status == game.Resigned || status == game.AgreedDraw {
		return " Start afresh at /new, or leave out resign and draw to play on."
	}
	return " Go back with links.undo, or start afresh at /new."
}

func adviseOnFEN(text string) string {
	if _, _, err := (chess.PositionReader{}).Hex(text); err == nil && !strings.Contains(text, "/") {
		return " This is a bitboard: send it as bitboard."
	}
	// A damaged FEN that opens with a digit passes for a numbered move.
	if firstWord, _, _ := strings.Cut(text, " "); !strings.Contains(firstWord, "/") && pgn.Detect(text) {
		return sendAsPGN
	}
	return ""
}

func adviseOnPGN(text string) string {
	if _, _, err := (chess.PositionReader{}).FEN(text); err == nil {
		return " This is a position, not a game: send it as fen."
	}
	if strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://") {
		return " DChess opens no links: download the game, and send its text."
	}
	return ""
}

func adviseOnMoves(text string) string {
	if strings.ContainsAny(text, "{($") || strings.Contains(text, `"]`) {
		return sendAsPGN
	}
	return ""
}
