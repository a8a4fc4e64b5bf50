package render_test

import (
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

func TestText(t *testing.T) {
	tests := []struct {
		name string
		opts render.Options
		want string
	}{
		{"from Black's side both ranks and files are reversed", render.Options{Orientation: chess.Black}, `
1 ♖ · · ♔ ♕ ♗ ♘ ♖   White (hollow)
2 ♙ ♙ ♙ · ♙ ♙ ♙ ♙
3 · · ♘ · · · · ·
4 · · · ♙ · ♗ · ·
5 · · · ♟ · ♝ · ·
6 · · ♞ · · ♞ · ·
7 ♟ ♟ ♟ · ♟ ♟ ♟ ♟
8 ♜ · · ♚ ♛ ♝ · ♜   Black (solid)
  h g f e d c b a
`},
		{"without coordinates only the squares are left", render.Options{HideCoordinates: true}, `
♜ · ♝ ♛ ♚ · · ♜
♟ ♟ ♟ ♟ · ♟ ♟ ♟
· · ♞ · · ♞ · ·
· · ♝ · ♟ · · ·
· · ♗ · ♙ · · ·
· · · · · ♘ · ·
♙ ♙ ♙ ♙ · ♙ ♙ ♙
♖ ♘ ♗ ♕ ♔ · · ♖
`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := "\n" + string(draw(t, render.Text{}, position(t, italian, chess.Standard), test.opts)); got != test.want {
				t.Errorf("got%swant%s", got, test.want)
			}
		})
	}
}

func TestAppendingTextAllocatesNothing(t *testing.T) {
	pos, buffer := position(t, start, chess.Standard), make([]byte, 0, 512)
	if n := testing.AllocsPerRun(10, func() { render.Text{}.Append(buffer, pos, render.Options{}) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkAppendText(b *testing.B) {
	pos, buffer := position(b, italian, chess.Standard), make([]byte, 0, 512)
	b.ReportAllocs()
	for b.Loop() {
		render.Text{}.Append(buffer, pos, render.Options{})
	}
}
