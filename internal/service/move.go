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

// nameList gathers names in one text, as they are most of what an answer allocates.
// Each is followed by a byte that gives its length.
type nameList []byte

// add ends the SAN that begins at from, and follows it with the move in UCI.
func (l nameList) add(from int, pos *chess.Position, move chess.Move) nameList {
	l = append(l, byte(len(l)-from))
	from, l = len(l), pos.AppendUCI(l, move)
	return append(l, byte(len(l)-from))
}

func (l nameList) split(count int) []MoveName {
	rest, names := string(l), make([]MoveName, count)
	last := func() (name string) {
		end := len(rest) - 1
		start := end - int(rest[end])
		name, rest = rest[start:end], rest[:start]
		return name
	}
	for i := count - 1; i >= 0; i-- {
		names[i] = MoveName{UCI: last(), SAN: last()}
	}
	return names
}

func nameLegalMoves(pos *chess.Position) []MoveName {
	moves, san := pos.LegalMoves(make([]chess.Move, 0, chess.MaxMoves)), pos.SANWriter()
	list := make(nameList, 0, 512)
	for _, move := range moves {
		list = nameList(san.Append(list, move)).add(len(list), pos, move)
	}
	return list.split(len(moves))
}

// nameLine names moves that follow one another.
func nameLine(start *chess.Position, moves []chess.Move) []MoveName {
	pos, list := *start, make(nameList, 0, len(moves)*len("Nxf3 g1f3 "))
	for _, move := range moves {
		list = nameList(pos.AppendSAN(list, move)).add(len(list), &pos, move)
		pos.Play(move)
	}
	return list.split(len(moves))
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
