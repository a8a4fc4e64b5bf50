package chess

import "fmt"

// resolvePhrase finds the one legal move that a phrase describes.
func (p *Position) resolvePhrase(said *phrase, text string) (m Move, warning string, err error) {
	us := p.Turn()
	if said.namesWaitingSide(us) {
		return NoMove, "", p.refuse(text, fault{}.because(ReasonWrongTurn, "it is %s's turn to move, not %s's.", us.title(), us.Other().title()))
	}
	if to, ok := ParseSquare(said.target); ok {
		m, warning, err = p.resolve(said.spelling(to), text)
		if err == nil && said.victim != NoKind && p.Captured(m) != said.victim {
			warning = fmt.Sprintf("There was no %s to take on %s, so the move went by its square.", said.victim, to)
		}
		return m, warning, err
	}
	switch readings := p.phraseReadings(said); {
	case len(readings) == 1:
		return readings[0], "", nil
	case len(readings) > 1:
		return NoMove, "", p.ambiguity(text, readings)
	case said.castles:
		return NoMove, "", p.refuse(text, p.explainCastling(p.likelierWing(said.wings)))
	}
	deed := "make a capture"
	switch {
	case said.victim != NoKind:
		deed = "take a " + said.victim.String()
	case said.targetFile != "":
		deed = "take on the " + said.targetFile + "-file"
	case said.promotes:
		deed = "be promoted like that"
	}
	mover, f := "piece", fault{}
	if said.mover != NoKind {
		mover, f.movers = said.mover.String(), p.Pieces(us, said.mover)
	}
	if said.origin != "" {
		mover += " there"
	}
	return NoMove, "", p.refuse(text, f.because(ReasonNoSuchMove, "you have no %s that can %s now.", mover, deed))
}

func (f *phrase) namesWaitingSide(mover Colour) bool {
	return f.side == whiteSide && mover == Black || f.side == blackSide && mover == White
}

// spelling returns the phrase as if it had named that target.
func (f *phrase) spelling(to Square) spelling {
	s := spelling{kind: f.mover, origins: allSquares, to: to, promotion: f.promotion, takes: f.takes}
	if from, ok := ParseSquare(f.origin); ok {
		s.origins = from.Bitboard()
	} else if f.origin != "" {
		s.origins = fileSquares(int(f.origin[0] - 'a'))
	}
	return s
}

// phraseReadings returns the legal moves that a phrase describes.
func (p *Position) phraseReadings(said *phrase) []Move {
	if said.namesWaitingSide(p.Turn()) {
		return nil
	}
	to, hasTarget := ParseSquare(said.target)
	s := said.spelling(to)
	if hasTarget {
		return p.readings(s)
	}
	var found []Move
	for _, m := range p.LegalMoves(make([]Move, 0, MaxMoves)) {
		if said.castles == m.IsCastle() && s.origins.Has(m.From()) && p.fitsPhrase(m, said) {
			found = append(found, m)
		}
	}
	return found
}

func (p *Position) fitsPhrase(m Move, said *phrase) bool {
	promotion := said.promotion
	if promotion == NoKind && (said.promotes || m.Promotion() != NoKind) {
		promotion = Queen
	}
	return m.Promotion() == promotion &&
		(said.wings == nil || said.wings[0] == wingOf(m.From(), m.To())) &&
		(said.targetFile == "" || said.targetFile == m.To().String()[:1]) &&
		(said.mover == NoKind || said.mover == p.At(m.From()).Kind()) &&
		(said.victim == NoKind || said.victim == p.Captured(m)) &&
		(!said.takes || p.Captured(m) != NoKind)
}

// likelierWing picks the castling to explain when none is possible.
func (p *Position) likelierWing(named []wing) wing {
	switch {
	case named != nil:
		return named[0]
	case p.castlingMove(kingside) == NoMove && p.castlingMove(queenside) != NoMove:
		return queenside
	}
	return kingside
}
