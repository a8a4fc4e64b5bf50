package render_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

// picture reads a PNG back with the standard library's decoder.
func picture(t *testing.T, pos *chess.Position, opts render.Options) image.Image {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(draw(t, render.PNG{}, pos, opts)))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// pixel returns the colour at x and y per cent of a square, seen from White's side.
func pixel(img image.Image, name string, x, y int) color.RGBA {
	sq, size := square(name), img.Bounds().Dx()
	c, _ := color.RGBAModel.Convert(img.At((sq.File()*100+x)*size/800, ((7-sq.Rank())*100+y)*size/800)).(color.RGBA)
	return c
}

// changed lists the squares, seen from White's side, on which two pictures differ.
func changed(a, b image.Image) []string {
	var names []string
	size := a.Bounds().Dx()
	for y := range size {
		for x := range size {
			if a.At(x, y) != b.At(x, y) {
				names = append(names, chess.NewSquare(x*8/size, 7-y*8/size).String())
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestAnyPlacementIsDrawn(t *testing.T) {
	var pieces chess.Diagram
	var empty, drawn, svg bytes.Buffer
	opts := render.Options{Size: 128}
	err := render.PNG{}.RenderDiagram(&empty, pieces, opts)
	pieces[square("a1")], pieces[square("e4")] = chess.NewPiece(chess.White, chess.Pawn), chess.NewPiece(chess.Black, chess.Queen)
	err = errors.Join(err, render.PNG{}.RenderDiagram(&drawn, pieces, opts), render.SVG{}.RenderDiagram(&svg, pieces, opts))
	before, errBefore := png.Decode(&empty)
	after, errAfter := png.Decode(&drawn)
	if err := errors.Join(err, errBefore, errAfter); err != nil {
		t.Fatal(err)
	}
	if got := changed(before, after); !slices.Equal(got, []string{"a1", "e4"}) {
		t.Errorf("the PNG has pieces on %v", got)
	}
	if got := bytes.Count(svg.Bytes(), []byte("<use ")); got != 2 {
		t.Errorf("the SVG has %d pieces", got)
	}
}

func TestPNGHasTheSizeAskedFor(t *testing.T) {
	for size, want := range map[int]int{0: 480, 64: 64, 71: 71, 201: 201, 513: 513} {
		if got := picture(t, position(t, start, chess.Standard), render.Options{Size: size}).Bounds(); got != image.Rect(0, 0, want, want) {
			t.Errorf("size %d gave %v", size, got)
		}
	}
}

func TestPNGPaintsSquaresAndPiecesInTheirColours(t *testing.T) {
	light, dark := color.RGBA{0xcc, 0xdd, 0xee, 0xff}, color.RGBA{0x33, 0x66, 0x99, 0xff}
	for orientation, whiteAt := range map[chess.Colour][2]string{chess.White: {"b2", "b7"}, chess.Black: {"b7", "b2"}} {
		img := picture(t, position(t, start, chess.Standard), render.Options{Orientation: orientation, Light: light, Dark: dark})
		if a1, h1 := pixel(img, "a1", 90, 10), pixel(img, "h1", 90, 10); a1 != dark || h1 != light {
			t.Errorf("for %s the near corners are %v and %v", orientation, a1, h1)
		}
		if white, black := pixel(img, whiteAt[0], 45, 78), pixel(img, whiteAt[1], 45, 78); white.R < 0xf0 || black.R > 0x60 {
			t.Errorf("for %s the pawns are %v and %v", orientation, white, black)
		}
	}
}

func TestPNGMarksOnlyTheSquaresConcerned(t *testing.T) {
	arrow := func(from, to string) []render.Arrow { return []render.Arrow{{From: square(from), To: square(to)}} }
	tests := []struct {
		name, fen, move string
		variant         chess.Variant
		opts            render.Options
		want            []string
	}{
		{name: "the last move", fen: start, move: "e2e4", want: []string{"e2", "e4"}},
		{name: "castling, by where the king went", fen: italian, move: "e1g1", want: []string{"e1", "g1"}},
		{name: "castling long", fen: "r3k3/8/8/8/8/8/8/4K3 b q - 0 1", move: "e8c8", want: []string{"c8", "e8"}},
		{name: "castling where the king stays", fen: "4k3/8/8/8/8/8/8/6KR w K - 0 1", variant: chess.Chess960, move: "g1h1", want: []string{"g1", "h1"}},
		{name: "a null move", fen: start, opts: render.Options{LastMove: chess.NullMove}},
		{name: "highlights", fen: start, opts: render.Options{Highlights: square("e4").Bitboard() | square("h8").Bitboard()}, want: []string{"e4", "h8"}},
		{name: "an arrow", fen: start, opts: render.Options{Arrows: arrow("e2", "e4")}, want: []string{"e2", "e3", "e4"}},
		{name: "an arrow from Black's side", fen: start, opts: render.Options{Orientation: chess.Black, Arrows: arrow("a3", "c3")}, want: []string{"f6", "g6", "h6"}},
		{name: "a ring", fen: start, opts: render.Options{Arrows: arrow("d5", "d5")}, want: []string{"d5"}},
		{name: "coordinates", fen: twoKings, opts: render.Options{HideCoordinates: true}, want: []string{
			"a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "c1", "d1", "e1", "f1", "g1", "h1",
		}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			pos := position(t, test.fen, test.variant)
			if test.move != "" {
				test.opts.LastMove = play(t, pos, test.move)
			}
			test.opts.Size = 160
			plain := picture(t, pos, render.Options{Size: 160, Orientation: test.opts.Orientation})
			if got := changed(plain, picture(t, pos, test.opts)); !slices.Equal(got, test.want) {
				t.Errorf("marked %v, want %v", got, test.want)
			}
		})
	}
}

func TestPNGShowsACheckInRed(t *testing.T) {
	for fen, want := range map[string]bool{"4k3/8/8/8/8/8/8/K3R3 b - - 0 1": true, "4k3/8/8/8/8/8/8/K2R4 b - - 0 1": false} {
		beside := pixel(picture(t, position(t, fen, chess.Standard), render.Options{}), "e8", 34, 27)
		if red := beside.G < beside.R/2; red != want {
			t.Errorf("in %s the king stands on %v", fen, beside)
		}
	}
}

func TestCrossingArrowsMergeWithoutAHole(t *testing.T) {
	pos := position(t, twoKings, chess.Standard)
	up, down := render.Arrow{From: square("d2"), To: square("d6")}, render.Arrow{From: square("d6"), To: square("d2")}
	one, both := picture(t, pos, render.Options{Arrows: []render.Arrow{up}}), picture(t, pos, render.Options{Arrows: []render.Arrow{up, down}})
	if got, want := pixel(both, "d4", 50, 50), pixel(one, "d4", 50, 50); got != want {
		t.Errorf("two arrows give %v, one gives %v", got, want)
	}
}

func TestAnyOptionsGiveAValidPNGAndTheSameOneTwice(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 15 {
		pos := chess.Start960(random.IntN(960))
		opts := render.Options{Size: render.MinSize + random.IntN(500), Orientation: chess.Colour(random.IntN(2)), Highlights: chess.Bitboard(random.Uint64())}
		for range random.IntN(render.MaxArrows) {
			opts.Arrows = append(opts.Arrows, render.Arrow{From: chess.Square(random.IntN(64)), To: chess.Square(random.IntN(64))})
		}
		picture(t, &pos, opts)
		if first, second := draw(t, render.PNG{}, &pos, opts), draw(t, render.PNG{}, &pos, opts); !bytes.Equal(first, second) {
			t.Errorf("%+v gave two different files", opts)
		}
	}
}

func TestTheLargestPNGIsNeverWholeInMemory(t *testing.T) {
	const whole = render.MaxSize * render.MaxSize * 4
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	draw(t, render.PNG{}, position(t, start, chess.Standard), render.Options{Size: render.MaxSize})
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > whole*3/4 {
		t.Errorf("allocated %d bytes in all; the image alone is %d", used, whole)
	}
}
