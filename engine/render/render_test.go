package render_test

import (
	"bytes"
	"errors"
	"image/color"
	"io"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

const (
	start    = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	italian  = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 1"
	twoKings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"
)

func position(t testing.TB, fen string, variant chess.Variant) *chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN(fen, variant)
	if err != nil {
		t.Fatal(err)
	}
	return &pos
}

func square(name string) chess.Square {
	return chess.NewSquare(int(name[0]-'a'), int(name[1]-'1'))
}

// play makes a move, given in UCI, and returns it.
func play(t testing.TB, pos *chess.Position, uci string) chess.Move {
	t.Helper()
	for _, move := range pos.LegalMoves(nil) {
		if pos.UCI(move) == uci {
			pos.Play(move)
			return move
		}
	}
	t.Fatalf("%s is not legal in %s", uci, pos.FEN())
	return chess.NoMove
}

func draw(t testing.TB, renderer render.Renderer, pos *chess.Position, opts render.Options) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := renderer.Render(&out, pos, opts); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestPicturesRefuseOptionsOutOfRange(t *testing.T) {
	tests := []struct {
		name string
		opts render.Options
		want string
	}{
		{"too small", render.Options{Size: render.MinSize - 1}, "not 63"},
		{"too large", render.Options{Size: render.MaxSize + 1}, "not 2049"},
		{"negative", render.Options{Size: -1}, "not -1"},
		{"too many arrows", render.Options{Arrows: make([]render.Arrow, render.MaxArrows+1)}, "at most 64 arrows"},
		{"an arrow off the board", render.Options{Arrows: []render.Arrow{{To: 64}}}, "leaves the board"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for _, renderer := range []render.Renderer{render.SVG{}, render.PNG{}} {
				var out bytes.Buffer
				err := renderer.Render(&out, position(t, start, chess.Standard), test.opts)
				if err == nil || !strings.Contains(err.Error(), test.want) || out.Len() > 0 {
					t.Errorf("%T wrote %d bytes with error %v, want none and %q", renderer, out.Len(), err, test.want)
				}
			}
		})
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	for _, renderer := range []render.Renderer{render.Text{}, render.SVG{}, render.PNG{}} {
		if err := renderer.Render(writer, position(t, start, chess.Standard), render.Options{}); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%T returned %v", renderer, err)
		}
	}
}

func TestParseHexColour(t *testing.T) {
	for text, want := range map[string]color.RGBA{
		"f0d9b5":  {0xf0, 0xd9, 0xb5, 0xff},
		"#F0D9B5": {0xf0, 0xd9, 0xb5, 0xff},
		"#1a0":    {0x11, 0xaa, 0x00, 0xff},
		"000000":  {0, 0, 0, 0xff},
	} {
		if got, err := render.ParseHexColour(text); got != want || err != nil {
			t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "#", "red", "12345", "1234567", "+12345", "0x1234", "12_345", "##123", "♔", `"/><x>`} {
		if got, err := render.ParseHexColour(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func BenchmarkRender(b *testing.B) {
	pos := position(b, italian, chess.Standard)
	last := play(b, pos, "c4f7")
	arrows := make([]render.Arrow, render.MaxArrows)
	for i := range arrows {
		arrows[i] = render.Arrow{From: chess.Square(i), To: chess.Square(63 - i)}
	}
	for _, bench := range []struct {
		name     string
		renderer render.Renderer
		opts     render.Options
	}{
		{"SVG", render.SVG{}, render.Options{LastMove: last}},
		{"PNG", render.PNG{}, render.Options{LastMove: last}},
		{"PNG-largest", render.PNG{}, render.Options{LastMove: last, Size: render.MaxSize}},
		{"PNG-largest-64-arrows", render.PNG{}, render.Options{Size: render.MaxSize, Arrows: arrows}},
	} {
		b.Run(bench.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := bench.renderer.Render(io.Discard, pos, bench.opts); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
