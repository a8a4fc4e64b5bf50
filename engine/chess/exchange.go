package chess

var values = [8]int{Pawn: 100, Knight: 320, Bishop: 330, Rook: 500, Queen: 950}

// Value returns the kind's usual worth in centipawns. A king has no price, so it gets 0.
func (k Kind) Value() int { return values[k&7] }

// ExchangeWins reports whether m gains at least margin centipawns once both
// sides have captured on its square for as long as that pays. Pins are ignored.
func (p *Position) ExchangeWins(m Move, margin int) bool {
	if m.IsCastle() || m.IsEnPassant() {
		return margin <= 0
	}
	to, standing := m.To(), p.At(m.From()).Kind()
	surplus := p.At(to).Kind().Value() - margin
	if promotion := m.Promotion(); promotion != NoKind {
		standing = promotion
		surplus += promotion.Value() - Pawn.Value()
	}
	if surplus < 0 {
		return false
	}
	// From here on, surplus is what the side that just captured has if its piece is taken.
	if surplus -= standing.Value(); surplus >= 0 {
		return true
	}

	occupied := p.Occupied() &^ m.From().Bitboard()
	attackers, side := p.Attackers(to, occupied), p.Turn().Other()
	for {
		attackers &= occupied
		own := attackers & p.ByColour(side)
		if own == 0 {
			return side != p.Turn()
		}
		kind := Pawn
		for own&p.ByKind(kind) == 0 {
			kind++
		}
		if kind == King && attackers != own {
			return side != p.Turn()
		}
		if surplus = -surplus - 1 - kind.Value(); surplus >= 0 {
			return side == p.Turn()
		}
		occupied &^= (own & p.ByKind(kind)).First().Bitboard()
		attackers |= p.slidersAt(to, occupied)
		side = side.Other()
	}
}

// slidersAt returns the bishops, rooks and queens that attack s.
func (p *Position) slidersAt(s Square, occupied Bitboard) Bitboard {
	return BishopAttacks(s, occupied)&p.diagonalSliders() | RookAttacks(s, occupied)&p.straightSliders()
}
