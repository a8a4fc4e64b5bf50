package render

import (
	"image"
	"image/color"
	"image/png"
	"io"

	"github.com/dchess/dchess/engine/chess"
)

// PNG draws a board as a PNG image. It paints and compresses one rank at a
// time, so even the largest picture needs only a few megabytes.
type PNG struct{}

// Render writes the image.
func (PNG) Render(w io.Writer, pos *chess.Position, opts Options) error {
	return writePNG(w, boardOf(pos), &opts)
}

// RenderDiagram writes an image of any placement of pieces. It need
// not be a position: kings may be missing, and no check is marked.
func (PNG) RenderDiagram(w io.Writer, pieces chess.Diagram, opts Options) error {
	return writePNG(w, &board{pieces: pieces}, &opts)
}

func writePNG(w io.Writer, b *board, opts *Options) error {
	if err := opts.validate(); err != nil {
		return err
	}
	return pngEncoder.Encode(w, &bandedImage{scene: newScene(b, opts), painter: newPainter(opts.size())})
}

var pngEncoder = png.Encoder{CompressionLevel: png.BestSpeed}

// bandedImage is an image that is painted one rank at a time as it is read,
// which must be from top to bottom.
type bandedImage struct {
	scene       *scene
	painter     *painter
	band        *image.RGBA
	row         int // the next to paint
	top, bottom int // of the band
	pixel       color.RGBA
}

func (*bandedImage) ColorModel() color.Model { return color.RGBAModel }

func (*bandedImage) Opaque() bool { return true }

func (b *bandedImage) Bounds() image.Rectangle {
	return image.Rect(0, 0, b.painter.size, b.painter.size)
}

// At returns a pointer that is good until the next call, as a value would be an
// allocation for each pixel.
func (b *bandedImage) At(x, y int) color.Color {
	for y >= b.bottom {
		b.band = b.painter.paintRow(b.scene, b.row)
		b.row, b.top, b.bottom = b.row+1, b.bottom, b.painter.edge(b.row+1)
	}
	b.pixel = b.band.RGBAAt(x, y-b.top)
	return &b.pixel
}
