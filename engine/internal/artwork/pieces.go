package artwork

import (
	"image/color"

	"github.com/dchess/dchess/engine/chess"
)

// How every piece is painted, in units of the box.
const (
	OutlineWidth = 3.0
	DetailWidth  = 2.6
	// The light falls from the left: a piece's colour turns from Lit to
	// Shaded between these two distances from the left edge.
	ShadeFrom = 38
	ShadeTo   = 80
)

// Drawing is the shape of one kind of piece.
type Drawing struct {
	Parts   []Path // from back to front, each filled and then outlined
	Details Path   // lines on top, which contrast with the piece's colour
}

// Paint is the colours of one side's pieces.
type Paint struct{ Lit, Shaded, Outline, Detail color.RGBA }

// PaintOf returns the colours of a side's pieces.
func PaintOf(side chess.Colour) Paint {
	if side == chess.White {
		ink := grey(0x22)
		return Paint{Lit: grey(0xff), Shaded: color.RGBA{0xd9, 0xd6, 0xd0, 0xff}, Outline: ink, Detail: ink}
	}
	return Paint{Lit: color.RGBA{0x55, 0x53, 0x52, 0xff}, Shaded: grey(0x22), Outline: grey(0x0e), Detail: grey(0xdd)}
}

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 0xff} }

// plinth is what every piece but the pawn stands on.
const plinth = "M 23 88 L 23 84 C 23 80 26 77.5 30 77.5 L 70 77.5 C 74 77.5 77 80 77 84 L 77 88 Z"

// DrawingOf returns the shape of a kind of piece.
func DrawingOf(kind chess.Kind) Drawing {
	switch kind {
	case chess.Pawn:
		return pawn()
	case chess.Knight:
		return knight()
	case chess.Bishop:
		return bishop()
	case chess.Rook:
		return rook()
	case chess.Queen:
		return queen()
	case chess.King:
		return king()
	default:
		return Drawing{}
	}
}

func pawn() Drawing {
	return Drawing{Parts: []Path{
		"M 27 88 C 26.5 78 31 74 36 70 C 41 66 43 59 43.5 51 L 56.5 51 C 57 59 59 66 64 70 C 69 74 73.5 78 73 88 Z",
		circle(50, 32.5, 13),
		"M 39 43.5 L 61 43.5 C 66.5 43.5 66.5 52 61 52 L 39 52 C 33.5 52 33.5 43.5 39 43.5 Z",
	}}
}

func knight() Drawing {
	return Drawing{
		Parts: []Path{
			"M 31 78 C 30.5 65 45 60 48.5 47 C 45.5 50.5 41 51.5 37 52.5 C 33 53.5 31.5 57.5 28.5 60 " +
				"C 25.5 62.5 21 61 18 58.5 C 14.5 55.5 13.5 52.5 15.5 48.5 C 18.5 43 23 38 25.5 32 " +
				"C 27 28 30 24.5 34.5 22 L 34.5 10.5 C 39.5 12 43 15 45.5 18.5 C 69 19 82 42 72 78 Z",
			plinth,
		},
		Details: circle(34.5, 34.5, 1.3) + "M 21.5 51 L 20.7 52.6 M 51 26.5 C 65 31 70.5 47 66 69",
	}
}

func bishop() Drawing {
	return Drawing{
		Parts: []Path{
			"M 33 78 C 38 76 40.5 73 41 68 L 59 68 C 59.5 73 62 76 67 78 Z",
			"M 50 20 C 60 27.5 70.5 37 70.5 49 C 70.5 56 66.5 60.5 62 63 L 38 63 C 33.5 60.5 29.5 56 29.5 49 C 29.5 37 40 27.5 50 20 Z",
			circle(50, 15.5, 5.5),
			"M 36.5 62 L 63.5 62 C 68.5 62 68.5 69.5 63.5 69.5 L 36.5 69.5 C 31.5 69.5 31.5 62 36.5 62 Z",
			plinth,
		},
		Details: "M 50 36.5 L 50 53 M 42.5 44 L 57.5 44",
	}
}

func rook() Drawing {
	return Drawing{Parts: []Path{
		"M 32.5 71 L 35 39 L 65 39 L 67.5 71 Z",
		"M 26.5 15.5 L 37.5 15.5 L 37.5 23.5 L 44.5 23.5 L 44.5 15.5 L 55.5 15.5 L 55.5 23.5 L 62.5 23.5 " +
			"L 62.5 15.5 L 73.5 15.5 L 73.5 32 L 65.5 39.5 L 34.5 39.5 L 26.5 32 Z",
		"M 28.5 78 C 28.5 73 30 70 33.5 70 L 66.5 70 C 70 70 71.5 73 71.5 78 Z",
		plinth,
	}}
}

// band joins the king's and the queen's crown to the plinth.
const band = "M 29.5 78 C 28 75 28 72 29.5 69 L 70.5 69 C 72 72 72 75 70.5 78 Z"

func queen() Drawing {
	return Drawing{Parts: []Path{
		"M 29.5 69 L 14 32 L 32.5 50 L 31 21 L 43.5 46.5 L 50 16 L 56.5 46.5 L 69 21 L 67.5 50 L 86 32 L 70.5 69 Z",
		circle(13.5, 31, 5) + circle(30.5, 19.5, 5) + circle(50, 15, 5) + circle(69.5, 19.5, 5) + circle(86.5, 31, 5),
		band,
		plinth,
	}, Details: "M 35 61.5 C 44 58 56 58 65 61.5"}
}

func king() Drawing {
	return Drawing{Parts: []Path{
		"M 46.5 7.5 L 53.5 7.5 L 53.5 13.5 L 60 13.5 L 60 20.5 L 53.5 20.5 L 53.5 31 L 46.5 31 L 46.5 20.5 L 40 20.5 L 40 13.5 L 46.5 13.5 Z",
		"M 50 27.5 C 56 27.5 59.5 32 59.5 37 C 59.5 43 54 50 50 58 C 46 50 40.5 43 40.5 37 C 40.5 32 44 27.5 50 27.5 Z",
		"M 29.5 69 C 26 62 14 57 14 45.5 C 14 37.5 20.5 33 28 33 C 38 33 46.5 41 50 52 " +
			"C 53.5 41 62 33 72 33 C 79.5 33 86 37.5 86 45.5 C 86 57 74 62 70.5 69 Z",
		band,
		plinth,
	}, Details: "M 35.5 61 C 31 56 22.5 52.5 22.5 46 C 22.5 39 38 37.5 43 61 Z M 64.5 61 C 69 56 77.5 52.5 77.5 46 C 77.5 39 62 37.5 57 61 Z"}
}
