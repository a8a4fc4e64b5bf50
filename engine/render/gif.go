package render

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/dchess/dchess/engine/chess"
)

// The time for which a GIF shows each position. Browsers slow down anything
// quicker than MinDelay.
const (
	MinDelay     = 20 * time.Millisecond
	defaultDelay = time.Second
	MaxDelay     = 10 * time.Second
)

const (
	// maxGIFBytes keeps a GIF under 6 MB in base64.
	maxGIFBytes = 4_000_000
	finalPause  = 3 * time.Second
	// maxGIFPixels bounds the frames times their area, and so the time taken.
	maxGIFPixels = 80_000_000
	maxGIFPlies  = maxGIFPixels/(MinSize*MinSize) - 1
)

// GIF draws a game as an animation that loops, a frame for each position.
type GIF struct {
	// White and Black are the players' names. If either is given, each side
	// gets a bar along its edge, so the picture is taller than it is wide.
	White, Black string
	// Result is how the game ended, as in PGN. "1-0", "0-1" and "1/2-1/2" also
	// bring the bars, and put each side's score on its bar in the last frame.
	Result string
	// Delay is how long each position shows; the last stays three seconds
	// more. Zero means a second.
	Delay time.Duration
}

// Plan is what a GIF will be, known before any of it is drawn.
type Plan struct {
	// Size is the side of the board. A long game gets less than was asked for.
	Size int
	// Pixels is the cost: a PNG of this area would take about as long.
	Pixels int
	// Warnings say how the picture will differ from what was asked for.
	Warnings []string
}

// Plan says what Render will do with a game of so many half-moves.
func (g GIF) Plan(plies int, opts Options) Plan {
	// The palette and the first and last frames cost as much as a few PNGs.
	// Any other frame paints only the squares that change.
	const pngsToStart, framesPerPNG, leastArea = 4, 16, 200 * 200
	frames := max(plies, 0) + 1
	largest := max(int(math.Sqrt(float64(maxGIFPixels/frames)))/side*side, MinSize)
	plan := Plan{Size: min(opts.size(), largest)}
	plan.Pixels = max(plan.Size*plan.Size, leastArea) * (pngsToStart + frames/framesPerPNG)
	if plan.Size < opts.size() {
		plan.Warnings = append(plan.Warnings, fmt.Sprintf(
			"A game of %d half-moves is drawn %d pixels wide, not %d, to keep the file small.", plies, plan.Size, opts.size()))
	}
	for colour, name := range g.names() {
		if shown, whole := drawableName(name, chess.Colour(colour)); !whole {
			plan.Warnings = append(plan.Warnings, fmt.Sprintf(
				"The picture has only Latin, Greek and Cyrillic letters, so it shows the name of the player with %s as %q.", chess.Colour(colour), shown))
		}
	}
	return plan
}

func (g GIF) names() [2]string { return [2]string{chess.White: g.White, chess.Black: g.Black} }

// scores returns each side's score, or nothing for a game that has not ended.
func (g GIF) scores() [2]string {
	return map[string][2]string{"1-0": {"1", "0"}, "0-1": {"0", "1"}, "1/2-1/2": {"½", "½"}}[g.Result]
}

// Render writes the game that moves make from start. opts.Arrows and
// opts.Highlights mark the last frame, and opts.LastMove is ignored. If
// anything is out of range, or ctx ends first, it writes nothing.
func (g GIF) Render(ctx context.Context, w io.Writer, start *chess.Position, moves []chess.Move, opts Options) error {
	if len(moves) > maxGIFPlies {
		return fmt.Errorf("a GIF shows at most %d half-moves, not %d", maxGIFPlies, len(moves))
	}
	pos := *start
	frames := append(make([]frame, 0, len(moves)+1), frame{board: *boardOf(&pos)})
	for i, move := range moves {
		if !pos.IsLegal(move) && (move != chess.NullMove || pos.InCheck()) {
			return fmt.Errorf("half-move %d is not legal in %s", i+1, pos.FEN())
		}
		pos.Play(move)
		frames = append(frames, frame{*boardOf(&pos), move})
	}
	return g.write(ctx, w, frames, opts)
}

// RenderDiagram writes one frame of any pieces, as [PNG.RenderDiagram] does.
func (g GIF) RenderDiagram(w io.Writer, pieces chess.Diagram, opts Options) error {
	return g.write(context.Background(), w, []frame{{board: board{pieces: pieces}}}, opts)
}

func (g GIF) write(ctx context.Context, w io.Writer, frames []frame, opts Options) error {
	if err := opts.validate(); err != nil {
		return err
	}
	if g.Delay = cmp.Or(g.Delay, defaultDelay); g.Delay < MinDelay || g.Delay > MaxDelay {
		return fmt.Errorf("a frame shows for %v to %v, not %v", MinDelay, MaxDelay, g.Delay)
	}
	opts.Size = g.Plan(len(frames)-1, opts).Size
	file, err := newAnimation(g, frames, &opts).encode(ctx)
	if err != nil {
		return err
	}
	_, err = w.Write(file)
	return err
}
