package chess

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dchess/dchess/engine/internal/notation"
)

// A fault is what is wrong with a move, and what the player seems to be after,
// which is where suggestions come from.
type fault struct {
	reason      Reason
	explanation string

	movers    Bitboard // the pieces that the player wanted to move
	target    Bitboard // where to, if anywhere
	obstacles Bitboard // pieces to move away or capture, and then it may work
	path      Bitboard // the squares that must be clear for it to work
	shields   Bitboard // the squares on which a piece would shut out an attacker
	lookalike Move     // what was meant, if it was a slip
}

// because returns f with its reason and explanation.
func (f fault) because(reason Reason, format string, args ...any) fault {
	f.reason, f.explanation = reason, capitalise(fmt.Sprintf(format, args...))
	return f
}

// explain finds the fault of a description that fits no legal move.
func (p *Position) explain(said notation.Move) fault {
	us, s := p.Turn(), new(newPattern(said))
	p.settleInitialB(s)
	w, castles := p.castlingByCoordinates(s)
	switch shaped := p.shapedFor(s); {
	case s.namesWaitingSide(us):
		return fault{}.because(ReasonWrongTurn, "it is %s's turn to move, not %s's.", us.Title(), us.Other().Title())
	case castles:
		return p.explainCastling(w)
	case !s.Kingside && s.Queenside, s.Queenside && p.castlingMove(kingside) == NoMove && p.castlingMove(queenside) != NoMove:
		return p.explainCastling(queenside)
	case s.Kingside:
		return p.explainCastling(kingside)
	case !s.hasTarget():
		return p.explainWithoutTarget(s)
	case s.hasOrigin():
		return p.explainFromSquare(s.origins.First(), s)
	case shaped == 0:
		return p.explainNoSuchMove(s)
	default:
		return p.explainMove(p.likeliest(shaped, s.to), s)
	}
}

// shapedFor returns the candidates that could make the move on an empty board.
func (p *Position) shapedFor(s *pattern) Bitboard {
	var shaped Bitboard
	for from := range p.candidates(s).Squares() {
		if shapes(p.At(from), from).Has(s.to) {
			shaped |= from.Bitboard()
		}
	}
	return shaped
}

// likeliest picks the piece with the least in its way, and then the nearest.
func (p *Position) likeliest(pieces Bitboard, to Square) Square {
	return slices.MinFunc(slices.Collect(pieces.Squares()), func(a, b Square) int {
		return cmp.Or((Between(a, to)&p.Occupied()).Count()-(Between(b, to)&p.Occupied()).Count(), Distance(a, to)-Distance(b, to))
	})
}

// shapes returns where a piece could go if the other pieces stood just right.
func shapes(piece Piece, from Square) Bitboard {
	squares := Attacks(piece, from, 0)
	if piece.Kind() == Pawn {
		ahead := from.Bitboard().pushed(piece.Colour())
		squares |= ahead
		if RelativeRank(piece.Colour(), from) == 1 {
			squares |= ahead.pushed(piece.Colour())
		}
	}
	return squares
}

// explainFromSquare explains a move whose origin is named in full.
func (p *Position) explainFromSquare(from Square, s *pattern) fault {
	us, piece := p.Turn(), p.At(from)
	f := fault{target: s.to.Bitboard()}
	switch {
	case piece == NoPiece && p.IsLegal(newMove(s.to, from)):
		f.movers, f.lookalike = s.to.Bitboard(), newMove(s.to, from)
		return f.because(ReasonNoPiece, "there is no piece on %s to move. %s could go there, though: name the square that it leaves first.",
			from, capitalise(p.ownedNameOf(s.to)))
	case piece == NoPiece:
		f.movers = p.Pieces(us, s.kind)
		return f.because(ReasonNoPiece, "there is no piece on %s to move.", from)
	case piece.Colour() != us:
		const flip = 56 // to the same square as the other side sees it
		f.lookalike = newMove(from^flip, s.to^flip)
		f.movers = p.Pieces(us, piece.Kind()) & (from ^ flip).Bitboard()
		return f.because(ReasonWrongTurn, "%s is %s's, and it is %s's turn to move.", p.nameOf(from), us.Other().Title(), us.Title())
	case s.kind != NoKind && s.kind != piece.Kind():
		f.movers, f.lookalike = p.Pieces(us, s.kind), newMove(from, s.to)
		return f.because(ReasonNoPiece, "there is no %s on %s: that is your %s.", s.kind, from, piece.Kind())
	}
	return p.explainMove(from, s)
}

