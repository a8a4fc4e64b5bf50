package chess

// Move is a move in 16 bits. It has meaning only beside the position that it
// is legal in. Castling is held as the king taking its own rook, the one form
// that fits Chess960.
type Move uint16

const (
	// NoMove is the zero Move, which is never legal.
	NoMove Move = 0
	// NullMove passes the turn. It is never legal, but [Position.Play] takes it
	// when the side to move is not in check.
	NullMove Move = 1 | 1<<toShift
)

// The bits of a move are its origin, its target and then a tag: the kind that
// a pawn promotes to, or one of two special cases.
const (
	toShift  = 6
	tagShift = 12

	enPassantTag Move = 1 << 15
	castleTag    Move = enPassantTag | 1<<tagShift
	tagMask      Move = 15 << tagShift
)

func newMove(from, to Square) Move { return Move(from) | Move(to)<<toShift }

func (m Move) promotingTo(k Kind) Move { return m | Move(k)<<tagShift }

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m & 63) }

// To returns the square that the piece moves to or, in castling, the rook's
// square. [Position.Destination] gives the square where the king lands.
func (m Move) To() Square { return Square(m >> toShift & 63) }

// Promotion returns what the pawn becomes, or [NoKind].
func (m Move) Promotion() Kind {
	if m >= enPassantTag {
		return NoKind
	}
	return Kind(m >> tagShift)
}

// IsCastle reports whether the move castles.
func (m Move) IsCastle() bool { return m&tagMask == castleTag }

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m&tagMask == enPassantTag }

// String returns the move as coordinates, like "g1f3" or "e7e8q". It knows no
// variant, so castling is always king takes rook: [Position.UCI] is for engines.
// [NullMove] is "0000" and [NoMove] is "(none)".
func (m Move) String() string {
	if m == NoMove {
		return "(none)"
	}
	return string(m.appendCoordinates(make([]byte, 0, moveRoom), m.To()))
}

// Destination returns the square where the moving piece lands.
func (p *Position) Destination(m Move) Square {
	if m.IsCastle() {
		king, _ := castlingTargets(m.From(), m.To())
		return king
	}
	return m.To()
}

// Captured returns the kind of piece that m takes, or [NoKind].
func (p *Position) Captured(m Move) Kind {
	switch {
	case m.IsEnPassant():
		return Pawn
	case m.IsCastle(), m == NullMove:
		return NoKind
	}
	return p.At(m.To()).Kind()
}

// MoveBetween returns the move from one square to another, which need not be legal.
// Castling is the king taking its own rook, and promotion is [NoKind] for a move that is none.
func (p *Position) MoveBetween(from, to Square, promotion Kind) Move {
	m := newMove(from, to)
	switch piece := p.At(from).Kind(); {
	case promotion != NoKind:
		m = m.promotingTo(promotion)
	case piece == King && p.ByColour(p.turn).Has(to):
		m |= castleTag
	case piece == Pawn && p.enPassant != 0 && to == p.enPassant:
		m |= enPassantTag
	}
	return m
}
