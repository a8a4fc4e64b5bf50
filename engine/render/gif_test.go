package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

func line(t testing.TB, pos chess.Position, ucis string) (moves []chess.Move) {
	t.Helper()
	for uci := range strings.FieldsSeq(ucis) {
		moves = append(moves, play(t, &pos, uci))
	}
	return moves
}

// animation reads a GIF back with the standard library's decoder, and lays
// each frame over those before it, as a viewer does.
func animation(t *testing.T, g render.GIF, pos *chess.Position, moves []chess.Move, opts render.Options) (screens []*image.RGBA, file *gif.GIF) {
	t.Helper()
	var out bytes.Buffer
	if err := g.Render(t.Context(), &out, pos, moves, opts); err != nil {
		t.Fatal(err)
	}
	file, err := gif.DecodeAll(&out)
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(image.Rect(0, 0, file.Config.Width, file.Config.Height))
	for _, frame := range file.Image {
		imagedraw.Draw(screen, frame.Rect, frame, frame.Rect.Min, imagedraw.Over)
		screens = append(screens, &image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
	}
	return screens, file
}

// difference returns the largest and the mean difference in a channel, of 255.
func difference(a *image.RGBA, b image.Image) (largest int, mean float64) {
	other := image.NewRGBA(b.Bounds())
	imagedraw.Draw(other, other.Rect, b, image.Point{}, imagedraw.Src)
	for i, level := range a.Pix {
		gap := int(max(level, other.Pix[i]) - min(level, other.Pix[i]))
		largest, mean = max(largest, gap), mean+float64(gap)/float64(len(a.Pix))
	}
	return largest, mean
}

func TestEachFrameLooksLikeThePNGOfItsPosition(t *testing.T) {
	for name, opts := range map[string]render.Options{
		"plain": {Size: 240},
		"with every option": {
			Size: 203, Orientation: chess.Black, Light: color.RGBA{0xde, 0xe3, 0xe6, 0xff}, Dark: color.RGBA{0x33, 0x66, 0x99, 0xff},
			Arrows: []render.Arrow{{From: square("a1"), To: square("h8")}}, Highlights: square("d4").Bitboard(),
		},
	} {
		t.Run(name, func(t *testing.T) {
			// En passant, promotion with check, and castling.
			pos := position(t, "r3k3/1P1p4/8/4P3/8/8/8/4K2R b K - 0 1", chess.Standard)
			moves := line(t, *pos, "d7d5 e5d6 e8d7 b7b8n d7d6 e1g1")
			screens, _ := animation(t, render.GIF{}, pos, moves, opts)
			if len(screens) != len(moves)+1 {
				t.Fatalf("%d frames for %d moves", len(screens), len(moves))
			}
			for i, screen := range screens {
				still := opts
				if i > 0 {
					still.LastMove = moves[i-1]
					pos.Play(still.LastMove)
				}
				if i < len(moves) {
					still.Arrows, still.Highlights = nil, 0
				}
				if largest, mean := difference(screen, picture(t, pos, still)); largest > 32 || mean > 0.2 {
					t.Errorf("frame %d differs by up to %d, and by %.2f on average", i, largest, mean)
				}
			}
		})
	}
}

func TestAGIFLoopsAndPausesAtTheEnd(t *testing.T) {
	pos := position(t, twoKings, chess.Standard)
	passes := []chess.Move{chess.NullMove, chess.NullMove}
	for delay, want := range map[time.Duration][]int{0: {100, 100, 400}, 246 * time.Millisecond: {25, 25, 325}} {
		if _, file := animation(t, render.GIF{Delay: delay}, pos, passes, render.Options{Size: 64}); !slices.Equal(file.Delay, want) || file.LoopCount != 0 {
			t.Errorf("delay %v gave %v hundredths and %d loops", delay, file.Delay, file.LoopCount)
		}
	}
}

func TestNamesStandOnTheirOwnSides(t *testing.T) {
	const size, bar = 140, 14
	bars := func(g render.GIF, orientation chess.Colour) (top, bottom []byte) {
		screens, _ := animation(t, g, position(t, twoKings, chess.Standard), nil, render.Options{Size: size, Orientation: orientation})
		if got := screens[0].Rect.Dy(); got != size+2*bar {
			t.Fatalf("the picture is %d high", got)
		}
		// Only the ink is compared, as each picture has a palette of its own.
		for i, level := range screens[0].Pix {
			screens[0].Pix[i] = level / 0xc0
		}
		return screens[0].Pix[:bar*size*4], screens[0].Pix[(size+bar)*size*4:]
	}
	top, bottom := bars(render.GIF{White: "Ann", Black: strings.Repeat("W", 64)}, chess.White)
	turnedTop, turnedBottom := bars(render.GIF{White: "Ann", Black: strings.Repeat("W", 64)}, chess.Black)
	ink := func(pixels []byte) int { return bytes.Count(pixels, []byte{1, 1, 1, 1}) }
	if ink(bottom) == 0 || ink(bottom) >= ink(top) || ink(turnedTop) >= ink(turnedBottom) {
		t.Errorf("ink from White's side: %d above, %d below; from Black's: %d, %d", ink(top), ink(bottom), ink(turnedTop), ink(turnedBottom))
	}
}

func TestTheResultShowsInTheLastFrameOnly(t *testing.T) {
	const size, bar = 280, 20
	pos := position(t, twoKings, chess.Standard)
	// scores returns the ink at the right of the upper and the lower bar, in each of two frames.
	scores := func(result string) (ink [2][2]int) {
		screens, _ := animation(t, render.GIF{Result: result}, pos, []chess.Move{chess.NullMove}, render.Options{Size: size})
		for frame, screen := range screens {
			for i, top := range [2]int{0, size + bar} {
				for at := range bar * bar {
					ink[frame][i] += int(screen.RGBAAt(size-bar+at%bar, top+at/bar).R / 0x80)
				}
			}
		}
		return ink
	}
	white, black, draw := scores("1-0"), scores("0-1"), scores("1/2-1/2")
	zero, one := white[1][0], white[1][1]
	if white[0] != [2]int{} || one == 0 || one >= zero || black[1] != [2]int{one, zero} || draw[1][0] == 0 || draw[1][0] != draw[1][1] {
		t.Errorf("ink for 1-0: %v, for 0-1: %v, for a draw: %v", white, black, draw)
	}
	if screens, _ := animation(t, render.GIF{Result: "*"}, pos, nil, render.Options{Size: size}); screens[0].Rect.Dy() != size {
		t.Error("a game that goes on has bars")
	}
}

func TestThePlanShrinksOnlyALongGame(t *testing.T) {
	for _, test := range []struct{ plies, asked, want int }{{160, 0, 480}, {300, 480, 480}, {10, 2048, 2048}, {160, 2048, 704}, {2000, 2048, 192}} {
		plan := render.GIF{}.Plan(test.plies, render.Options{Size: test.asked})
		if shrunk := test.want < test.asked; plan.Size != test.want || shrunk != (len(plan.Warnings) == 1) {
			t.Errorf("%d half-moves at %d: %+v, want size %d", test.plies, test.asked, plan, test.want)
		}
	}
}

func TestAGIFThatCannotBeMadeWritesNothing(t *testing.T) {
	pos := position(t, start, chess.Standard)
	e4 := line(t, *pos, "e2e4")
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	tests := []struct {
		ctx   context.Context
		delay time.Duration
		size  int
		moves []chess.Move
		want  string
	}{
		{t.Context(), time.Millisecond, 64, nil, "not 1ms"},
		{t.Context(), time.Minute, 64, nil, "not 1m0s"},
		{t.Context(), 0, 63, nil, "not 63"},
		{t.Context(), 0, 64, slices.Repeat(e4, 2), "half-move 2 is not legal"},
		{t.Context(), 0, 64, make([]chess.Move, 20_000), "not 20000"},
		{ended, 0, 64, e4, "context canceled"},
	}
	for _, test := range tests {
		var out bytes.Buffer
		err := render.GIF{Delay: test.delay}.Render(test.ctx, &out, pos, test.moves, render.Options{Size: test.size})
		if err == nil || !strings.Contains(err.Error(), test.want) || out.Len() > 0 {
			t.Errorf("wrote %d bytes with error %v, want none and %q", out.Len(), err, test.want)
		}
	}
}

// randomGame returns a game of random moves that does not end early.
func randomGame(plies int) (moves []chess.Move) {
	random := rand.New(rand.NewPCG(1, 2))
	for pos := chess.Start(chess.Standard); len(moves) < plies; {
		legal := pos.LegalMoves(nil)
		move, next := legal[random.IntN(len(legal))], pos
		if next.Play(move); next.CountMoves() > 0 {
			pos, moves = next, append(moves, move)
		}
	}
	return moves
}

// queenChase returns a costly game: most frames span the board, and redraw a
// queen and the glow of a check.
func queenChase(t testing.TB, plies int) (*chess.Position, []chess.Move) {
	t.Helper()
	pos := position(t, "7k/Q7/8/8/8/8/7K/q7 w - - 0 1", chess.Standard)
	return pos, slices.Repeat(line(t, *pos, "a7b8 h8h7 b8a7 h7h8 h2h3 a1h1 h3g3 h1a1 g3h2 a1b2 h2h1 b2a1 h1h2 a1b1 a7a8 h8h7 a8a7 h7h8 h2h3 b1b2 h3g3 b2a1 g3h2 a1h1 h2g3 h1b1 g3h2 b1a1"), plies)[:plies]
}

func TestAGIFStaysSmall(t *testing.T) {
	pos := chess.Start(chess.Standard)
	var out bytes.Buffer
	if err := (render.GIF{White: "Ann", Black: "Bo"}).Render(t.Context(), &out, &pos, randomGame(160), render.Options{}); err != nil || out.Len() > 1e6 {
		t.Errorf("80 moves took %d bytes, with error %v", out.Len(), err)
	}
}

func BenchmarkGIF(b *testing.B) {
	run := func(name string, pos *chess.Position, moves []chess.Move, size int) {
		b.Run(fmt.Sprintf("%s-%d-plies-%d", name, len(moves), size), func(b *testing.B) {
			var out bytes.Buffer
			g, opts := render.GIF{White: "Ann", Black: "Bo"}, render.Options{Size: size}
			b.ReportAllocs()
			for b.Loop() {
				out.Reset()
				if err := g.Render(b.Context(), &out, pos, moves, opts); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(out.Len()), "file-bytes")
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*g.Plan(len(moves), opts).Pixels), "ns/priced-pixel")
		})
	}
	pos := chess.Start(chess.Standard)
	run("random", &pos, nil, render.MinSize)
	run("random", &pos, randomGame(160), render.DefaultSize)
	for _, plies := range []int{18, 160, 2000} {
		run("random", &pos, randomGame(plies), render.MaxSize)
		contrived, moves := queenChase(b, plies)
		run("chase", contrived, moves, render.MaxSize)
	}
}
