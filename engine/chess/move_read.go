package chess

// ParseMove finds the one legal move that text names, in SAN, long algebraic
// notation, coordinates or words. Case, figurines, move numbers, quotes and the
// marks for capture and check make no difference, and a promotion that names no
// piece is to a queen. Text that cannot be English may have another language's
// piece letters. A warning says what was dropped or assumed, if it mattered.
//
// The error is an [*InvalidMoveError], an [*IllegalMoveError] or an
// [*AmbiguousMoveError].
func (p *Position) ParseMove(text string) (m Move, warning string, err error) {
	return MoveReader{}.Move(p, text)
}

// plainCoordinates is a short cut for text like e2e4, of which a stored game
// is almost wholly made. Anything else gives NoMove.
func plainCoordinates(text string) Move {
	if len(text) != len("e2e4") || text[0] == 'B' {
		return NoMove
	}
	from, fromOK := ParseSquare(text[:2])
	to, toOK := ParseSquare(text[2:])
	if !fromOK || !toOK {
		return NoMove
	}
	return newMove(from, to)
}

// readings returns the legal moves that s could be, at no cost in explanations.
func (p *Position) readings(s spelling) []Move {
	rival := p.settleInitialB(&s)
	if p.recogniseCastling(&s); s.castles {
		if m := p.castlingMove(s.wing); p.IsLegal(m) {
			return []Move{m}
		}
		return nil
	}
	moves := p.movesFrom(p.legalOrigins(&s), &s)
	if rival != NoMove {
		moves = append(moves, rival)
	}
	return moves
}

// resolve finds the one legal move that s spells, or says why there is none.
func (p *Position) resolve(s spelling, text string) (m Move, warning string, err error) {
	if rival := p.settleInitialB(&s); rival != NoMove {
		return NoMove, "", p.ambiguity(text, []Move{p.moveFrom(p.legalOrigins(&s).First(), &s), rival})
	}
	if p.recogniseCastling(&s); s.castles {
		m = p.castlingMove(s.wing)
		if !p.IsLegal(m) {
			return NoMove, "", p.refuse(text, p.explainCastling(s.wing))
		}
	} else {
		origins := p.legalOrigins(&s)
		switch {
		case origins == 0 && p.isSeriesOfMoves(text): // "e4 e5" is spelt like "e2 e4"
			return NoMove, "", &InvalidMoveError{Input: text}
		case origins == 0:
			return NoMove, "", p.refuse(text, p.explain(&s))
		case origins.several():
			return NoMove, "", p.ambiguity(text, p.movesFrom(origins, &s))
		}
		m = p.moveFrom(origins.First(), &s)
	}
	if s.promotion != NoKind && m.Promotion() == NoKind {
		warning = "The promotion to a " + s.promotion.String() + " was dropped: only a pawn that reaches the last rank is promoted."
	}
	return m, warning, nil
}

// ParseMoveOrPass is [Position.ParseMove] for the record of a game, where
// annotators may pass the turn with "--", "Z0" or "0000". That gives [NullMove]
// and a warning, unless the side to move is in check.
func (p *Position) ParseMoveOrPass(text string) (m Move, warning string, err error) {
	return MoveReader{InRecord: true}.Move(p, text)
}

// isSeriesOfMoves reports whether text is a pawn's move and a legal reply.
func (p *Position) isSeriesOfMoves(text string) bool {
	after, played := *p, 0
	for word := range SplitMoves(text) {
		s, ok := parseSpelling(word)
		origins := after.legalOrigins(&s)
		if !ok || origins == 0 {
			return false
		}
		after.Play(after.moveFrom(origins.First(), &s))
		played++
	}
	return played > 1
}

// candidates returns the pieces of the side to move that s could be about.
func (p *Position) candidates(s *spelling) Bitboard {
	own := p.ByColour(p.Turn()) & s.origins
	switch {
	case s.kind == NoKind && s.hasOrigin():
		return own
	case s.kind > Pawn:
		return own & p.kinds[s.kind]
	case s.origins == allSquares && !s.takes:
		own &= fileSquares(s.to.File()) // d5 is never exd5
	}
	return own & p.kinds[Pawn]
}

// legalOrigins returns the candidates that can legally make the move.
func (p *Position) legalOrigins(s *spelling) Bitboard {
	var origins Bitboard
	for from := range p.candidates(s).Squares() {
		if p.IsLegal(p.moveFrom(from, s)) {
			origins |= from.Bitboard()
		}
	}
	return origins
}

// moveFrom returns the move, legal or not, of one candidate.
func (p *Position) moveFrom(from Square, s *spelling) Move {
	m := newMove(from, s.to)
	switch {
	case p.At(from).Kind() != Pawn:
		return m
	case endRanks.Has(s.to) && s.promotion == NoKind:
		return m.promotingTo(Queen)
	case endRanks.Has(s.to):
		return m.promotingTo(s.promotion)
	case p.enPassant != 0 && s.to == p.enPassant:
		return m | enPassantTag
	}
	return m
}

func (p *Position) movesFrom(origins Bitboard, s *spelling) []Move {
	var moves []Move
	for from := range origins.Squares() {
		moves = append(moves, p.moveFrom(from, s))
	}
	return moves
}

// recogniseCastling marks coordinates as castling where the king takes its own
// rook, or goes further than a step to the square where castling puts it.
func (p *Position) recogniseCastling(s *spelling) {
	us := p.Turn()
	king := p.King(us)
	if s.castles || s.origins != king.Bitboard() || s.kind != NoKind && s.kind != King ||
		!rankSquares(homeRank(us)).Has(king) || s.to.Rank() != king.Rank() {
		return
	}
	s.wing = wingOf(king, s.to)
	if p.castling.Has(s.to) {
		s.castles = true
		return
	}
	if distance(king.File(), s.to.File()) < 2 || !p.variant.Shuffled() && king.File() != fileE {
		return
	}
	landing, _ := castlingTargets(king, s.to)
	hasRight := p.castling&p.wingSquares(us, s.wing) != 0
	s.castles = s.to == landing || !hasRight && p.homeRooks(us, s.wing).Has(s.to)
}

// castlingMove returns the move, legal or not, or NoMove without the right.
func (p *Position) castlingMove(w wing) Move {
	rook := p.castling & p.wingSquares(p.Turn(), w)
	if rook == 0 {
		return NoMove
	}
	return newMove(p.King(p.Turn()), rook.First()) | castleTag
}

func distance(a, b int) int { return max(a-b, b-a) }
