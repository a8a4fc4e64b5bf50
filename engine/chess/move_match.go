package chess

import (
	"cmp"

	"github.com/dchess/dchess/engine/internal/notation"
)

// A pattern is what the text of a move says, in the terms of the board.
type pattern struct {
	notation.Move
	kind, promotion Kind
	origins         Bitboard
	to              Square // the first of several, unless hasTarget
}

func newPattern(said notation.Move) pattern {
	return pattern{said, Kind(said.Piece), Kind(said.Promotion), Bitboard(said.From), Bitboard(said.To).First()}
}

func (s *pattern) hasOrigin() bool { return !s.origins.Several() }
func (s *pattern) hasTarget() bool { return !Bitboard(s.To).Several() }

func (s *pattern) namesWaitingSide(mover Colour) bool {
	return s.White && mover == Black || s.Black && mover == White
}

// appendMatches adds the legal moves that fit what was said.
func (p *Position) appendMatches(found []Move, said notation.Move) []Move {
	s := newPattern(said)
	if s.namesWaitingSide(p.Turn()) {
		return found
	}
	if !s.hasTarget() {
		return p.appendMatchesAnywhere(found, &s)
	}
	rival := p.settleInitialB(&s)
	if w, castles := p.castlingByCoordinates(&s); castles {
		return p.appendIfLegal(found, p.castlingMove(w))
	}
	for from := range p.candidates(&s).Squares() {
		found = p.appendIfLegal(found, p.moveFrom(from, &s))
	}
	return p.appendIfLegal(found, rival)
}

func (p *Position) appendIfLegal(moves []Move, m Move) []Move {
	if m != NoMove && p.IsLegal(m) {
		return append(moves, m)
	}
	return moves
}

// appendMatchesAnywhere is for the likes of "O-O" and "bishop takes knight".
func (p *Position) appendMatchesAnywhere(found []Move, s *pattern) []Move {
	if s.Kingside {
		found = p.appendIfLegal(found, p.castlingMove(kingside))
	}
	if s.Queenside {
		found = p.appendIfLegal(found, p.castlingMove(queenside))
	}
	if s.Castles() {
		return found
	}
	for _, m := range p.NoisyMoves(nil) {
		promotion, victim := s.promotion, p.Captured(m)
		if promotion == NoKind && (s.Promotes || m.Promotion() != NoKind) {
			promotion = Queen
		}
		if s.origins.Has(m.From()) && Bitboard(s.To).Has(m.To()) && m.Promotion() == promotion && (!s.Takes || victim != NoKind) &&
			(s.kind == NoKind || s.kind == p.At(m.From()).Kind()) && (s.Victim == 0 || Kind(s.Victim) == victim) {
			found = append(found, m)
		}
	}
	return found
}

// candidates returns the pieces of the side to move that s could be about.
func (p *Position) candidates(s *pattern) Bitboard {
	own := p.ByColour(p.Turn()) & s.origins
	switch {
	case s.kind == NoKind && s.hasOrigin():
		return own
	case s.kind > Pawn:
		return own & p.kinds[s.kind]
	case s.origins == allSquares && !s.Takes:
		own &= FileSquares(s.to.File()) // d5 is never exd5
	}
	return own & p.kinds[Pawn]
}

// legalOrigins returns the candidates that can legally make the move.
func (p *Position) legalOrigins(s *pattern) Bitboard {
	var origins Bitboard
	for from := range p.candidates(s).Squares() {
		if p.IsLegal(p.moveFrom(from, s)) {
			origins |= from.Bitboard()
		}
	}
	return origins
}

// moveFrom returns the move, legal or not, of one candidate.
func (p *Position) moveFrom(from Square, s *pattern) Move {
	switch {
	case p.At(from).Kind() != Pawn:
		return newMove(from, s.to)
	case endRanks.Has(s.to):
		return p.MoveBetween(from, s.to, cmp.Or(s.promotion, Queen))
	}
	return p.MoveBetween(from, s.to, NoKind)
}

// castlingByCoordinates reports whether the king takes its own rook, or goes
// further than a step to the square where castling puts it.
func (p *Position) castlingByCoordinates(s *pattern) (w wing, castles bool) {
	us := p.Turn()
	king := p.King(us)
	if s.origins != king.Bitboard() || !s.hasTarget() || s.kind != NoKind && s.kind != King ||
		king.Rank() != homeRank(us) || s.to.Rank() != king.Rank() {
		return w, false
	}
	if w = wingOf(king, s.to); p.castling.Has(s.to) {
		return w, true
	}
	if Distance(king, s.to) < 2 || !p.variant.Shuffled() && king.File() != fileE {
		return w, false
	}
	landing, _ := castlingTargets(king, s.to)
	return w, s.to == landing || p.castlingMove(w) == NoMove && p.homeRooks(us, w).Has(s.to)
}

// castlingMove returns the move, legal or not, or NoMove without the right.
func (p *Position) castlingMove(w wing) Move {
	rook := p.castling & p.wingSquares(p.Turn(), w)
	if rook == 0 {
		return NoMove
	}
	return newMove(p.King(p.Turn()), rook.First()) | castleTag
}
