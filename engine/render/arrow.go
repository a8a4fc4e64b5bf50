package render

import (
	"math"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/artwork"
)

// The measures of arrows and rings, in units of artwork.Box.
const (
	shaftHalfWidth = 8
	headHalfWidth  = 25
	headLength     = 40
	tailGap        = 24 // keeps the arrow off the face of the piece that it leaves
	ringOuter      = 48
	ringInner      = 41
	ringCorners    = 96
)

// polygons returns the arrow's outline. All outlines wind the same way, so
// arrows that cross merge, and a ring's hole winds the other.
func (a Arrow) polygons(orientation chess.Colour) [][]artwork.Point {
	from, to := centreOf(a.From, orientation), centreOf(a.To, orientation)
	if a.From == a.To {
		return [][]artwork.Point{ring(from, ringOuter, 1), ring(from, ringInner, -1)}
	}
	length := float32(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)))
	dx, dy := (to.X-from.X)/length, (to.Y-from.Y)/length
	at := func(along, across float32) artwork.Point {
		return artwork.Point{X: from.X + along*dx - across*dy, Y: from.Y + along*dy + across*dx}
	}
	neck := length - headLength
	return [][]artwork.Point{{
		at(tailGap, -shaftHalfWidth), at(neck, -shaftHalfWidth), at(neck, -headHalfWidth),
		at(length, 0),
		at(neck, headHalfWidth), at(neck, shaftHalfWidth), at(tailGap, shaftHalfWidth),
	}}
}

func ring(centre artwork.Point, radius, direction float64) []artwork.Point {
	points := make([]artwork.Point, ringCorners)
	for i := range points {
		sin, cos := math.Sincos(direction * 2 * math.Pi * float64(i) / ringCorners)
		points[i] = artwork.Point{X: centre.X + float32(radius*cos), Y: centre.Y + float32(radius*sin)}
	}
	return points
}

func centreOf(sq chess.Square, orientation chess.Colour) artwork.Point {
	column, row := placeOf(sq, orientation)
	return artwork.Point{X: (float32(column) + 0.5) * artwork.Box, Y: (float32(row) + 0.5) * artwork.Box}
}
