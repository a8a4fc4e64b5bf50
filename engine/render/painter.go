package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/artwork"
)

// painter turns scenes into pixels.
type painter struct {
	size    int
	scale   float32 // pixels to a unit of the artwork, inside a square
	band    *image.RGBA
	square  *mask
	wide    *mask // for arrows, if there are any
	sprites map[chess.Piece]*image.RGBA
}

func newPainter(size int) *painter {
	// Where eight does not divide size, some squares are a pixel larger than others.
	smaller, larger := size/side, (size+side-1)/side
	return &painter{
		size:    size,
		scale:   float32(smaller) / artwork.Box,
		band:    image.NewRGBA(image.Rect(0, 0, size, larger)),
		square:  newMask(smaller, smaller),
		sprites: map[chess.Piece]*image.RGBA{},
	}
}

// edge returns the pixel at which a row or column of squares begins.
func (p *painter) edge(index int) int { return index * p.size / side }

// paintRow returns the pixels of one row of squares, valid until the next call.
func (p *painter) paintRow(s *scene, row int) *image.RGBA {
	height := p.edge(row+1) - p.edge(row)
	for column := range side {
		p.paintCell(crop(p.band, p.edge(column), p.edge(column+1), height), &s.cells[row][column])
	}
	band := crop(p.band, 0, p.size, height)
	if len(s.arrows) > 0 {
		if p.wide == nil {
			p.wide = newMask(p.size, p.band.Rect.Dy())
		}
		p.wide.fill(transform(s.arrows, float32(p.size)/(side*artwork.Box), 0, -float32(p.edge(row))))
		for i, alpha := range p.wide.coverage.Pix {
			p.wide.coverage.Pix[i] = uint8(uint(alpha) * arrowAlpha / opaque)
		}
		p.wide.paint(band, flat(rgb(arrowColour)))
	}
	return band
}

// crop returns part of an image, sharing its pixels, with its corner at the origin.
func crop(whole *image.RGBA, left, right, height int) *image.RGBA {
	return &image.RGBA{Pix: whole.Pix[left*bytesPerRGBA:], Stride: whole.Stride, Rect: image.Rect(0, 0, right-left, height)}
}

func (p *painter) paintCell(dst *image.RGBA, c *cell) {
	draw.Draw(dst, dst.Rect, image.NewUniform(c.colour), image.Point{}, draw.Src)
	if c.inCheck {
		p.paintGlow(dst)
	}
	for _, l := range c.labels {
		lines := transform(l.letter.Polylines(l.scale*p.scale), 1, l.at.X*p.scale, l.at.Y*p.scale)
		p.square.stroke(lines, artwork.LetterPen*l.scale*p.scale)
		p.square.paint(dst, flat(l.ink))
	}
	if c.piece != chess.NoPiece {
		draw.Draw(dst, dst.Rect, p.sprite(c.piece), image.Point{}, draw.Over)
	}
}

func (p *painter) paintGlow(dst *image.RGBA) {
	centre := float64(dst.Rect.Dx()-1) / 2
	for y := range dst.Rect.Dy() {
		for x := range dst.Rect.Dx() {
			radius := float32(math.Hypot(float64(x)-centre, float64(y)-centre)) / p.scale
			blend(dst.Pix[dst.PixOffset(x, y):], rgb(checkColour), alphaOf((glowGone-radius)/(glowGone-glowSolid)))
		}
	}
}

// sprite returns a piece on a clear ground, drawing it on first use.
func (p *painter) sprite(piece chess.Piece) *image.RGBA {
	if sprite := p.sprites[piece]; sprite != nil {
		return sprite
	}
	sprite := image.NewRGBA(p.square.coverage.Rect)
	p.sprites[piece] = sprite
	paint, drawing := artwork.PaintOf(piece.Colour()), artwork.DrawingOf(piece.Kind())
	shading := p.shading(paint)
	for _, part := range drawing.Parts {
		outline := part.Polylines(p.scale)
		p.square.fill(outline)
		p.square.paint(sprite, shading)
		p.square.stroke(outline, artwork.OutlineWidth*p.scale)
		p.square.paint(sprite, flat(paint.Outline))
	}
	p.square.stroke(drawing.Details.Polylines(p.scale), artwork.DetailWidth*p.scale)
	p.square.paint(sprite, flat(paint.Detail))
	return sprite
}

// shading returns the colour of a piece in each column of its square.
func (p *painter) shading(paint artwork.Paint) func(x int) color.RGBA {
	colours := make([]color.RGBA, p.square.coverage.Rect.Dx())
	for x := range colours {
		share := (float32(x)/p.scale - artwork.ShadeFrom) / (artwork.ShadeTo - artwork.ShadeFrom)
		colours[x] = mix(paint.Lit, paint.Shaded, alphaOf(share))
	}
	return func(x int) color.RGBA { return colours[x] }
}
