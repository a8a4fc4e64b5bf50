package chess

import (
	"cmp"
	"slices"
)

const maxSuggestions = 5

// How well a legal move serves a player whose own move was refused.
const (
	unrelated    = iota
	samePiece    // moves a piece that they wanted to move
	sameTarget   // goes where they wanted to go
	clearsTheWay // removes or shuts out what stopped them
	sameIdea     // takes the same kind of piece to the same square
	lookalike    // is what they probably meant
)

type suggestion struct {
	move      Move
	relevance int
	loses     bool // the piece could be taken at a profit
	remote    int  // how far from where the player was looking, and from the centre
}

// suggest returns the few legal moves that come nearest to what the player was
// after, or any sensible ones if none does.
func (p *Position) suggest(f *fault) []string {
	var ranked []suggestion
	for _, m := range p.LegalMoves(make([]Move, 0, MaxMoves)) {
		if promotion := m.Promotion(); promotion == NoKind || promotion == Queen || f.reason == ReasonBadPromotion {
			ranked = append(ranked, suggestion{m, p.relevance(m, f), p.losesMaterial(m), p.remoteness(m, f)})
		}
	}
	slices.SortStableFunc(ranked, func(a, b suggestion) int {
		return cmp.Or(b.standing()-a.standing(), a.remote-b.remote)
	})
	var moves []string
	for _, s := range ranked[:min(len(ranked), maxSuggestions)] {
		// Out of check any move is an answer. Otherwise fillers would only distract.
		if s.standing() <= unrelated && ranked[0].standing() > unrelated && !p.InCheck() {
			break
		}
		moves = append(moves, p.SAN(s.move))
	}
	return moves
}

// standing keeps a move that gives a piece away from being recommended, unless
// it is all but the move that the player asked for.
func (s suggestion) standing() int {
	if s.loses && s.relevance < sameIdea {
		return unrelated - 1
	}
	return s.relevance
}

func (p *Position) relevance(m Move, f *fault) int {
	from, to := m.From(), p.Destination(m)
	sameKind := f.movers&p.kinds[p.At(from).Kind()] != 0
	switch {
	case m == f.lookalike:
		return lookalike
	case f.target.Has(to) && sameKind:
		return sameIdea
	case f.obstacles.Has(to) && !m.IsCastle(), f.obstacles.Has(from) && !f.path.Has(to) && !f.target.Has(to):
		return clearsTheWay
	case f.shields.Has(to) && p.At(from).Kind() != King:
		return clearsTheWay
	case f.reason == ReasonCastlingInCheck && p.At(from).Kind() != King: // the right survives
		return clearsTheWay
	case f.target.Has(to) && (p.At(to) != NoPiece || f.reason == ReasonNoPiece):
		return sameTarget
	case f.movers.Has(from), f.target.Has(to) && f.reason == ReasonNoSuchMove:
		return samePiece
	}
	return unrelated
}

// losesMaterial looks no further than the square that the piece lands on. An
// exchange overlooks pins, so the first capture must also be legal.
func (p *Position) losesMaterial(m Move) bool {
	const evenTrade = -50 // a bishop for a knight is no loss
	if p.ExchangeWins(m, evenTrade) {
		return false
	}
	after := p.After(m)
	to := p.Destination(m)
	for enemy := range (after.Attackers(to, after.Occupied()) & after.ByColour(after.Turn())).Squares() {
		if after.exposers(enemy, to) == 0 {
			return true
		}
	}
	return false
}

func (p *Position) remoteness(m Move, f *fault) int {
	const doubledCentre = fileH // the centre lies between squares, so all is doubled
	to := p.Destination(m)
	remote := abs(2*to.File()-doubledCentre) + abs(2*to.Rank()-doubledCentre)
	const (
		weight     = 4 // a step from the target counts for twice one from the centre
		otherPiece = 4 // steps that it counts for to move a piece that was not meant
	)
	if f.target != 0 && f.movers.Has(m.From()) {
		return remote + weight*Distance(to, f.target.First())
	}
	return remote + weight*otherPiece
}
