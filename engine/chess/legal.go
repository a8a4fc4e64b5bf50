package chess

// MaxMoves is room enough for the legal moves of any position, even one with
// fifteen queens: a buffer of this capacity is never outgrown.
const MaxMoves = 320

// LegalMoves appends every legal move to moves, which may be nil. There are
// none once a side has reached the variant's goal.
func (p *Position) LegalMoves(moves []Move) []Move { return p.listMoves(moves, allMoves) }

// NoisyMoves appends the legal captures and promotions.
func (p *Position) NoisyMoves(moves []Move) []Move { return p.listMoves(moves, noisyMoves) }

// QuietMoves appends the legal moves that [Position.NoisyMoves] leaves out.
func (p *Position) QuietMoves(moves []Move) []Move { return p.listMoves(moves, quietMoves) }

// CountMoves returns the number of legal moves, faster than listing them.
func (p *Position) CountMoves() int {
	var o options
	p.findOptions(&o, allMoves)
	return o.count()
}

func (p *Position) listMoves(moves []Move, wanted selection) []Move {
	var o options
	p.findOptions(&o, wanted)
	step := pawnStep(p.turn)
	moves = appendPawnMoves(moves, o.westCaptures, step-1)
	moves = appendPawnMoves(moves, o.eastCaptures, step+1)
	moves = appendPawnMoves(moves, o.pushes, step)
	moves = appendPawnMoves(moves, o.jumps, 2*step)
	for rest := o.enPassant; rest != 0; rest &= rest - 1 {
		moves = append(moves, newMove(rest.First(), p.enPassant)|enPassantTag)
	}
	for i, targets := range o.targets[:o.pieces] {
		for from := o.origins[i]; targets != 0; targets &= targets - 1 {
			moves = append(moves, newMove(from, targets.First()))
		}
	}
	for rest := o.castles; rest != 0; rest &= rest - 1 {
		moves = append(moves, newMove(p.King(p.turn), rest.First())|castleTag)
	}
	return moves
}

func appendPawnMoves(moves []Move, targets Bitboard, step Square) []Move {
	for ; targets != 0; targets &= targets - 1 {
		m := newMove(targets.First()-step, targets.First())
		if targets&-targets&endRanks == 0 {
			moves = append(moves, m)
		} else {
			moves = append(moves, m.promotingTo(Queen), m.promotingTo(Rook), m.promotingTo(Bishop), m.promotingTo(Knight))
		}
	}
	return moves
}

// IsLegal reports whether m is among the legal moves. It takes any 16 bits,
// such as a move remembered from another position.
func (p *Position) IsLegal(m Move) bool {
	from, to := m.From(), m.To()
	own := p.ByColour(p.turn)
	switch {
	case !own.Has(from) || p.won:
		return false
	case m.IsCastle():
		return from == p.King(p.turn) && p.castlingRooks().Has(to)
	case m.IsEnPassant():
		return p.enPassant != 0 && to == p.enPassant && p.enPassantCapturers(to).Has(from)
	case own.Has(to) || !p.reach(from).Has(to):
		return false
	}
	if p.At(from).Kind() == Pawn && endRanks.Has(to) {
		return m.Promotion() >= Knight && m.Promotion() <= Queen && p.exposers(from, to) == 0
	}
	return m&tagMask == 0 && p.exposers(from, to) == 0
}

// reach returns where the piece on from could go if its king did not matter,
// leaving out castling and en passant. It includes the friends that it guards.
func (p *Position) reach(from Square) Bitboard {
	piece, occupied := p.At(from), p.Occupied()
	attacks := Attacks(piece, from, occupied)
	if piece.Kind() != Pawn {
		return attacks
	}
	us := piece.Colour()
	push := from.Bitboard().pushed(us) &^ occupied
	jump := (push & RankSquares(2+3*int(us))).pushed(us) &^ occupied
	return attacks&occupied | push | jump
}

// exposers returns the pieces that would check the mover's king after a plain move.
func (p *Position) exposers(from, to Square) Bitboard {
	king := p.King(p.turn)
	if from == king {
		king = to
	}
	after := p.Occupied()&^from.Bitboard() | to.Bitboard()
	return p.enemyAttackers(king, after) &^ to.Bitboard()
}