// explainMove explains why a piece of the side to move cannot go to s.to.
func (p *Position) explainMove(from Square, s *pattern) fault {
	piece, to := p.At(from), s.to
	f := fault{movers: from.Bitboard(), target: to.Bitboard()}
	cannot := p.cannot(from, to)
	switch blockers := Between(from, to) & p.Occupied(); {
	case from == to:
		return f.because(ReasonBadGeometry, "%s is already there. A move must go to another square.", p.nameOf(from))
	case p.ByColour(p.Turn()).Has(to):
		if shapes(piece, from).Has(to) {
			f.obstacles, f.path = blockers|f.target, Between(from, to)
		}
		return f.because(ReasonOwnPiece, "%s: your own %s is standing there.", cannot, p.At(to).Kind())
	case !shapes(piece, from).Has(to):
		return f.because(ReasonBadGeometry, "%s: %s.", cannot, howItMoves(piece, from, to))
	case blockers != 0:
		f.obstacles, f.path = blockers, Between(from, to)
		return f.because(ReasonPathBlocked, "%s: %s %s in the way, and only a knight can jump.",
			cannot, listSquares(blockers, p.ownedNameOf, "and"), either(blockers.Several(), "are", "is"))
	case piece.Kind() == Pawn:
		return p.explainPawnMove(f, from, s)
	}
	return p.explainDanger(f, from, to)
}

// cannot opens most explanations: "the rook on a1 cannot move to a4".
func (p *Position) cannot(from, to Square) string {
	if advance := p.At(from).Kind() == Pawn && from.File() == to.File(); !advance && p.ByColour(p.Turn().Other()).Has(to) {
		return p.nameOf(from) + " cannot take " + p.nameOf(to)
	}
	return p.nameOf(from) + " cannot move to " + to.String()
}

// explainPawnMove explains a pawn move of the right shape and with a clear path.
func (p *Position) explainPawnMove(f fault, from Square, s *pattern) fault {
	to := s.to
	straight, empty := from.File() == to.File(), p.At(to) == NoPiece
	switch {
	case straight && !empty:
		f.obstacles = f.target
		return f.because(ReasonPathBlocked, "%s: %s is in the way, and a pawn captures only diagonally.", p.cannot(from, to), p.ownedNameOf(to))
	case !straight && empty:
		return p.explainEmptyDiagonal(f, from, to)
	case endRanks.Has(to) && (s.promotion == King || s.promotion == Pawn):
		return f.because(ReasonBadPromotion, "a pawn that reaches %s must become a queen, rook, bishop or knight, not a %s.", to, s.promotion)
	}
	return p.explainDanger(f, from, to)
}

// explainEmptyDiagonal explains a pawn's capture of nothing, or en passant.
func (p *Position) explainEmptyDiagonal(f fault, from, to Square) fault {
	us := p.Turn()
	victim := to - pawnStep(us)
	if attackers := p.enPassantExposers(from, to); p.couldHaveSkipped(to) && (p.clock == 0 || p.enPassant == to) && attackers != 0 {
		f.obstacles = attackers
		return f.because(ReasonLeavesKingInCheck, "%s cannot take en passant on %s: that would leave %s in check from %s.",
			p.nameOf(from), to, p.ownedNameOf(p.King(us)), listSquares(attackers, p.nameOf, "and"))
	}
	f = f.because(ReasonPawnNoCapture, "%s: a pawn goes diagonally only to capture, and there is nothing on %s to take.", p.cannot(from, to), to)
	if RelativeRank(us.Other(), to) == 2 && p.At(victim) == NewPiece(us.Other(), Pawn) {
		f.explanation += " It could take " + p.nameOf(victim) + " en passant only straight after that pawn had moved two squares."
	}
	return f
}

// howItMoves states the rule of movement that a move from one square to the
// other breaks.
func howItMoves(piece Piece, from, to Square) string {
	switch piece.Kind() {
	case Pawn:
		return howAPawnMoves(piece.Colour(), from, to)
	case Knight:
		return "a knight jumps in an L, two squares one way and then one to the side"
	case Bishop:
		if light := LightSquares.Has(from); light != LightSquares.Has(to) {
			return "a bishop moves only diagonally, so this one never leaves the " + either(light, "light", "dark") + " squares"
		}
		return "a bishop moves only along one diagonal at a time"
	case Rook:
		return "a rook moves only in a straight line, along a rank or a file"
	case Queen:
		return "a queen moves only in a straight line, along a rank, a file or a diagonal"
	default:
		return "a king moves only one square at a time"
	}
}

func howAPawnMoves(c Colour, from, to Square) string {
	switch ahead := RelativeRank(c, to) - RelativeRank(c, from); {
	case ahead < 0:
		return "a pawn never moves backwards"
	case ahead == 0:
		return "a pawn never moves sideways"
	case from.File() != to.File():
		return "a pawn moves straight ahead, and captures just one square diagonally ahead"
	case RelativeRank(c, from) == 1:
		return "a pawn's first move is one or two squares, no more"
	case ahead == 2:
		return "a pawn may go two squares only on its first move, and after that one at a time"
	}
	return "after its first move a pawn goes just one square at a time"
}
