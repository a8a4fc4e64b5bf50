package service

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/dchess/dchess/engine/chess"
)

// MoveName is a move in both notations.
type MoveName struct {
	SAN string `json:"san"`
	UCI string `json:"uci"`
}

// Move is all that there is to say of a move.
type Move struct {
	MoveName
	From      string `json:"from"`
	To        string `json:"to"`
	Piece     string `json:"piece"`
	Captured  string `json:"captured,omitempty"`
	Promotion string `json:"promotion,omitempty"`
	EnPassant bool   `json:"en_passant,omitempty"`
	Castle    string `json:"castle,omitempty"`
	Check     bool   `json:"check,omitempty"`
	FEN       string `json:"fen"`
}

func nameMove(pos *chess.Position, move chess.Move) MoveName {
	return MoveName{pos.SAN(move), pos.UCI(move)}
}

// nameLegalMoves returns the JSON of a []MoveName. Building that and then encoding
// it would be a twentieth of a move's CPU, and no name needs escaping.
func nameLegalMoves(pos *chess.Position) json.RawMessage {
	moves, san := pos.LegalMoves(make([]chess.Move, 0, chess.MaxMoves)), pos.SANWriter()
	list := append(make([]byte, 0, len("[]")+len(moves)*len(`{"san":"Nxf3","uci":"g1f3"},`)), '[')
	for _, move := range moves {
		list = san.Append(append(list, `{"san":"`...), move)
		list = append(pos.AppendUCI(append(list, `","uci":"`...), move), `"},`...)
	}
	return append(bytes.TrimSuffix(list, []byte(",")), ']')
}

// noMoves is the legal moves of a game that is over.
var noMoves = json.RawMessage("[]")

// nameLine names moves that follow one another. All the names are parts of one
// string, as they are most of what a long game's answer allocates.
func nameLine(start *chess.Position, moves []chess.Move) []MoveName {
	// Each name follows a byte that gives its length.
	pos, text := *start, make([]byte, 0, len(moves)*len(" Nxf3 g1f3"))
	for _, move := range moves {
		san := len(text)
		text = pos.AppendSAN(append(text, 0), move)
		uci := len(text)
		text = pos.AppendUCI(append(text, 0), move)
		text[san], text[uci] = byte(uci-san), byte(len(text)-uci)
		pos.Play(move)
	}
	rest, names := string(text), make([]MoveName, len(moves))
	for i := range names {
		names[i].SAN, rest = rest[1:rest[0]], rest[rest[0]:]
		names[i].UCI, rest = rest[1:rest[0]], rest[rest[0]:]
	}
	return names
}

func describePlayed(p *played) *Move {
	if !p.made() {
		return nil
	}
	return new(describeMove(&p.before, p.Move, p.before.After(p.Move)))
}

func describeMove(pos *chess.Position, move chess.Move, after *chess.Position) Move {
	described := Move{
		MoveName: nameMove(pos, move), From: move.From().String(), To: pos.Destination(move).String(),
		Piece: pos.At(move.From()).Kind().String(), EnPassant: move.IsEnPassant(),
		Check: after.InCheck(), FEN: after.FEN(),
	}
	if captured := pos.Captured(move); captured != chess.NoKind {
		described.Captured = captured.String()
	}
	switch {
	case move.Promotion() != chess.NoKind:
		described.Promotion = move.Promotion().String()
	case move.IsCastle() && move.To() > move.From():
		described.Castle = "kingside"
	case move.IsCastle():
		described.Castle = "queenside"
	}
	return described
}

// numbered writes moves as people do: "12... Nf6 13. e5".
func numbered(start *chess.Position, line ...MoveName) string {
	var text []byte
	number, turn := start.MoveNumber(), start.Turn()
	for i, move := range line {
		if i > 0 {
			text = append(text, ' ')
		}
		if turn == chess.White {
			text = fmt.Appendf(text, "%d. ", number)
		} else if number++; i == 0 {
			text = fmt.Appendf(text, "%d... ", number-1)
		}
		text, turn = append(text, move.SAN...), turn.Other()
	}
	return string(text)
}
