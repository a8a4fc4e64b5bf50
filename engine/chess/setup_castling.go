package chess

// A wing is the side of the king on which a rook stands.
type wing uint8

const (
	kingside wing = iota
	queenside
)

func (w wing) String() string { return [...]string{kingside: "kingside", queenside: "queenside"}[w] }

func wingOf(king, rook Square) wing {
	if rook.File() > king.File() {
		return kingside
	}
	return queenside
}

// corner returns where a side's rook starts in standard chess.
func (w wing) corner(c Colour) Square {
	return NewSquare([...]int{kingside: fileH, queenside: fileA}[w], homeRank(c))
}

// wingSquares returns the home rank on one side of a king, or nothing if the
// king has left that rank.
func (p *Position) wingSquares(c Colour, w wing) Bitboard {
	king := p.Pieces(c, King) & RankSquares(homeRank(c))
	switch {
	case king == 0:
		return 0
	case w == kingside:
		return RankSquares(homeRank(c)) &^ (king | (king - 1))
	}
	return RankSquares(homeRank(c)) & (king - 1)
}

// homeRooks returns the rooks on a wing that stand where castling could begin.
func (p *Position) homeRooks(c Colour, w wing) Bitboard {
	rooks := p.Pieces(c, Rook) & p.wingSquares(c, w)
	switch {
	case p.variant.Shuffled():
		return rooks
	case p.King(c).File() == fileE:
		return rooks & w.corner(c).Bitboard()
	}
	return 0
}

// outermost keeps, of some squares on a wing, the one furthest from the king.
func (w wing) outermost(squares Bitboard) Bitboard {
	if w == kingside && squares != 0 {
		return squares.last().Bitboard()
	}
	return squares & -squares
}

// possibleCastling keeps, of some squares, the rooks that could still castle:
// at most one on each wing.
func (p *Position) possibleCastling(squares Bitboard) Bitboard {
	var rooks Bitboard
	for _, c := range [...]Colour{White, Black} {
		rooks |= kingside.outermost(p.homeRooks(c, kingside)&squares) | queenside.outermost(p.homeRooks(c, queenside)&squares)
	}
	return rooks
}

// grantCastling gives the right to castle with the rooks on the claimed
// squares, and warns of each that cannot have it.
func (s *setup) grantCastling() {
	p := &s.position
	p.castling = p.possibleCastling(s.claimed)
	for rook := range (s.claimed &^ p.castling).Squares() {
		c := Colour(rook.Rank() / lastRank)
		w := wingOf(p.King(c), rook)
		advice := ""
		if p.variant == Standard && p.Pieces(c, Rook)&p.wingSquares(c, w) != 0 && p.MoveNumber() == 1 {
			advice = " This may be a start from Chess960."
		}
		s.warn("%s's right to castle %s was dropped: %s.%s", c.Title(), w, p.whyNotHome(c, rook), advice)
	}
}

func (p *Position) whyNotHome(c Colour, rook Square) string {
	home := NewSquare(fileE, homeRank(c))
	switch {
	case !p.variant.Shuffled() && p.King(c) != home:
		return "the king is not on " + home.String()
	case p.King(c).Rank() != homeRank(c):
		return "the king has left its first rank"
	case p.At(rook) != NewPiece(c, Rook):
		return "there is no " + c.String() + " rook on " + rook.String()
	case !p.variant.Shuffled():
		return "the rook on " + rook.String() + " is not in its corner"
	}
	return "the rook on " + rook.String() + " is the second to claim it"
}
