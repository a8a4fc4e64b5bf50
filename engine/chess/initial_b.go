package chess

// settleInitialB decides whether a leading b or B is the file, as s has it, or
// a bishop. It goes by what stands to make the move, not by what is legal, so
// that a pin cannot turn one move into another. Where both readings are as
// good, it chooses the bishop and returns the other move.
func (p *Position) settleInitialB(s *pattern) (rival Move) {
	if s.InitialB == 0 {
		return NoMove
	}
	bishop := *s
	bishop.kind, bishop.origins = Bishop, allSquares
	standing := p.candidates(&bishop) & BishopAttacks(s.to, p.Occupied())
	if !s.hasOrigin() {
		if !p.meansBPawn(s, standing != 0) {
			*s = bishop
		}
		return NoMove
	}

	// What is left is like b1d2: coordinates, or a bishop told apart by its rank.
	from := s.origins.First()
	bishop.origins = RankSquares(from.Rank())
	rankNeeded, asCoordinates := standing.Several(), p.moveFrom(from, s)
	spelledAsSAN := s.InitialB == 'B' && !s.Capitals
	if standing&bishop.origins == 0 || !spelledAsSAN && (!rankNeeded || p.ByColour(p.Turn()).Has(from)) {
		return NoMove
	}
	*s = bishop
	if kind := p.At(from).Kind(); rankNeeded || kind == Pawn || kind == Bishop || !p.IsLegal(asCoordinates) || p.legalOrigins(s) == 0 {
		return NoMove
	}
	return asCoordinates // perhaps a phone put a capital on b1d2
}

func (p *Position) meansBPawn(s *pattern, bishopStands bool) bool {
	us := p.Turn()
	aims := p.candidates(s)&pawnTable[us.Other()&1][s.to] != 0
	stands := aims && (p.ByColour(us.Other()).Has(s.to) || p.couldHaveSkipped(s.to) && (p.clock == 0 || p.enPassant == s.to))
	switch {
	case stands:
		return s.InitialB == 'b' || !bishopStands || s.promotion != NoKind
	case bishopStands:
		return false
	}
	// Neither can move, so it is only a matter of which to explain.
	return s.InitialB == 'b' && (aims || s.Takes && abs(s.to.File()-s.origins.First().File()) == 1)
}
