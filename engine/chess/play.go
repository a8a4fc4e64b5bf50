package chess

import "math"

// After returns a copy of the position with the moves played on it.
func (p *Position) After(moves ...Move) *Position {
	next := *p
	for _, m := range moves {
		next.Play(m)
	}
	return &next
}

// Play makes a move, which must be legal, or [NullMove] when not in check.
func (p *Position) Play(m Move) {
	if p.enPassant != 0 {
		p.hash ^= keys.enPassant[p.enPassant.File()]
		p.enPassant = 0
	}
	// Both counters stop at the most that the readers take.
	if p.clock < math.MaxUint16 {
		p.clock++
	}
	us := p.Turn()
	if p.ply++; p.ply == 2*maxMoveNumber {
		p.ply -= 2
	}
	p.turn = us.Other()
	p.hash ^= keys.black

	switch {
	case m == NullMove:
		return
	case m.IsCastle():
		p.castle(us, m.From(), m.To())
	default:
		p.movePiece(us, m)
	}

	p.checkers = p.checkersOf(us)
	if p.variant.Goal() != GoalMate {
		p.pursueGoal(us)
	}
}

func (p *Position) movePiece(us Colour, m Move) {
	from, to := m.From(), m.To()
	piece := p.At(from)
	if victim := p.At(to); victim != NoPiece {
		p.toggle(victim, to)
		p.clock = 0
	}
	p.remove(piece, from)
	if promotion := m.Promotion(); promotion != NoKind {
		p.put(NewPiece(us, promotion), to)
	} else {
		p.put(piece, to)
	}

	touched := from.Bitboard() | to.Bitboard()
	if piece.Kind() == King {
		touched |= RankSquares(homeRank(us))
	}
	if p.castling&touched != 0 {
		p.revokeCastling(touched)
	}

	if piece.Kind() == Pawn {
		p.clock = 0
		behind := to - pawnStep(us)
		if m.IsEnPassant() {
			p.remove(NewPiece(us.Other(), Pawn), behind)
		} else if from^to == 16 && pawnTable[us][behind&63]&p.Pieces(us.Other(), Pawn) != 0 {
			p.offerEnPassant(behind)
		}
	}
}

// offerEnPassant records the square only if a capture there is legal, so that
// positions which allow the same moves are the same position.
func (p *Position) offerEnPassant(target Square) {
	if p.enPassantCapturers(target) != 0 {
		p.enPassant = target
		p.hash ^= keys.enPassant[target.File()]
	}
}

// checkersOf returns the attacker's pieces that give check.
func (p *Position) checkersOf(attacker Colour) Bitboard {
	defender := attacker.Other() & 1
	king, occupied := p.King(defender), p.Occupied()
	return p.ByColour(attacker) & (pawnTable[defender][king&63]&p.kinds[Pawn] |
		KnightAttacks(king)&p.kinds[Knight] |
		BishopAttacks(king, occupied)&p.diagonalSliders() |
		RookAttacks(king, occupied)&p.straightSliders())
}
