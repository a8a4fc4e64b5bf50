package chess

import "github.com/dchess/dchess/engine/plaintext"

// explainDanger explains a move that would be legal if the king did not matter.
func (p *Position) explainDanger(f fault, from, to Square) fault {
	king, attackers := p.King(p.Turn()), p.exposers(from, to)
	f.obstacles = attackers
	switch unanswered := attackers & p.checkers; {
	case attackers == 0:
		winner, _ := p.GoalReached()
		return f.because(ReasonNoSuchMove, "no move can be made: %s has won by the rules of %s, and the game is over.", winner.Title(), p.variant.Title())
	case from == king:
		return f.because(ReasonLeavesKingInCheck, "%s: %s.", p.cannot(from, to), p.whyUnsafe(to, attackers))
	case p.checkers.Several():
		return f.because(ReasonLeavesKingInCheck, "%s: %s. In a double check only the king can move.", p.cannot(from, to), p.describeCheck())
	case unanswered != 0:
		return f.because(ReasonLeavesKingInCheck, "%s: %s, and that would not stop it. %s", p.cannot(from, to), p.describeCheck(), p.waysOutOfCheck())
	}
	f.shields = Between(king, attackers.First())
	return f.because(ReasonLeavesKingInCheck, "%s: it is pinned. Moving it there would expose %s to %s.",
		p.cannot(from, to), p.ownedNameOf(king), p.ownedNameOf(attackers.First()))
}

// whyUnsafe says why the king may not step to an attacked square.
func (p *Position) whyUnsafe(to Square, attackers Bitboard) string {
	names := listSquares(attackers, p.ownedNameOf, "and")
	switch enemyKing := p.Pieces(p.Turn().Other(), King); {
	case p.At(to) != NoPiece:
		return "it is protected by " + names + ", and a king may never move into check"
	case attackers == enemyKing:
		return "that is next to " + names + ", and the kings may never stand side by side"
	case attackers&^p.checkers == 0:
		return "it would still be in check there from " + names
	}
	return names + either(attackers.Several(), " attack", " attacks") + " that square, and a king may never move into check"
}

func (p *Position) describeCheck() string {
	return p.ownedNameOf(p.King(p.Turn())) + " is in check from " + listSquares(p.checkers, p.nameOf, "and")
}

// waysOutOfCheck names only those of the three answers that this check has.
func (p *Position) waysOutOfCheck() string {
	var captures, blocks, flees bool
	for _, m := range p.LegalMoves(nil) {
		switch {
		case p.checkers.Has(m.To()) || m.IsEnPassant():
			captures = true
		case p.At(m.From()).Kind() == King:
			flees = true
		default:
			blocks = true
		}
	}
	var ways []string
	if captures {
		ways = append(ways, "capture "+listSquares(p.checkers, p.nameOf, "or"))
	}
	if blocks {
		ways = append(ways, "put a piece in between")
	}
	if flees {
		ways = append(ways, "move the king")
	}
	if ways == nil {
		return "Nothing would: the game is over."
	}
	return "You must " + plaintext.List(ways, "or") + "."
}

func (p *Position) explainPassInCheck() fault {
	return fault{obstacles: p.checkers}.because(ReasonLeavesKingInCheck, "a null move cannot pass the turn while %s.", p.describeCheck())
}

// explainCastling explains why the side to move cannot castle on a wing.
func (p *Position) explainCastling(w wing) fault {
	king, m := p.King(p.Turn()), p.castlingMove(w)
	f := fault{lookalike: p.castlingMove(kingside + queenside - w)}
	cannot := "you cannot castle " + w.String()
	if m == NoMove {
		f.movers, f.target = king.Bitboard(), w.corner(p.Turn()).Bitboard()
		return f.because(ReasonCastlingNoRights, "%s: %s.", cannot, p.whyNoRight(w))
	}
	rook := m.To()
	kingTo, rookTo := castlingTargets(king, rook)
	f.path = Between(king, kingTo) | kingTo.Bitboard() | Between(rook, rookTo) | rookTo.Bitboard()
	switch blockers, dangers := p.castlingBlockers(king, rook), p.castlingDangers(king, rook); {
	case blockers != 0:
		f.obstacles = blockers
		return f.because(ReasonCastlingBlocked, "%s yet: %s %s in the way.",
			cannot, listSquares(blockers, p.ownedNameOf, "and"), either(blockers.Several(), "are", "is"))
	case p.InCheck():
		f.obstacles = p.checkers
		return f.because(ReasonCastlingInCheck, "%s: %s, and castling is not allowed as a way out. %s", cannot, p.describeCheck(), p.waysOutOfCheck())
	case dangers != 0:
		square, verb := p.likeliest(dangers, king), "pass through"
		if square == kingTo {
			verb = "land on"
		}
		f.obstacles = p.enemyAttackers(square, p.Occupied()&^rook.Bitboard())
		f.shields = Between(square, f.obstacles.First()) | square.Bitboard()
		return f.because(ReasonCastlingThroughCheck, "%s: your king would %s %s, which is attacked by %s.",
			cannot, verb, square, listSquares(f.obstacles, p.ownedNameOf, "and"))
	}
	return p.explainDanger(f, king, king)
}

// whyNoRight says what the board shows of how the right to castle was lost.
func (p *Position) whyNoRight(w wing) string {
	us := p.Turn()
	switch king := p.King(us); {
	case king.Rank() != homeRank(us), !p.variant.Shuffled() && king.File() != fileE:
		return "your king has moved, and only a king that has never moved may castle"
	case p.homeRooks(us, w) == 0:
		return "the rook on that side has moved or been captured"
	case p.castling&p.ByColour(us) != 0:
		return p.nameOf(w.outermost(p.homeRooks(us, w)).First()) + " has moved before, and coming back does not restore the right"
	}
	return "that right has been lost, as it is for good once the king or that rook has moved"
}
