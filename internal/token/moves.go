package token

import (
	"math/bits"

	"github.com/dchess/dchess/engine/chess"
)

// A move is which of the mover's pieces goes, which of its targets it goes to,
// and for a promotion which of four it becomes. Each is an index, by the order
// of squares from a1 to h8, in as few bits as the choices need. That comes to
// about six bits, and owes nothing to how or in what order moves are generated.

const (
	promotionBits = 2 // knight, bishop, rook, queen
	endRanks      = chess.Bitboard(0xff000000000000ff)
)

// targets returns the squares that a piece might go to, legally or not. A king's
// own square stands for passing, and its rook's for castling.
func targets(p *chess.Position, from chess.Square) chess.Bitboard {
	own, piece := p.ByColour(p.Turn()), p.At(from)
	squares := chess.Attacks(piece, from, p.Occupied()) &^ own
	switch piece.Kind() {
	case chess.Pawn:
		push := from.Bitboard().Forward(p.Turn())
		return squares | (push|push.Forward(p.Turn()))&^own
	case chess.King:
		return squares | p.CastlingRights()&own | from.Bitboard()
	}
	return squares
}

func (s *stream) writeMove(p *chess.Position, m chess.Move) {
	from, to := m.From(), m.To()
	if m == chess.NullMove {
		from, to = p.King(p.Turn()), p.King(p.Turn())
	}
	s.writeSquare(p.ByColour(p.Turn()), from)
	s.writeSquare(targets(p, from), to)
	if kind := m.Promotion(); kind != chess.NoKind {
		s.write(uint64(kind-chess.Knight), promotionBits)
	}
}

// readMove may return a move that is not legal.
func (s *stream) readMove(p *chess.Position) chess.Move {
	from := s.readSquare(p.ByColour(p.Turn()))
	to, promotion := s.readSquare(targets(p, from)), chess.NoKind
	if from == to {
		return chess.NullMove
	}
	if endRanks.Has(to) && p.At(from).Kind() == chess.Pawn {
		promotion = chess.Knight + chess.Kind(s.read(promotionBits))
	}
	return p.MoveBetween(from, to, promotion)
}

func indexBits(choices chess.Bitboard) int { return bits.Len(uint(max(choices.Count()-1, 0))) }

func (s *stream) writeSquare(choices chess.Bitboard, square chess.Square) {
	s.write(uint64((choices & (square.Bitboard() - 1)).Count()), indexBits(choices))
}

func (s *stream) readSquare(choices chess.Bitboard) chess.Square {
	for range s.read(indexBits(choices)) {
		choices &= choices - 1
	}
	if choices == 0 {
		s.failed = true
		return 0
	}
	return choices.First()
}
