package render

import (
	"context"
	"fmt"
	"image"

	"github.com/dchess/dchess/engine/chess"
)

// frame is a position of a game and the move that led to it.
type frame struct {
	subject subject
	move    chess.Move
}

// film turns frames into a GIF. Each frame holds only the pixels that differ
// from the one before, and is compressed at once, so memory does not grow with
// the length of the game.
type film struct {
	GIF
	frames  []frame
	opts    *Options
	painter *painter
	palette *palette
	bars    [2]*image.RGBA // above and below the board; empty if there are no names

	screen *image.Paletted // what the viewer sees so far
	change *image.Paletted // the frame being made: transparent but within dirty
	dirty  image.Rectangle
}

func newFilm(g GIF, frames []frame, opts *Options) *film {
	f := &film{GIF: g, frames: frames, opts: opts, painter: newPainter(opts.size())}
	f.bars = nameBars(g.names(), opts)
	whole := image.Rect(0, 0, opts.size(), opts.size()+2*f.bars[0].Rect.Dy())
	f.screen, f.change = image.NewPaletted(whole, nil), image.NewPaletted(whole, nil)
	f.palette = f.census().palette()
	return f
}

func (f *film) scene(index int) *scene {
	opts := *f.opts
	opts.LastMove = f.frames[index].move
	if index < len(f.frames)-1 {
		opts.Arrows, opts.Highlights = nil, 0
	}
	return newScene(&f.frames[index].subject, &opts)
}

// census counts the colours of the last frame, and of all that the others can
// show: every piece on every ground.
func (f *film) census() census {
	counts := census{}
	counts.add(f.bars[0])
	counts.add(f.bars[1])
	last := f.scene(len(f.frames) - 1)
	for row := range side {
		counts.add(f.painter.paintRow(last, row))
	}
	swatch := image.NewRGBA(f.painter.square.cover.Rect)
	for _, shade := range f.opts.shades() {
		for _, colour := range []chess.Colour{chess.White, chess.Black} {
			cells := []cell{{colour: shade, piece: chess.NewPiece(colour, chess.King), inCheck: true}}
			for kind := chess.Pawn; kind <= chess.King; kind++ {
				piece := chess.NewPiece(colour, kind)
				cells = append(cells, cell{colour: shade, piece: piece}, cell{colour: tintMoved(shade), piece: piece})
			}
			for i := range cells {
				f.painter.paintCell(swatch, &cells[i])
				counts.add(swatch)
			}
		}
	}
	return counts
}

func (f *film) shoot(ctx context.Context) ([]byte, error) {
	file := newGIFFile(f.screen.Rect.Size(), f.palette.colours)
	f.show(f.bars[0], image.Point{})
	f.show(f.bars[1], f.corner(0, side))
	var before *scene
	for index := range f.frames {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		now, delay := f.scene(index), f.Delay
		f.showScene(before, now)
		before = now
		if index == len(f.frames)-1 {
			delay += finalPause
		}
		if f.dirty.Empty() { // two passes in a row look the same, but a frame needs a pixel
			f.dirty = image.Rect(0, 0, 1, 1)
		}
		file.addFrame(f.change, f.dirty, delay)
		if len(file.bytes) >= maxGIFBytes {
			return nil, fmt.Errorf("this GIF would take more than %d bytes: ask for a smaller size", maxGIFBytes)
		}
		for y := f.dirty.Min.Y; y < f.dirty.Max.Y; y++ {
			clear(f.change.Pix[f.change.PixOffset(f.dirty.Min.X, y):][:f.dirty.Dx()])
		}
		f.dirty = image.Rectangle{}
	}
	return file.finish(), nil
}

// corner returns where a square begins on the screen.
func (f *film) corner(column, row int) image.Point {
	return image.Pt(f.painter.edge(column), f.bars[0].Rect.Dy()+f.painter.edge(row))
}

// showScene paints the squares that have changed since before, which may be nil.
func (f *film) showScene(before, now *scene) {
	for row := range side {
		if before == nil || len(now.arrows) > 0 {
			f.show(f.painter.paintRow(now, row), f.corner(0, row))
			continue
		}
		for column := range side {
			if c := &now.cells[row][column]; !c.looksLike(&before.cells[row][column]) {
				at := f.corner(column, row)
				size := f.corner(column+1, row+1).Sub(at)
				pixels := crop(f.painter.band, 0, size.X, size.Y)
				f.painter.paintCell(pixels, c)
				f.show(pixels, at)
			}
		}
	}
}

// show puts pixels on the screen, and those that are new into the frame.
func (f *film) show(pixels *image.RGBA, at image.Point) {
	for y := range pixels.Rect.Dy() {
		offset := f.screen.PixOffset(at.X, at.Y+y)
		x := offset
		for colour, length := range runs(pixels, y) {
			index := f.palette.index(colour)
			for end := x + length; x < end; x++ {
				if f.screen.Pix[x] != index {
					f.screen.Pix[x], f.change.Pix[x] = index, index
				}
			}
		}
	}
	f.dirty = f.dirty.Union(pixels.Rect.Add(at))
}
