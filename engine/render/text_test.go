package render_test

import (
	"regexp"
	"strings"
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

func TestASCIIUsesTheLettersOfFEN(t *testing.T) {
	const want = `
8 r . b q k . . r   Black (lower case)
7 p p p p . p p p
6 . . n . . n . .
5 . . b . p . . .
4 . . B . P . . .
3 . . . . . N . .
2 P P P P . P P P
1 R N B Q K . . R   White (upper case)
  a b c d e f g h
`
	if got := "\n" + string(draw(t, render.Text{Style: render.ASCII}, position(t, italian, chess.Standard), render.Options{})); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}

func TestANSIMarksTheLastMoveAndACheck(t *testing.T) {
	pos := position(t, italian, chess.Standard)
	last := play(t, pos, "c4f7")
	lines := strings.Split(string(draw(t, render.Text{Style: render.ANSI}, pos, render.Options{LastMove: last})), "\n")
	cell := regexp.MustCompile(`\x1b\[48;5;(\d+)m (.) `)
	for name, want := range map[string]string{"e8": "203♚", "f7": "191♗", "c4": "191 ", "a1": "180♖", "h1": "230♖"} {
		line := lines[7-square(name).Rank()]
		if got := cell.FindAllStringSubmatch(line, -1)[square(name).File()]; got[1]+got[2] != want {
			t.Errorf("%s is %q, want %q", name, got[0], want)
		}
		if !strings.Contains(line, "\x1b[38;5;16m") || !strings.Contains(line, "\x1b[0m") {
			t.Errorf("%q does not set its own ink and put it back", line)
		}
	}
	if want := "   a  b  c  d  e  f  g  h"; lines[8] != want {
		t.Errorf("the files are %q, want %q", lines[8], want)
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
