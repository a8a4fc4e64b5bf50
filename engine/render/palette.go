package render

import (
	"encoding/binary"
	"image"
	"iter"
	"maps"
	"math"
	"slices"
)

// A GIF has 256 colours, of which ours keep the first for "as before".
const (
	paletteSize = 256
	transparent = 0
)

// packed is an opaque colour as 0xRRGGBB.
type packed uint32

func (a packed) distance(b packed) int {
	ca, cb := rgb(uint32(a)), rgb(uint32(b))
	red, green, blue := int(ca.R)-int(cb.R), int(ca.G)-int(cb.G), int(ca.B)-int(cb.B)
	return red*red + green*green + blue*blue
}

// runs yields the stretches of one colour in a row of pixels, with their lengths.
func runs(pixels *image.RGBA, y int) iter.Seq2[packed, int] {
	return func(yield func(packed, int) bool) {
		row := pixels.Pix[y*pixels.Stride:][:pixels.Rect.Dx()*bytesPerRGBA]
		for len(row) > 0 {
			colour, end := binary.BigEndian.Uint32(row), bytesPerRGBA
			for end < len(row) && binary.BigEndian.Uint32(row[end:]) == colour {
				end += bytesPerRGBA
			}
			if !yield(packed(colour>>8), end/bytesPerRGBA) {
				return
			}
			row = row[end:]
		}
	}
}

// histogram counts pixels by colour.
type histogram map[packed]int

func (c histogram) add(pixels *image.RGBA) {
	for y := range pixels.Rect.Dy() {
		for colour, length := range runs(pixels, y) {
			c[colour] += length
		}
	}
}

// palette takes, again and again, the colour that those taken so far serve
// worst. Large flat areas come first, so they are exact and need no dithering.
func (c histogram) palette() *palette {
	type candidate struct {
		colour           packed
		pixels, distance int
	}
	candidates := make([]candidate, 0, len(c))
	for _, colour := range slices.Sorted(maps.Keys(c)) {
		candidates = append(candidates, candidate{colour, c[colour], math.MaxInt32})
	}
	p := &palette{nearest: make(map[packed]uint8, len(c))}
	worst := slices.MaxFunc(candidates, func(a, b candidate) int { return a.pixels - b.pixels })
	for index := transparent + 1; index < paletteSize; index++ {
		p.colours[index], worst = worst.colour, candidate{colour: worst.colour}
		for i := range candidates {
			next := &candidates[i]
			next.distance = min(next.distance, next.colour.distance(p.colours[index]))
			if next.pixels*next.distance > worst.pixels*worst.distance {
				worst = *next
			}
		}
	}
	return p
}

// palette is the colours of a GIF.
type palette struct {
	colours [paletteSize]packed
	nearest map[packed]uint8
}

// index returns the place of the nearest colour.
func (p *palette) index(colour packed) uint8 {
	best, known := p.nearest[colour]
	if known {
		return best
	}
	least := math.MaxInt
	for i := transparent + 1; i < paletteSize; i++ {
		if distance := colour.distance(p.colours[i]); distance < least {
			best, least = uint8(i), distance
		}
	}
	p.nearest[colour] = best
	return best
}
