package render

import (
	"io"

	"github.com/dchess/dchess/engine/chess"
)

// Text draws a board in characters.
type Text struct{ Style Style }

// Style is a way to draw a board in characters.
type Style uint8

// The styles.
const (
	// Unicode uses figurines and no colour codes. A dark terminal shows Black's
	// solid pieces in white, so the board says which side is which, and empty
	// squares are dots, which have no shade to invert.
	Unicode Style = iota
	// ASCII uses the letters of FEN.
	ASCII
	// ANSI colours the squares for a terminal, and marks the last move and a check.
	ANSI
)

// usualTextBytes is room for the longest board without colour codes.
const usualTextBytes = 384

// Render writes the board and a final newline.
func (t Text) Render(w io.Writer, pos *chess.Position, opts Options) error {
	_, err := w.Write(append(t.Append(make([]byte, 0, usualTextBytes), pos, opts), '\n'))
	return err
}

// Append appends the board, without a final newline, and allocates nothing if
// dst has room. The only bytes in it that JSON must escape are newlines, and
// the escape character of the ANSI style.
func (t Text) Append(dst []byte, pos *chess.Position, opts Options) []byte {
	for row := range side {
		if row > 0 {
			dst = append(dst, '\n')
		}
		if opts.HideCoordinates {
			dst = t.appendRow(dst, pos, row, &opts)
			continue
		}
		rank := squareAt(0, row, opts.Orientation).Rank()
		dst = t.appendRow(append(dst, "12345678"[rank], ' '), pos, row, &opts)
		dst = append(dst, t.legend(rank)...)
	}
	if opts.HideCoordinates {
		return dst
	}
	dst = append(dst, '\n', ' ')
	for column := range side {
		if t.Style == ANSI {
			dst = append(dst, ' ')
		}
		dst = append(dst, ' ', "abcdefgh"[squareAt(column, 0, opts.Orientation).File()])
	}
	return dst
}

// legend names a side beside its first rank.
func (t Text) legend(rank int) string {
	white, black := "   White (hollow)", "   Black (solid)"
	if t.Style == ASCII {
		white, black = "   White (upper case)", "   Black (lower case)"
	}
	switch rank {
	case 0:
		return white
	case side - 1:
		return black
	default:
		return ""
	}
}

func (t Text) appendRow(dst []byte, pos *chess.Position, row int, opts *Options) []byte {
	if t.Style == ANSI {
		return appendColouredRow(dst, pos, row, opts)
	}
	for column := range side {
		switch piece := pos.At(squareAt(column, row, opts.Orientation)); {
		case t.Style == ASCII:
			dst = append(dst, piece.Letter(), ' ')
		case piece == chess.NoPiece:
			dst = append(dst, "· "...)
		default:
			dst = appendFigurine(dst, piece)
		}
	}
	return dst[:len(dst)-1]
}

// appendColouredRow prints black on pale squares, as a book does. Its colours
// come from the fixed part of the 256, which a terminal's theme leaves alone.
func appendColouredRow(dst []byte, pos *chess.Position, row int, opts *Options) []byte {
	const blackInk, ground, reset = "\x1b[38;5;16m", "\x1b[48;5;", "\x1b[0m"
	moved, checked := movedSquares(opts.LastMove), checkedKing(pos)
	dst = append(dst, blackInk...)
	for column := range side {
		sq, shades := squareAt(column, row, opts.Orientation), [2]string{"230", "180"}
		if checked.Has(sq) {
			shades = [2]string{"203", "203"}
		} else if moved.Has(sq) {
			shades = [2]string{"191", "148"}
		}
		dst = append(append(append(dst, ground...), shades[(row+column)%2]...), "m "...)
		if piece := pos.At(sq); piece == chess.NoPiece {
			dst = append(dst, "  "...)
		} else {
			dst = appendFigurine(dst, piece)
		}
	}
	return append(dst, reset...)
}

// appendFigurine appends a piece and a space. Unicode lists White's pieces
// from king to pawn and then Black's, so they differ only in their last byte.
func appendFigurine(dst []byte, piece chess.Piece) []byte {
	const whiteKing, kinds = "♔", 6
	offset := byte(chess.King-piece.Kind()) + kinds*byte(piece.Colour())
	return append(dst, whiteKing[0], whiteKing[1], whiteKing[2]+offset, ' ')
}
