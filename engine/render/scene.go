package render

import (
	"image/color"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/artwork"
)

// board is what stands on the board, whether or not a game could reach it.
type board struct {
	pieces  chess.Diagram
	checked chess.Bitboard
}

func boardOf(pos *chess.Position) *board {
	return &board{pos.Diagram(), checkedKing(pos)}
}

func checkedKing(pos *chess.Position) chess.Bitboard {
	if !pos.InCheck() {
		return 0
	}
	return pos.Pieces(pos.Turn(), chess.King)
}

// scene is everything that a picture shows, decided once so that the formats
// cannot disagree. Lengths are in units of artwork.Box to a square.
type scene struct {
	cells  [side][side]cell  // by row and column, from the top left
	arrows [][]artwork.Point // polygons, filled together by the non-zero rule
}

// cell is one square, listed from back to front.
type cell struct {
	colour  color.RGBA
	inCheck bool
	labels  []label
	piece   chess.Piece
}

// equal compares a square with itself in another scene of the same
// options, which has the same labels.
func (c *cell) equal(other *cell) bool {
	return c.colour == other.colour && c.inCheck == other.inCheck && c.piece == other.piece
}

// label is a coordinate, with its corner at a place in its square.
type label struct {
	letter artwork.Path
	at     artwork.Point
	scale  float32
	ink    color.RGBA
}

// labelScale returns how much of a square's height a coordinate takes: more on
// a small picture, to stay readable.
func labelScale(size int) float32 {
	const usual, largest, readablePixels = 0.21, 0.3, 9
	return min(max(usual, readablePixels*side/float32(size)), largest)
}

func newScene(b *board, opts *Options) *scene {
	s := &scene{}
	shades := opts.shades()
	moved := movedSquares(opts.LastMove)
	for row := range side {
		for column := range side {
			sq, shade := squareAt(column, row, opts.Orientation), (row+column)%2
			c := cell{colour: shades[shade], piece: b.pieces[sq], inCheck: b.checked.Has(sq)}
			if !opts.HideCoordinates {
				c.labels = labelsOf(sq, column, row, labelScale(opts.size()), inkOn(shades[shade], shades[1-shade]))
			}
			if opts.Highlights.Has(sq) {
				c.colour = mix(c.colour, rgb(highlightColour), highlightAlpha)
			} else if moved.Has(sq) {
				c.colour = tintMoved(c.colour)
			}
			s.cells[row][column] = c
		}
	}
	for _, arrow := range opts.Arrows {
		s.arrows = append(s.arrows, arrow.polygons(opts.Orientation)...)
	}
	return s
}

// movedSquares returns where a move began and ended. Castling is held as the
// king taking its rook, but is shown by where the king went.
func movedSquares(move chess.Move) chess.Bitboard {
	const queensideFile, kingsideFile = 2, 6
	if move == chess.NoMove || move == chess.NullMove {
		return 0
	}
	from, to := move.From(), move.To()
	if move.IsCastle() {
		file := queensideFile
		if to > from {
			file = kingsideFile
		}
		// In Chess960 the king may stay put, and then the rook's square is shown.
		if landing := chess.NewSquare(file, from.Rank()); landing != from {
			to = landing
		}
	}
	return from.Bitboard() | to.Bitboard()
}

// labelsOf puts digits in the top left corners of the first column and letters
// in the bottom right corners of the last row, where no piece reaches.
func labelsOf(sq chess.Square, column, row int, scale float32, ink color.RGBA) []label {
	const margin = 3
	var labels []label
	if column == 0 {
		labels = append(labels, label{artwork.RankDigit(sq.Rank()), artwork.Point{X: margin, Y: margin}, scale, ink})
	}
	if row == side-1 {
		corner := artwork.Point{
			X: artwork.Box - margin - artwork.LetterWidth*scale,
			Y: artwork.Box - 1 - artwork.Box*scale,
		}
		labels = append(labels, label{artwork.FileLetter(sq.File()), corner, scale, ink})
	}
	return labels
}
