package chess

// UCI writes a move as coordinates. In Chess960 castling is king takes rook.
func (p *Position) UCI(m Move) string {
	to := m.To()
	if p.variant != Chess960 {
		to = p.Destination(m)
	}
	text := m.From().String() + to.String()
	if kind := m.Promotion(); kind != NoKind {
		text += string(NewPiece(Black, kind).Letter())
	}
	return text
}
