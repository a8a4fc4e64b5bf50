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
	// Chance is how often a person of some rating plays it, if that was asked for.
	Chance float64 `json:"chance,omitempty"`
	// Moves are the replies to it, if they were asked for.
	Moves []Move `json:"moves,omitzero"`
}

func (t *texts) name(pos *chess.Position, move chess.Move) MoveName {
	return t.withUCI(pos.AppendSAN(t.draft, move), pos, move)
}

// withUCI keeps both names of a move at once, as this is the commonest text of all.
func (t *texts) withUCI(san []byte, pos *chess.Position, move chess.Move) MoveName {
	both := t.keep(pos.AppendUCI(san, move))
	return MoveName{both[:len(san)], both[len(san):]}
}

func (t *texts) legalMoves(pos *chess.Position) []MoveName {
	var room [chess.MaxMoves]chess.Move
	moves, san := pos.LegalMoves(room[:0]), pos.SANWriter()
	names := make([]MoveName, len(moves))
	for i, move := range moves {
		names[i] = t.withUCI(san.Append(t.draft, move), pos, move)
	}
	return names
}

// line names moves that follow one another, and returns the last of them too.
func (t *texts) line(start *chess.Position, moves []chess.Move) (names []MoveName, last played) {
	names, last.before = make([]MoveName, len(moves)), *start
	for i, move := range moves {
		if i > 0 {
			last.before.Play(last.Move)
		}
		last.Move, names[i] = move, t.name(&last.before, move)
	}
	return names, last
}

func (t *texts) names(start *chess.Position, moves []chess.Move) []MoveName {
	names, _ := t.line(start, moves)
	return names
}

func (t *texts) played(p *played) *Move {
	if !p.made() {
		return nil
	}
	after := p.before
	after.Play(p.Move)
	return new(t.move(&p.before, p.Move, &after))
}

func (t *texts) move(pos *chess.Position, move chess.Move, after *chess.Position) Move {
	described := Move{
		MoveName: t.name(pos, move), From: move.From().String(), To: pos.Destination(move).String(),
		Piece: pos.At(move.From()).Kind().String(), EnPassant: move.IsEnPassant(),
		Check: after.InCheck(), FEN: t.keep(after.AppendFEN(t.draft)),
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
