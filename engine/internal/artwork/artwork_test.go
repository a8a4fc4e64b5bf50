package artwork

import (
	"math"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func TestLinesAreScaledAndClosed(t *testing.T) {
	got := Path("M 1 2 L 3 4 Z M 5 6 L 7 8").Polylines(2)
	if want := [][]Point{{{2, 4}, {6, 8}, {2, 4}}, {{10, 12}, {14, 16}}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACircleStaysRoundAtTheLargestSize(t *testing.T) {
	const scale, radius = 2.56, 13
	line := circle(50, 50, radius).Polylines(scale)[0]
	for i := 1; i < len(line); i++ {
		middle := Point{(line[i-1].X + line[i].X) / 2, (line[i-1].Y + line[i].Y) / 2}
		if off := math.Abs(distance(middle, Point{50 * scale, 50 * scale}) - radius*scale); off > 0.2 {
			t.Fatalf("chord %d is %.2f pixels off the circle", i, off)
		}
	}
}

func TestEveryDrawingFitsItsBox(t *testing.T) {
	check := func(name string, path Path, pen, width float32) {
		for _, p := range slices.Concat(path.Polylines(1)...) {
			if min(p.X, p.Y) < pen/2-1 || p.X > width+1-pen/2 || p.Y > Box-pen/2 {
				t.Errorf("%s reaches %v", name, p)
			}
		}
	}
	for kind := chess.Pawn; kind <= chess.King; kind++ {
		drawing := DrawingOf(kind)
		if len(drawing.Parts) == 0 {
			t.Errorf("the %s has no drawing", kind)
		}
		for _, part := range append(drawing.Parts, drawing.Details) {
			check(kind.String(), part, OutlineWidth, Box)
		}
	}
	for i := range 8 {
		check("a letter", FileLetter(i), LetterPen, LetterWidth+1)
		check("a digit", RankDigit(i), LetterPen, LetterWidth+1)
	}
}
