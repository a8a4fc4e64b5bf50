// Package render draws a position as text, SVG or PNG, and a game as a GIF.
//
// The renderers hold no state, so one value serves any number of goroutines.
package render

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// The sizes of a picture in pixels, and how many arrows it may carry.
const (
	MinSize     = 64
	DefaultSize = 480
	MaxSize     = 2048
	MaxArrows   = 64
)

// Renderer draws positions in one format.
type Renderer interface {
	// Render writes pos to w. If opts are out of range it writes nothing.
	Render(w io.Writer, pos *chess.Position, opts Options) error
}

// Options says how to draw a position. The zero value is a plain board from
// White's side. Text heeds only Orientation and HideCoordinates, and
// LastMove in the ANSI style.
type Options struct {
	// Orientation is the side at the bottom.
	Orientation chess.Colour
	// LastMove is the move that led to the position; its squares are tinted.
	LastMove chess.Move
	// Size is the side of the picture in pixels. Zero means DefaultSize.
	Size int
	// HideCoordinates leaves out the files' letters and the ranks' digits.
	HideCoordinates bool
	// Light and Dark replace the colours of the squares. Alpha is ignored.
	Light, Dark color.Color
	// Arrows are drawn over the pieces.
	Arrows []Arrow
	// Highlights are squares to tint.
	Highlights chess.Bitboard
}

// Arrow points from one square to another, or rings a square if both are the same.
type Arrow struct{ From, To chess.Square }

func (o *Options) size() int { return cmp.Or(o.Size, DefaultSize) }

// shades returns the colours of the light and the dark squares.
func (o *Options) shades() [2]color.RGBA {
	return [2]color.RGBA{solid(o.Light, defaultLight), solid(o.Dark, defaultDark)}
}

func (o *Options) validate() error {
	if size := o.size(); size < MinSize || size > MaxSize {
		return fmt.Errorf("a picture is %d to %d pixels wide, not %d", MinSize, MaxSize, size)
	}
	if len(o.Arrows) > MaxArrows {
		return fmt.Errorf("a picture takes at most %d arrows, not %d", MaxArrows, len(o.Arrows))
	}
	for _, arrow := range o.Arrows {
		if arrow.From >= squares || arrow.To >= squares {
			return fmt.Errorf("an arrow from square %d to square %d leaves the board", arrow.From, arrow.To)
		}
	}
	return nil
}

// ParseHexColour reads a colour of three or six hexadecimal digits, with or
// without a leading #.
func ParseHexColour(text string) (color.RGBA, error) {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	value, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != 6 {
		return color.RGBA{}, fmt.Errorf("%.20q is not a colour: write three or six hex digits, such as f0d9b5", text)
	}
	return rgb(uint32(value)), nil
}

const (
	side    = 8 // squares along an edge of the board
	squares = side * side
)

// squareAt returns the square seen in a column and row, counted from the top left.
func squareAt(column, row int, orientation chess.Colour) chess.Square {
	if orientation == chess.Black {
		return chess.NewSquare(side-1-column, row)
	}
	return chess.NewSquare(column, side-1-row)
}

// placeOf is the inverse of squareAt.
func placeOf(sq chess.Square, orientation chess.Colour) (column, row int) {
	if orientation == chess.Black {
		return side - 1 - sq.File(), sq.Rank()
	}
	return sq.File(), side - 1 - sq.Rank()
}
