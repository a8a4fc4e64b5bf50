package chess

import (
	"cmp"

	"github.com/dchess/dchess/engine/internal/notation"
)

// explainNoSuchMove explains SAN that no piece has the shape to make.
func (p *Position) explainNoSuchMove(s *pattern) fault {
	us, kind := p.Turn(), max(s.kind, Pawn)
	candidates := p.candidates(s)
	f := fault{movers: p.Pieces(us, kind), target: s.to.Bitboard()}
	if kind == Pawn && candidates != 0 {
		f.movers = candidates
	}
	switch {
	case p.Pieces(us, kind) == 0:
		f = f.because(ReasonNoSuchMove, "you have no %s to move to %s.", kind, s.to)
	case candidates == 0:
		f = f.because(ReasonNoSuchMove, "you have no %s on %s to move to %s.", kind, namedLine(s), s.to)
	case candidates.Has(s.to):
		f = f.because(ReasonNoSuchMove, "%s is already there, and no other %s of yours can reach that square.", p.nameOf(s.to), kind)
	case kind == Pawn || !candidates.Several():
		from := p.likeliest(candidates, s.to)
		f = f.because(ReasonNoSuchMove, "%s: %s.", p.cannot(from, s.to), howItMoves(p.At(from), from, s.to))
	default:
		f = f.because(ReasonNoSuchMove, "your %ss are on %s, and %s can reach %s: %s.", kind, listSquares(candidates, Square.String, "and"),
			either(candidates.Count() == 2, "neither", "none"), s.to, howItMoves(NewPiece(us, kind), s.to, s.to))
	}
	f.explanation += p.slipOfNotation(s, &f)
	return f
}

// explainWithoutTarget explains the like of "bishop takes knight".
func (p *Position) explainWithoutTarget(s *pattern) fault {
	deed := "make a capture"
	switch {
	case s.Victim != 0:
		deed = "take a " + Kind(s.Victim).String()
	case Bitboard(s.To) != allSquares:
		deed = "take on the " + string(fileLetter(s.to)) + "-file"
	case s.Promotes:
		deed = "be promoted like that"
	}
	mover := cmp.Or(s.kind.String(), "piece")
	if s.origins != allSquares {
		mover += " there"
	}
	return fault{movers: p.Pieces(p.Turn(), s.kind)}.because(ReasonNoSuchMove, "you have no %s that can %s now.", mover, deed)
}

// namedLine returns the file or rank that s limits its piece to.
func namedLine(s *pattern) string {
	first := s.origins.First()
	if s.origins == RankSquares(first.Rank()) {
		return "rank " + string(rankDigit(first))
	}
	if s.origins == allSquares {
		first = s.to // a pawn's advance keeps to its file
	}
	return "the " + string(fileLetter(first)) + "-file"
}

// slipOfNotation returns a further sentence if the player seems to know what
// they want but not how to write it, or whose turn it is.
func (p *Position) slipOfNotation(s *pattern, f *fault) string {
	us := p.Turn()
	if s.kind == King {
		if w, ok := p.castlingByCoordinates(&pattern{origins: p.Pieces(us, King), to: s.to, Move: s.Move}); ok && p.castlingMove(w) != NoMove {
			f.lookalike = p.castlingMove(w)
			return " To castle, write " + string(p.appendUnmarkedSAN(nil, f.lookalike)) + "."
		}
	}
	if s.kind <= Pawn {
		capture := pattern{origins: allSquares, to: s.to, Move: notation.Move{Takes: true}}
		if origins := p.legalOrigins(&capture); origins != 0 && origins.First().File() != s.to.File() {
			f.lookalike = p.moveFrom(origins.First(), &capture)
			return " To capture with " + p.nameOf(origins.First()) + ", name its file: " + p.SAN(f.lookalike) + "."
		}
	}
	if s.kind == King || s.kind == NoKind {
		if hint := p.forgottenLetter(s, f); hint != "" {
			return hint
		}
	}
	if !p.InCheck() {
		theirs := *p
		if theirs.Play(NullMove); theirs.legalOrigins(s) != 0 {
			return " " + us.Other().Title() + " could play that, but it is " + us.Title() + "'s turn."
		}
	}
	return ""
}

// forgottenLetter spots K written for a knight, and a piece's capture written
// without its letter.
func (p *Position) forgottenLetter(s *pattern, f *fault) string {
	if s.kind == NoKind && (s.origins != allSquares || p.At(s.to) == NoPiece) {
		return ""
	}
	for _, m := range p.LegalMoves(nil) {
		switch kind := p.At(m.From()).Kind(); {
		case m.To() != s.to || m.IsCastle():
		case s.kind == King && kind == Knight:
			f.lookalike = m
			return " K is the king; a knight is N, as in " + p.SAN(m) + "."
		case s.kind == NoKind:
			f.lookalike = m
			return " A square alone is a pawn's move; for " + p.nameOf(m.From()) + ", write " + p.SAN(m) + "."
		}
	}
	return ""
}
