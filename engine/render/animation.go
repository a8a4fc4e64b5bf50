package render

import (
	"context"
	"fmt"
	"image"

	"github.com/dchess/dchess/engine/chess"
)

// frame is a position of a game and the move that led to it.
type frame struct {
	board board
	move  chess.Move
}

// animation turns frames into a GIF. Each frame holds only the pixels that differ
// from the one before, and is compressed at once, so memory does not grow with
// the length of the game.
type animation struct {
	GIF
	frames   []frame
	opts     *Options
	painter  *painter
	palette  *palette
	lastBars [2]*image.RGBA // above and below the board in the last frame; they may be empty

	screen *image.Paletted // what the viewer sees so far
	change *image.Paletted // the frame being made: transparent but within dirty
	dirty  image.Rectangle
}

func newAnimation(g GIF, frames []frame, opts *Options) *animation {
	a := &animation{GIF: g, frames: frames, opts: opts, painter: newPainter(opts.size())}
	a.lastBars = g.bars(opts, true)
	whole := image.Rect(0, 0, opts.size(), opts.size()+2*a.lastBars[0].Rect.Dy())
	a.screen, a.change = image.NewPaletted(whole, nil), image.NewPaletted(whole, nil)
	a.palette = a.histogram().palette()
	return a
}

func (a *animation) scene(index int) *scene {
	opts := *a.opts
	opts.LastMove = a.frames[index].move
	if index < len(a.frames)-1 {
		opts.Arrows, opts.Highlights = nil, 0
	}
	return newScene(&a.frames[index].board, &opts)
}

// histogram counts the colours of the last frame, and of all that the others can
// show: every piece on every ground.
func (a *animation) histogram() histogram {
	counts := histogram{}
	counts.add(a.lastBars[0])
	counts.add(a.lastBars[1])
	last := a.scene(len(a.frames) - 1)
	for row := range side {
		counts.add(a.painter.paintRow(last, row))
	}
	swatch := image.NewRGBA(a.painter.square.coverage.Rect)
	for _, shade := range a.opts.shades() {
		for _, colour := range []chess.Colour{chess.White, chess.Black} {
			cells := []cell{{colour: shade, piece: chess.NewPiece(colour, chess.King), inCheck: true}}
			for kind := chess.Pawn; kind <= chess.King; kind++ {
				piece := chess.NewPiece(colour, kind)
				cells = append(cells, cell{colour: shade, piece: piece}, cell{colour: tintMoved(shade), piece: piece})
			}
			for i := range cells {
				a.painter.paintCell(swatch, &cells[i])
				counts.add(swatch)
			}
		}
	}
	return counts
}

func (a *animation) encode(ctx context.Context) ([]byte, error) {
	file := newGIFEncoder(a.screen.Rect.Size(), a.palette.colours)
	a.showBars(a.bars(a.opts, false))
	var before *scene
	for index := range a.frames {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		now, delay := a.scene(index), a.Delay
		a.showScene(before, now)
		before = now
		if index == len(a.frames)-1 {
			a.showBars(a.lastBars)
			delay += finalPause
		}
		if a.dirty.Empty() { // two passes in a row look the same, but a frame needs a pixel
			a.dirty = image.Rect(0, 0, 1, 1)
		}
		file.addFrame(a.change, a.dirty, delay)
		if len(file.bytes) >= maxGIFBytes {
			return nil, fmt.Errorf("this GIF would take more than %d bytes: ask for a smaller size", maxGIFBytes)
		}
		for y := a.dirty.Min.Y; y < a.dirty.Max.Y; y++ {
			clear(a.change.Pix[a.change.PixOffset(a.dirty.Min.X, y):][:a.dirty.Dx()])
		}
		a.dirty = image.Rectangle{}
	}
	return file.finish(), nil
}

// corner returns where a square begins on the screen.
func (a *animation) corner(column, row int) image.Point {
	return image.Pt(a.painter.edge(column), a.lastBars[0].Rect.Dy()+a.painter.edge(row))
}

func (a *animation) showBars(bars [2]*image.RGBA) {
	a.show(bars[0], image.Point{})
	a.show(bars[1], a.corner(0, side))
}

// showScene paints the squares that have changed since before, which may be nil.
func (a *animation) showScene(before, now *scene) {
	for row := range side {
		if before == nil || len(now.arrows) > 0 {
			a.show(a.painter.paintRow(now, row), a.corner(0, row))
			continue
		}
		for column := range side {
			if c := &now.cells[row][column]; !c.equal(&before.cells[row][column]) {
				at := a.corner(column, row)
				size := a.corner(column+1, row+1).Sub(at)
				pixels := crop(a.painter.band, 0, size.X, size.Y)
				a.painter.paintCell(pixels, c)
				a.show(pixels, at)
			}
		}
	}
}

// show puts pixels on the screen, and those that are new into the frame.
func (a *animation) show(pixels *image.RGBA, at image.Point) {
	for y := range pixels.Rect.Dy() {
		offset := a.screen.PixOffset(at.X, at.Y+y)
		x := offset
		for colour, length := range runs(pixels, y) {
			index := a.palette.index(colour)
			for end := x + length; x < end; x++ {
				if a.screen.Pix[x] != index {
					a.screen.Pix[x], a.change.Pix[x] = index, index
				}
			}
		}
	}
	a.dirty = a.dirty.Union(pixels.Rect.Add(at))
}
