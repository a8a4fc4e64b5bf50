package chess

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
