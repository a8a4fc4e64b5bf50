package render

import "image/color"

// The colours of a picture, as 0xRRGGBB, and how strongly those that lie over
// others show, out of opaque.
const (
	opaque = 0xff

	defaultLight = 0xefdcb9
	defaultDark  = 0xb48663

	lastMoveColour, lastMoveAlpha   = 0xd4d83a, 0x80
	highlightColour, highlightAlpha = 0x2f9bf0, 0x99
	arrowColour, arrowAlpha         = 0x17803d, 0xb8
	checkColour                     = 0xee1c1c
)

// The glow under a king in check is solid up to one radius and gone at the
// other, in units of artwork.Box.
const glowSolid, glowGone = 20, 62

func rgb(hex uint32) color.RGBA {
	return color.RGBA{byte(hex >> 16 & 0xff), byte(hex >> 8 & 0xff), byte(hex & 0xff), opaque}
}

// solid returns c without its transparency, or fallback if c is nil.
func solid(c color.Color, fallback uint32) color.RGBA {
	if c == nil {
		return rgb(fallback)
	}
	straight, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
	return color.RGBA{straight.R, straight.G, straight.B, opaque}
}

// mix lays over on under with the given alpha.
func mix(under, over color.RGBA, alpha uint8) color.RGBA {
	channel := func(a, b uint8) uint8 {
		return uint8((uint32(a)*uint32(opaque-alpha) + uint32(b)*uint32(alpha) + opaque/2) / opaque)
	}
	return color.RGBA{channel(under.R, over.R), channel(under.G, over.G), channel(under.B, over.B), channel(under.A, over.A)}
}

func tintMoved(square color.RGBA) color.RGBA { return mix(square, rgb(lastMoveColour), lastMoveAlpha) }

// inkOn returns the colour of a coordinate on a square: that of the other
// squares, pushed towards black or white so that it reads whatever they are.
func inkOn(square, other color.RGBA) color.RGBA {
	const (
		dim          = 160 // a square below this brightness takes light ink
		enough       = 60  // the difference in brightness that reads with little help
		little, much = 0x48, 0xb0
	)
	extreme, contrast := rgb(0x000000), brightness(square)-brightness(other)
	if brightness(square) < dim {
		extreme, contrast = rgb(0xffffff), -contrast
	}
	if contrast >= enough {
		return mix(other, extreme, little)
	}
	return mix(square, extreme, much)
}

func brightness(c color.RGBA) int {
	luma, _, _ := color.RGBToYCbCr(c.R, c.G, c.B)
	return int(luma)
}
