package artwork

import (
	"fmt"
	"image/color"

	"github.com/dchess/dchess/engine/chess"
)

// Hex returns a colour as CSS writes it.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// ID names a piece in SVG, as in "white-knight".
func ID(piece chess.Piece) string {
	return piece.Colour().String() + "-" + piece.Kind().String()
}

// AppendShading appends the SVG gradient that a side's pieces refer to.
func AppendShading(dst []byte, side chess.Colour) []byte {
	paint := PaintOf(side)
	return fmt.Appendf(dst, `<linearGradient id="%s-shading" gradientUnits="userSpaceOnUse" x1="%d" x2="%d">`+
		`<stop stop-color="%s"/><stop offset="1" stop-color="%s"/></linearGradient>`,
		side, ShadeFrom, ShadeTo, Hex(paint.Lit), Hex(paint.Shaded))
}

// AppendPiece appends a piece as an SVG group named by ID. The document also
// needs the AppendShading of its side.
func AppendPiece(dst []byte, piece chess.Piece) []byte {
	paint, drawing := PaintOf(piece.Colour()), DrawingOf(piece.Kind())
	dst = fmt.Appendf(dst, `<g id="%s" fill="url(#%s-shading)" stroke="%s" stroke-width="%g" stroke-linecap="round" stroke-linejoin="round">`,
		ID(piece), piece.Colour(), Hex(paint.Outline), OutlineWidth)
	for _, part := range drawing.Parts {
		dst = fmt.Appendf(dst, `<path d="%s"/>`, part)
	}
	if drawing.Details != "" {
		dst = fmt.Appendf(dst, `<path d="%s" fill="none" stroke="%s" stroke-width="%g"/>`,
			drawing.Details, Hex(paint.Detail), DetailWidth)
	}
	return append(dst, "</g>"...)
}

// PieceSVG returns an SVG file of one piece.
func PieceSVG(piece chess.Piece) []byte {
	file := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d">`, Box, Box)
	file = AppendShading(file, piece.Colour())
	return append(AppendPiece(file, piece), "</svg>\n"...)
}
