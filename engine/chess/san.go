package chess

// moveRoom is enough for any move, as SAN or as coordinates.
const moveRoom = 8

// UCI returns a move as [Position.AppendUCI] writes it.
func (p *Position) UCI(m Move) string { return string(p.AppendUCI(make([]byte, 0, moveRoom), m)) }

// AppendUCI adds a move to dst as coordinates, like g1f3 or e7e8q. In Chess960
// castling is king takes rook. [NullMove] is 0000.
func (p *Position) AppendUCI(dst []byte, m Move) []byte {
	if m.IsCastle() && !p.variant.Shuffled() {
		return m.appendCoordinates(dst, p.Destination(m))
	}
	return m.appendCoordinates(dst, m.To())
}

func (m Move) appendCoordinates(dst []byte, to Square) []byte {
	if m == NullMove {
		return append(dst, "0000"...)
	}
	from := m.From()
	dst = append(dst, fileLetter(from), rankDigit(from), fileLetter(to), rankDigit(to))
	if kind := m.Promotion(); kind != NoKind {
		dst = append(dst, NewPiece(Black, kind).Letter())
	}
	return dst
}

// SAN returns a legal move as [Position.AppendSAN] writes it.
func (p *Position) SAN(m Move) string { return string(p.AppendSAN(make([]byte, 0, moveRoom), m)) }

// AppendSAN adds a legal move to dst in standard algebraic notation, like Nf3
// or exd8=Q+. A move that reaches the goal is marked # as mate is. [NullMove] is --.
func (p *Position) AppendSAN(dst []byte, m Move) []byte {
	if m == NullMove {
		return append(dst, "--"...)
	}
	return p.appendCheckMark(p.appendUnmarkedSAN(dst, m), m)
}

// A SANWriter writes many moves of one position faster than
// [Position.AppendSAN], because it finds once which moves could give check.
type SANWriter struct {
	position *Position
	checking [8]Bitboard // by Kind, the squares from which it would earn a mark
	screens  Bitboard    // pieces that alone keep a friend from giving check
}

// SANWriter returns a writer that holds for as long as p does not change.
func (p *Position) SANWriter() SANWriter {
	them := p.Turn().Other()
	king, occupied := p.King(them), p.Occupied()
	diagonal, straight := BishopAttacks(king, occupied), RookAttacks(king, occupied)
	w := SANWriter{position: p, screens: p.shields(king, p.Turn()), checking: [8]Bitboard{
		Pawn: pawnTable[them&1][king], Knight: KnightAttacks(king), Bishop: diagonal, Rook: straight, Queen: diagonal | straight,
	}}
	if p.variant.Goal() == GoalHill {
		w.checking[King] = Hill
	}
	return w
}

// Append adds a legal move to dst, exactly as [Position.AppendSAN] does.
func (w *SANWriter) Append(dst []byte, m Move) []byte {
	p := w.position
	if m&tagMask != 0 || m == NullMove || w.screens.Has(m.From()) || w.checking[p.At(m.From()).Kind()].Has(m.To()) {
		return p.AppendSAN(dst, m)
	}
	return p.appendUnmarkedSAN(dst, m)
}

func (p *Position) appendUnmarkedSAN(dst []byte, m Move) []byte {
	from, to := m.From(), m.To()
	kind := p.At(from).Kind()
	switch {
	case kind == Pawn:
		return appendPawnSAN(dst, m)
	case m.IsCastle() && to > from:
		return append(dst, "O-O"...)
	case m.IsCastle():
		return append(dst, "O-O-O"...)
	}
	dst = append(dst, NewPiece(White, kind).Letter())
	if twins := p.Pieces(p.Turn(), kind) &^ from.Bitboard(); twins != 0 {
		if twins &= Attacks(p.At(from), to, p.Occupied()); twins != 0 {
			dst = p.appendOrigin(dst, m, twins)
		}
	}
	if p.At(to) != NoPiece {
		dst = append(dst, 'x')
	}
	return appendSquare(dst, to)
}

func appendPawnSAN(dst []byte, m Move) []byte {
	if m.From().File() != m.To().File() {
		dst = append(dst, fileLetter(m.From()), 'x')
	}
	dst = appendSquare(dst, m.To())
	if kind := m.Promotion(); kind != NoKind {
		dst = append(dst, '=', NewPiece(White, kind).Letter())
	}
	return dst
}

// appendOrigin adds as little of a move's origin as tells it from those of its
// twins that may legally go to the same square.
func (p *Position) appendOrigin(dst []byte, m Move, twins Bitboard) []byte {
	from := m.From()
	for twin := range twins.Squares() {
		if p.exposers(twin, m.To()) != 0 {
			twins &^= twin.Bitboard()
		}
	}
	switch {
	case twins == 0:
		return dst
	case twins&FileSquares(from.File()) == 0:
		return append(dst, fileLetter(from))
	case twins&RankSquares(from.Rank()) == 0:
		return append(dst, rankDigit(from))
	}
	return appendSquare(dst, from)
}

func (p *Position) appendCheckMark(dst []byte, m Move) []byte {
	after := *p
	switch after.Play(m); {
	case after.won, after.IsCheckmate():
		return append(dst, '#')
	case after.InCheck():
		return append(dst, '+')
	}
	return dst
}

func appendSquare(dst []byte, s Square) []byte { return append(dst, fileLetter(s), rankDigit(s)) }

func fileLetter(s Square) byte { return 'a' + byte(s.File()) }
func rankDigit(s Square) byte  { return '1' + byte(s.Rank()) }
