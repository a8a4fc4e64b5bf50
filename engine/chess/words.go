package chess

import (
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
)

func capitalise(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// nameOf returns "the knight on g1".
func (p *Position) nameOf(s Square) string { return "the " + p.kindOn(s) }

// ownedNameOf returns "your knight on g1" or "Black's knight on g8".
func (p *Position) ownedNameOf(s Square) string {
	if colour := p.At(s).Colour(); colour != p.Turn() {
		return colour.Title() + "'s " + p.kindOn(s)
	}
	return "your " + p.kindOn(s)
}

func (p *Position) kindOn(s Square) string { return p.At(s).Kind().String() + " on " + s.String() }

// listSquares names each of the squares, and joins the names.
func listSquares(squares Bitboard, name func(Square) string, conjunction string) string {
	var names []string
	for s := range squares.Squares() {
		names = append(names, name(s))
	}
	return plaintext.List(names, conjunction)
}

// either picks the words that fit.
func either(holds bool, ifSo, ifNot string) string {
	if holds {
		return ifSo
	}
	return ifNot
}
