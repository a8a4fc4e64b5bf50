package render

import (
	"io"

	"github.com/dchess/dchess/engine/chess"
)

// Text draws a board in Unicode, without colour codes.
//
// A dark terminal shows Black's solid pieces in white, so the board says which
// side is which, and empty squares are dots, which have no shade to invert.
type Text struct{}

// maxTextBytes is room for the longest board.
const maxTextBytes = 384

// Render writes the board and a final newline.
func (t Text) Render(w io.Writer, pos *chess.Position, opts Options) error {
	_, err := w.Write(append(t.Append(make([]byte, 0, maxTextBytes), pos, opts), '\n'))
	return err
}

// Append appends the board, without a final newline, and allocates nothing if
// dst has room. Newlines are the only bytes in it that JSON must escape.
func (Text) Append(dst []byte, pos *chess.Position, opts Options) []byte {
	for row := range side {
		if row > 0 {
			dst = append(dst, '\n')
		}
		if opts.HideCoordinates {
			dst = appendRow(dst, pos, row, opts.Orientation)
			continue
		}
		rank := squareAt(0, row, opts.Orientation).Rank()
		dst = appendRow(append(dst, "12345678"[rank], ' '), pos, row, opts.Orientation)
		switch rank {
		case 0:
			dst = append(dst, "   White (hollow)"...)
		case side - 1:
			dst = append(dst, "   Black (solid)"...)
		}
	}
	switch {
	case opts.HideCoordinates:
		return dst
	case opts.Orientation == chess.Black:
		return append(dst, "\n  h g f e d c b a"...)
	default:
		return append(dst, "\n  a b c d e f g h"...)
	}
}

func appendRow(dst []byte, pos *chess.Position, row int, orientation chess.Colour) []byte {
	for column := range side {
		if piece := pos.At(squareAt(column, row, orientation)); piece == chess.NoPiece {
			dst = append(dst, "· "...)
		} else {
			dst = appendFigurine(dst, piece)
		}
	}
	return dst[:len(dst)-1]
}

// appendFigurine appends a piece and a space. Unicode lists White's pieces
// from king to pawn and then Black's, so they differ only in their last byte.
func appendFigurine(dst []byte, piece chess.Piece) []byte {
	const whiteKing, kinds = "♔", 6
	offset := byte(chess.King-piece.Kind()) + kinds*byte(piece.Colour())
	return append(dst, whiteKing[0], whiteKing[1], whiteKing[2]+offset, ' ')
}
