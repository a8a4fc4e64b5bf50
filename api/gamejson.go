package api

import (
	"github.com/dchess/dchess/api/internal/jsonw"
	"github.com/dchess/dchess/internal/service"
)

// appendGame writes the answer that is asked for most. A test holds it to
// what encoding/json writes, byte for byte.
func appendGame(dst []byte, g *service.Game) []byte {
	dst = jsonw.Word(append(dst, '{'), "fen", g.FEN)
	dst = jsonw.Word(dst, "bitboard", g.Bitboard)
	if g.Board != "" {
		dst = jsonw.Text(dst, "board", g.Board)
	}
	if g.Bitboards != nil {
		dst = appendBySide(dst, "bitboards", g.Bitboards, appendArmy)
	}
	dst = jsonw.Word(dst, "turn", g.Turn)
	dst = jsonw.Word(dst, "status", string(g.Status))
	dst = jsonw.Word(dst, "result", string(g.Result))
	dst = jsonw.Bool(dst, "game_over", g.GameOver)
	dst = jsonw.Text(dst, "message", g.Message)
	dst = appendWarnings(dst, g.Warnings)
	if g.Move != nil {
		dst = appendMove(jsonw.Key(dst, "move"), g.Move)
	}
	if g.Reply != nil {
		dst = appendMove(jsonw.Key(dst, "reply"), g.Reply)
	}
	dst = jsonw.WordIfAny(dst, "offer", g.Offer)
	dst = appendMoveNames(dst, "legal_moves", g.LegalMoves)
	dst = appendMoveNames(dst, "history", g.History)
	dst = jsonw.Int(dst, "ply", g.Ply)
	dst = appendBySide(dst, "captures", &g.Captures, jsonw.Texts)
	dst = appendExtras(dst, g)
	dst = appendState(jsonw.Key(dst, "state"), &g.State)
	return append(appendLinks(jsonw.Key(dst, "links"), &g.Links), '}')
}

// appendExtras writes the members that only some games have.
func appendExtras(dst []byte, g *service.Game) []byte {
	if g.Opening != (service.Opening{}) {
		dst = jsonw.Word(append(jsonw.Key(dst, "opening"), '{'), "eco", g.Opening.ECO)
		dst = append(jsonw.Text(dst, "name", g.Opening.Name), '}')
	}
	if g.Checks != nil {
		dst = appendBySide(dst, "checks", g.Checks, jsonw.Int)
	}
	if g.Clock != nil {
		dst = jsonw.Value(jsonw.Key(dst, "clock"), g.Clock)
	}
	if g.Tags != nil {
		dst = jsonw.Value(jsonw.Key(dst, "tags"), g.Tags)
	}
	return dst
}

func appendLegalMoves(dst []byte, l *service.LegalMoves) []byte {
	dst = appendMoves(jsonw.Word(append(dst, '{'), "fen", l.FEN), l.Moves)
	return append(appendWarnings(dst, l.Warnings), '}')
}

func appendWarnings(dst []byte, warnings []string) []byte {
	if len(warnings) == 0 {
		return dst
	}
	return jsonw.Texts(dst, "warnings", warnings)
}

func appendBySide[T any](dst []byte, name string, sides *service.BySide[T], member func([]byte, string, T) []byte) []byte {
	dst = member(append(jsonw.Key(dst, name), '{'), "white", sides.White)
	return append(member(dst, "black", sides.Black), '}')
}

func appendArmy(dst []byte, side string, army service.Army) []byte {
	dst = jsonw.Word(append(jsonw.Key(dst, side), '{'), "pawns", army.Pawns)
	dst = jsonw.Word(dst, "knights", army.Knights)
	dst = jsonw.Word(dst, "bishops", army.Bishops)
	dst = jsonw.Word(dst, "rooks", army.Rooks)
	dst = jsonw.Word(dst, "queens", army.Queens)
	return append(jsonw.Word(dst, "king", army.King), '}')
}

func appendMoveNames(dst []byte, name string, moves []service.MoveName) []byte {
	dst = append(jsonw.Key(dst, name), '[')
	for i := range moves {
		dst = append(append(jsonw.Next(dst), `{"san":"`...), moves[i].SAN...)
		dst = append(append(append(dst, `","uci":"`...), moves[i].UCI...), `"}`...)
	}
	return append(dst, ']')
}

func appendMoves(dst []byte, moves []service.Move) []byte {
	dst = append(jsonw.Key(dst, "moves"), '[')
	for i := range moves {
		dst = appendMove(jsonw.Next(dst), &moves[i])
	}
	return append(dst, ']')
}

func appendMove(dst []byte, m *service.Move) []byte {
	dst = jsonw.Word(append(dst, '{'), "san", m.SAN)
	dst = jsonw.Word(dst, "uci", m.UCI)
	dst = jsonw.Word(dst, "from", m.From)
	dst = jsonw.Word(dst, "to", m.To)
	dst = jsonw.Word(dst, "piece", m.Piece)
	dst = jsonw.WordIfAny(dst, "captured", m.Captured)
	dst = jsonw.WordIfAny(dst, "promotion", m.Promotion)
	if m.EnPassant {
		dst = jsonw.Bool(dst, "en_passant", true)
	}
	dst = jsonw.WordIfAny(dst, "castle", m.Castle)
	if m.Check {
		dst = jsonw.Bool(dst, "check", true)
	}
	dst = jsonw.Word(dst, "fen", m.FEN)
	if m.Chance != 0 {
		dst = jsonw.Value(jsonw.Key(dst, "chance"), m.Chance)
	}
	if m.Moves != nil {
		dst = appendMoves(dst, m.Moves)
	}
	return append(dst, '}')
}

func appendState(dst []byte, state *service.State) []byte {
	var room [service.MaxSettings]service.Setting
	dst = append(dst, '{')
	for _, setting := range state.AppendSettings(room[:0]) {
		switch {
		case setting.Text != "":
			dst = jsonw.Text(dst, setting.Name, setting.Text)
		case setting.True:
			dst = jsonw.Bool(dst, setting.Name, true)
		default:
			dst = jsonw.Int(dst, setting.Name, setting.Number)
		}
	}
	return append(dst, '}')
}

func appendLinks(dst []byte, links *service.Links) []byte {
	dst = jsonw.Word(append(dst, '{'), "game", links.Game)
	dst = jsonw.WordIfAny(dst, "undo", links.Undo)
	dst = jsonw.WordIfAny(dst, "redo", links.Redo)
	dst = jsonw.Word(dst, "pgn", links.PGN)
	dst = jsonw.Word(dst, "image", links.Image)
	dst = jsonw.Word(dst, "png", links.PNG)
	dst = jsonw.Word(dst, "gif", links.GIF)
	dst = jsonw.Word(dst, "review", links.Review)
	return append(jsonw.Word(dst, "play", links.Play), '}')
}
