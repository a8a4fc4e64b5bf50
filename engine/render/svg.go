package render

import (
	"fmt"
	"image/color"
	"io"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/artwork"
)

// SVG draws a board as a self-contained SVG image: no font, script or style sheet.
type SVG struct{}

// Render writes the image.
func (SVG) Render(w io.Writer, pos *chess.Position, opts Options) error {
	title := fmt.Sprintf("<title>Chess board, %s to move</title><desc>%s</desc>", pos.Turn(), pos.FEN())
	return writeSVG(w, boardOf(pos), title, &opts)
}

// RenderDiagram writes an image of any placement of pieces. It need
// not be a position: kings may be missing, and no check is marked.
func (SVG) RenderDiagram(w io.Writer, pieces chess.Diagram, opts Options) error {
	return writeSVG(w, &board{pieces: pieces}, "<title>Chess board</title>", &opts)
}

// PieceSVG returns an image of one piece, for a board that is drawn elsewhere.
func PieceSVG(piece chess.Piece) []byte { return artwork.PieceSVG(piece) }

func writeSVG(w io.Writer, b *board, title string, opts *Options) error {
	const usualBytes = 16 << 10
	if err := opts.validate(); err != nil {
		return err
	}
	s := newScene(b, opts)
	doc := fmt.Appendf(make([]byte, 0, usualBytes),
		`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%[1]d" height="%[1]d" viewBox="0 0 %[2]d %[2]d" role="img">%[3]s`,
		opts.size(), side*artwork.Box, title)
	doc = s.appendDefinitions(doc)
	doc = s.appendSquares(doc)
	for row := range s.cells {
		for column := range s.cells[row] {
			doc = s.cells[row][column].appendContents(doc, column*artwork.Box, row*artwork.Box)
		}
	}
	doc = s.appendArrows(doc)
	_, err := w.Write(append(doc, "</svg>\n"...))
	return err
}

// appendDefinitions defines the gradients, and each piece that is on the board.
func (s *scene) appendDefinitions(doc []byte) []byte {
	doc = fmt.Appendf(doc, `<defs><radialGradient id="check" r="%g"><stop offset="%.3f" stop-color="%[3]s"/>`+
		`<stop offset="1" stop-color="%[3]s" stop-opacity="0"/></radialGradient>`,
		float64(glowGone)/artwork.Box, float64(glowSolid)/glowGone, artwork.Hex(rgb(checkColour)))
	doc = artwork.AppendShading(artwork.AppendShading(doc, chess.White), chess.Black)
	defined := []chess.Piece{chess.NoPiece}
	for row := range s.cells {
		for _, c := range s.cells[row] {
			if !slices.Contains(defined, c.piece) {
				defined = append(defined, c.piece)
				doc = artwork.AppendPiece(doc, c.piece)
			}
		}
	}
	return append(doc, "</defs>"...)
}

// appendSquares draws one path for each colour, with crisp edges so that no
// seam shows between squares at any size.
func (s *scene) appendSquares(doc []byte) []byte {
	var colours []color.RGBA
	paths := map[color.RGBA][]byte{}
	for row := range s.cells {
		for column, c := range s.cells[row] {
			if paths[c.colour] == nil {
				colours = append(colours, c.colour)
			}
			paths[c.colour] = fmt.Appendf(paths[c.colour], "M%d %dh%[3]dv%[3]dh-%[3]dz", column*artwork.Box, row*artwork.Box, artwork.Box)
		}
	}
	for _, colour := range colours {
		doc = fmt.Appendf(doc, `<path fill="%s" shape-rendering="crispEdges" d="%s"/>`, artwork.Hex(colour), paths[colour])
	}
	return doc
}

func (c *cell) appendContents(doc []byte, x, y int) []byte {
	if c.inCheck {
		doc = fmt.Appendf(doc, `<rect x="%d" y="%d" width="%[3]d" height="%[3]d" fill="url(#check)"/>`, x, y, artwork.Box)
	}
	for _, l := range c.labels {
		doc = fmt.Appendf(doc, `<path transform="translate(%.1f %.1f) scale(%.2f)" fill="none" stroke="%s" stroke-width="%d" stroke-linecap="round" stroke-linejoin="round" d="%s"/>`,
			float32(x)+l.at.X, float32(y)+l.at.Y, l.scale, artwork.Hex(l.ink), artwork.LetterPen, l.letter)
	}
	if c.piece != chess.NoPiece {
		// Plain href would do for browsers, but older converters know only xlink.
		doc = fmt.Appendf(doc, `<use xlink:href="#%s" x="%d" y="%d"/>`, artwork.ID(c.piece), x, y)
	}
	return doc
}

func (s *scene) appendArrows(doc []byte) []byte {
	if len(s.arrows) == 0 {
		return doc
	}
	doc = fmt.Appendf(doc, `<path fill="%s" fill-opacity="%.2f" d="`, artwork.Hex(rgb(arrowColour)), float64(arrowAlpha)/opaque)
	for _, polygon := range s.arrows {
		doc = append(doc, 'M')
		for _, corner := range polygon {
			doc = fmt.Appendf(doc, "%.1f %.1f ", corner.X, corner.Y)
		}
		doc = append(doc, 'z')
	}
	return append(doc, `"/>`...)
}
