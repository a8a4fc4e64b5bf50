package chess

import (
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
)

// sentence is an error whose text is written for the player.
type sentence string

func (s sentence) Error() string { return string(s) }

func capitalise(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// title returns "White" or "Black".
func (c Colour) title() string { return capitalise(c.String()) }

// nameOf returns "the knight on g1".
func (p *Position) nameOf(s Square) string { return "the " + p.kindOn(s) }

// ownedNameOf returns "your knight on g1" or "Black's knight on g8".
func (p *Position) ownedNameOf(s Square) string {
	if colour := p.At(s).Colour(); colour != p.Turn() {
		return colour.title() + "'s " + p.kindOn(s)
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

// agree picks the words that go with one square or with several.
func agree(squares Bitboard, one, several string) string {
	if squares.Several() {
		return several
	}
	return one
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// lower returns an ASCII letter in lower case, and anything else as it is.
func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}
