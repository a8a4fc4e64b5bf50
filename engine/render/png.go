package render

import (
	"io"

	"github.com/dchess/dchess/engine/chess"
)

// PNG draws a board as a PNG image. It paints and compresses one rank at a
// time, so even the largest picture needs only a few megabytes.
type PNG struct{}

// Render writes the image.
func (PNG) Render(w io.Writer, pos *chess.Position, opts Options) error {
	return writePNG(w, subjectOf(pos), &opts)
}

// RenderDiagram writes an image of any placement of pieces. It need
// not be a position: kings may be missing, and no check is marked.
func (PNG) RenderDiagram(w io.Writer, pieces chess.Diagram, opts Options) error {
	return writePNG(w, &subject{pieces: pieces}, &opts)
}

func writePNG(w io.Writer, d *subject, opts *Options) error {
	if err := opts.validate(); err != nil {
		return err
	}
	s, p := newScene(d, opts), newPainter(opts.size())
	file := newPNGFile(p.size)
	for row := range side {
		file.addRows(p.paintRow(s, row))
	}
	return file.finish(w)
}
