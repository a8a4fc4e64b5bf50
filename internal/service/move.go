package service

import (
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

// nameAll makes all the names of one string, as they are most of what an answer allocates.
func nameAll(pos *chess.Position, moves []chess.Move, appendSAN func([]byte, chess.Move) []byte) []MoveName {
	// Each name follows a byte that gives its length.
	text := make([]byte, 0, len(moves)*len(" Nxf3 g1f3"))
	for _, move := range moves {
		san := len(text)
		text = appendSAN(append(text, 0), move)
		uci := len(text)
		text = pos.AppendUCI(append(text, 0), move) // which depends only on the variant
		text[san], text[uci] = byte(uci-san), byte(len(text)-uci)
	}
	rest, names := string(text), make([]MoveName, len(moves))
	for i := range names {
		names[i].SAN, rest = rest[1:rest[0]], rest[rest[0]:]
		names[i].UCI, rest = rest[1:rest[0]], rest[rest[0]:]
	}
	return names
}

func nameLegalMoves(pos *chess.Position) []MoveName {
	var room [chess.MaxMoves]chess.Move
	san := pos.SANWriter()
	return nameAll(pos, pos.LegalMoves(room[:0]), san.Append)
}

// nameLine names moves that follow one another.
func nameLine(start *chess.Position, moves []chess.Move) []MoveName {
	pos := *start
	return nameAll(start, moves, func(dst []byte, move chess.Move) []byte {
		dst = pos.AppendSAN(dst, move)
		pos.Play(move)
		return dst
	})
}

func describePlayed(p *played) *Move {
	if !p.made() {
		return nil
	}
	after := p.before
	after.Play(p.Move)
	return new(describeMove(&p.before, p.Move, &after))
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
