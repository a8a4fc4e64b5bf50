package chess

// castlingTargets returns where king and rook land, which is the same in Chess960.
func castlingTargets(king, rook Square) (kingTo, rookTo Square) {
	rank := king &^ 7
	if rook > king {
		return rank | fileG, rank | fileF
	}
	return rank | fileC, rank | fileD
}

// castlingBlockers returns the other pieces on the squares that king and rook need.
func (p *Position) castlingBlockers(king, rook Square) Bitboard {
	kingTo, rookTo := castlingTargets(king, rook)
	needed := Between(king, kingTo) | kingTo.Bitboard() | Between(rook, rookTo) | rookTo.Bitboard()
	return needed & p.Occupied() &^ (king.Bitboard() | rook.Bitboard())
}

// castlingDangers returns the attacked squares that the king would cross or land on.
func (p *Position) castlingDangers(king, rook Square) Bitboard {
	kingTo, _ := castlingTargets(king, rook)
	// In Chess960 the rook may be all that shields the king's new square.
	occupied := p.Occupied() &^ rook.Bitboard()
	var dangers Bitboard
	for s := range (Between(king, kingTo) | kingTo.Bitboard()).Squares() {
		if p.enemyAttackers(s, occupied) != 0 {
			dangers |= s.Bitboard()
		}
	}
	return dangers
}

// castlingRooks returns the rooks that the side to move can castle with now.
func (p *Position) castlingRooks() Bitboard {
	rooks := p.castling & p.ByColour(p.turn)
	if rooks == 0 || p.checkers != 0 {
		return 0
	}
	king := p.King(p.turn)
	for rook := range rooks.Squares() {
		if p.castlingBlockers(king, rook) != 0 || p.castlingDangers(king, rook) != 0 {
			rooks &^= rook.Bitboard()
		}
	}
	return rooks
}

func (p *Position) castle(us Colour, king, rook Square) {
	kingTo, rookTo := castlingTargets(king, rook)
	// Both leave first: in Chess960 either may land where the other stood.
	p.remove(NewPiece(us, King), king)
	p.remove(NewPiece(us, Rook), rook)
	p.put(NewPiece(us, King), kingTo)
	p.put(NewPiece(us, Rook), rookTo)
	p.revokeCastling(RankSquares(homeRank(us)))
}

func (p *Position) revokeCastling(squares Bitboard) {
	for rook := range (p.castling & squares).Squares() {
		p.hash ^= keys.castling[rook&63]
	}
	p.castling &^= squares
}
