package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"github.com/dchess/dchess/engine/internal/artwork"
)

// mask holds how much of each pixel a shape covers. A shape is set by fill
// or stroke and then painted through, which leaves the mask blank again.
type mask struct {
	coverage   *image.Alpha
	rasteriser vector.Rasterizer
}

func newMask(width, height int) *mask {
	return &mask{coverage: image.NewAlpha(image.Rect(0, 0, width, height))}
}

// fill covers the inside of polygons.
func (m *mask) fill(polygons [][]artwork.Point) {
	m.rasteriser.Reset(m.coverage.Rect.Dx(), m.coverage.Rect.Dy())
	m.rasteriser.DrawOp = draw.Src
	for _, polygon := range polygons {
		m.rasteriser.MoveTo(polygon[0].X, polygon[0].Y)
		for _, corner := range polygon[1:] {
			m.rasteriser.LineTo(corner.X, corner.Y)
		}
		m.rasteriser.ClosePath()
	}
	m.rasteriser.Draw(m.coverage, m.coverage.Rect, image.Opaque, image.Point{})
}

// stroke covers the track of a round pen, which package vector cannot.
func (m *mask) stroke(lines [][]artwork.Point, pen float32) {
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			m.strokeSegment(line[i-1], line[i], pen)
		}
	}
}

// strokeSegment covers each pixel by its distance from the segment.
func (m *mask) strokeSegment(a, b artwork.Point, pen float32) {
	const tiny = 1e-9 // spares a segment of no length a division by zero
	reach := (pen + 1) / 2
	area := image.Rect(
		int(min(a.X, b.X)-reach), int(min(a.Y, b.Y)-reach),
		int(max(a.X, b.X)+reach)+1, int(max(a.Y, b.Y)+reach)+1,
	).Intersect(m.coverage.Rect)
	dx, dy := b.X-a.X, b.Y-a.Y
	perLength := 1 / (dx*dx + dy*dy + tiny)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := m.coverage.Pix[y*m.coverage.Stride:]
		for x := area.Min.X; x < area.Max.X; x++ {
			px, py := float32(x)+0.5-a.X, float32(y)+0.5-a.Y
			along := clamp((px*dx + py*dy) * perLength)
			px, py = px-along*dx, py-along*dy
			if squared := px*px + py*py; squared < reach*reach {
				row[x] = max(row[x], alphaOf(reach-float32(math.Sqrt(float64(squared)))))
			}
		}
	}
}

// paint lays colour on dst through the mask, whose corner is put at the
// corner of dst. The colour may change from column to column.
func (m *mask) paint(dst *image.RGBA, colourAt func(x int) color.RGBA) {
	for y := range min(m.coverage.Rect.Dy(), dst.Rect.Dy()) {
		for x, alpha := range m.coverage.Pix[y*m.coverage.Stride:][:min(m.coverage.Stride, dst.Rect.Dx())] {
			if alpha != 0 {
				blend(dst.Pix[y*dst.Stride+x*bytesPerRGBA:], colourAt(x), alpha)
			}
		}
	}
	clear(m.coverage.Pix)
}

const bytesPerRGBA = 4

// blend lays colour over the pixel that starts a slice.
func blend(pixel []byte, colour color.RGBA, alpha uint8) {
	if alpha != opaque {
		colour = mix(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}, colour, alpha)
	}
	pixel[0], pixel[1], pixel[2], pixel[3] = colour.R, colour.G, colour.B, colour.A
}

func flat(colour color.RGBA) func(int) color.RGBA {
	return func(int) color.RGBA { return colour }
}

func alphaOf(share float32) uint8 { return uint8(clamp(share) * opaque) }

// clamp keeps a share between 0 and 1. The built-in min and max are much
// slower on floats, as they must mind NaN and the sign of zero.
func clamp(share float32) float32 {
	switch {
	case share < 0:
		return 0
	case share > 1:
		return 1
	default:
		return share
	}
}

// transform returns polygons scaled and then moved.
func transform(polygons [][]artwork.Point, scale, dx, dy float32) [][]artwork.Point {
	result := make([][]artwork.Point, len(polygons))
	for i, polygon := range polygons {
		result[i] = make([]artwork.Point, len(polygon))
		for j, p := range polygon {
			result[i][j] = artwork.Point{X: p.X*scale + dx, Y: p.Y*scale + dy}
		}
	}
	return result
}
