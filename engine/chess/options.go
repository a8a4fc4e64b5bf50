package chess

// maxPieces is the most that a side may have.
const maxPieces = 16

// options are the legal moves of a position as sets of target squares. The
// rules of movement are applied once, here; the sets can then be counted
// without listing a move, or listed.
type options struct {
	// Pawns move in bulk, as a target tells which pawn reaches it.
	pushes, jumps, westCaptures, eastCaptures Bitboard

	enPassant Bitboard // the pawns that capture en passant
	castles   Bitboard // the rooks to castle with

	pieces  int
	origins [maxPieces]Square
	targets [maxPieces]Bitboard
}

func (o *options) add(from Square, targets Bitboard) {
	i := o.pieces & (maxPieces - 1)
	o.origins[i], o.targets[i] = from, targets
	o.pieces++
}

// selection says which moves to find.
type selection uint8

const (
	noisyMoves selection = 1 << iota // captures and promotions
	quietMoves
	allMoves = noisyMoves | quietMoves
)

// findOptions fills an empty o.
func (p *Position) findOptions(o *options, wanted selection) {
	us := p.Turn()
	if p.won {
		return
	}
	king, occupied := p.King(us), p.Occupied()

	var landings, pushLandings Bitboard
	if wanted&noisyMoves != 0 {
		landings, pushLandings = p.ByColour(us.Other()), endRanks
		if p.enPassant != 0 {
			o.enPassant = p.enPassantCapturers(p.enPassant)
		}
	}
	if wanted&quietMoves != 0 {
		landings |= ^occupied
		pushLandings |= ^endRanks
		if p.castling != 0 {
			o.castles = p.castlingRooks()
		}
	}
	if steps := KingAttacks(king) & landings; steps != 0 {
		o.add(king, p.safeKingSteps(king, steps))
	}

	if p.checkers != 0 {
		if p.checkers.Several() {
			return
		}
		remedies := p.checkers | Between(king, p.checkers.First())
		landings &= remedies
		pushLandings &= remedies
	}
	pinned := p.shields(king, us.Other()) & p.ByColour(us)
	p.findPawnOptions(o, king, pinned, landings, pushLandings)
	p.findPieceOptions(o, king, pinned, landings)
}

func (p *Position) findPieceOptions(o *options, king Square, pinned, landings Bitboard) {
	own, occupied := p.ByColour(p.turn), p.Occupied()
	free := own &^ pinned
	for rest := free & p.kinds[Knight]; rest != 0; rest &= rest - 1 {
		o.add(rest.First(), KnightAttacks(rest.First())&landings)
	}
	for rest := free & p.kinds[Bishop]; rest != 0; rest &= rest - 1 {
		o.add(rest.First(), BishopAttacks(rest.First(), occupied)&landings)
	}
	for rest := free & p.kinds[Rook]; rest != 0; rest &= rest - 1 {
		o.add(rest.First(), RookAttacks(rest.First(), occupied)&landings)
	}
	for rest := free & p.kinds[Queen]; rest != 0; rest &= rest - 1 {
		from := rest.First()
		o.add(from, (BishopAttacks(from, occupied)|RookAttacks(from, occupied))&landings)
	}
	for rest := pinned &^ p.kinds[Pawn]; rest != 0; rest &= rest - 1 {
		from := rest.First()
		o.add(from, Attacks(p.At(from), from, occupied)&line(king, from)&landings)
	}
}

func (p *Position) findPawnOptions(o *options, king Square, pinned, landings, pushLandings Bitboard) {
	us := p.Turn()
	pawns, empty := p.Pieces(us, Pawn), ^p.Occupied()
	ahead := (pawns &^ pinned).pushed(us)
	pushes, west, east := ahead, ahead.west(), ahead.east()
	for rest := pawns & pinned; rest != 0; rest &= rest - 1 {
		pin, next := line(king, rest.First()), rest.First().Bitboard().pushed(us)
		pushes |= next & pin
		west |= next.west() & pin
		east |= next.east() & pin
	}
	pushes &= empty
	thirdRank := RankSquares(2 + 3*int(us))
	o.pushes = pushes & pushLandings
	o.jumps = (pushes & thirdRank).pushed(us) & empty & pushLandings
	o.westCaptures = west & landings &^ empty
	o.eastCaptures = east & landings &^ empty
}

// shields returns the pieces, of either side, that alone keep one of the
// attacker's sliders from checking a king.
func (p *Position) shields(king Square, attacker Colour) (shields Bitboard) {
	aiming := p.ByColour(attacker) & (diagonals[king&63]&p.diagonalSliders() | straights[king&63]&p.straightSliders())
	for ; aiming != 0; aiming &= aiming - 1 {
		if between := Between(king, aiming.First()) & p.Occupied(); !between.Several() {
			shields |= between
		}
	}
	return shields
}

// safeKingSteps keeps the steps that no enemy piece attacks.
func (p *Position) safeKingSteps(king Square, steps Bitboard) Bitboard {
	them := p.turn.Other()
	enemy := p.ByColour(them)
	ahead := (enemy & p.kinds[Pawn]).pushed(them)
	steps &^= ahead.west() | ahead.east() | KingAttacks(p.King(them))
	// The king is lifted, or it would hide the squares behind it from a checker.
	occupied := p.Occupied() &^ king.Bitboard()
	knights, diagonal, straight := enemy&p.kinds[Knight], enemy&p.diagonalSliders(), enemy&p.straightSliders()
	for rest := steps; rest != 0; rest &= rest - 1 {
		to := rest.First()
		if KnightAttacks(to)&knights|BishopAttacks(to, occupied)&diagonal|RookAttacks(to, occupied)&straight != 0 {
			steps &^= to.Bitboard()
		}
	}
	return steps
}

// enPassantCapturers returns the pawns of the side to move that can legally
// capture on target. Two pawns leave one rank, which no pin foresees, so each
// capture is tried out.
func (p *Position) enPassantCapturers(target Square) Bitboard {
	pawns := pawnTable[p.Turn().Other()&1][target&63] & p.Pieces(p.turn, Pawn)
	for from := range pawns.Squares() {
		if p.enPassantExposers(from, target) != 0 {
			pawns &^= from.Bitboard()
		}
	}
	return pawns
}

// enPassantExposers returns the pieces that would check the mover's king after the capture.
func (p *Position) enPassantExposers(from, target Square) Bitboard {
	victim := (target - pawnStep(p.Turn())).Bitboard()
	return p.enemyAttackers(p.King(p.turn), p.Occupied()&^(from.Bitboard()|victim)|target.Bitboard()) &^ victim
}

func (o *options) count() int {
	n := (o.pushes | o.jumps).Count() + o.westCaptures.Count() + o.eastCaptures.Count()
	if (o.pushes|o.westCaptures|o.eastCaptures)&endRanks != 0 {
		const underpromotions = 3
		n += underpromotions * ((o.pushes & endRanks).Count() +
			(o.westCaptures & endRanks).Count() + (o.eastCaptures & endRanks).Count())
	}
	for _, targets := range o.targets[:o.pieces] {
		n += targets.Count()
	}
	return n + (o.enPassant | o.castles).Count()
}
