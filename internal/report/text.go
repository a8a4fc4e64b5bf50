package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/dchess/dchess/engine/review"
)

// maxListed keeps the report to a screen. JSON has the rest.
const maxListed = 5

var causes = map[review.Cause]string{
	review.AllowsMate: "Allowed mate", review.MissesMate: "Missed mate", review.LosesMaterial: "Lost material",
	review.MissesMaterial: "Missed material", review.AllowsDraw: "Allowed a draw", review.Position: "Spoilt the position",
}

// Text writes each game's notable moves or, for a player, a line for each game and then the lessons.
func (r *Report) Text() string {
	var text strings.Builder
	for _, g := range r.Games {
		switch {
		case g.Review == nil:
		case r.Player != nil:
			fmt.Fprintf(&text, "%s: accuracy %.1f%%\n", g.Title(), g.Review.Accuracy.Of(g.side))
		default:
			fmt.Fprintf(&text, "%s\n%s\n", g.Title(), g.Review.Notable().Text())
		}
	}
	if r.Player != nil {
		r.Player.write(&text)
	}
	return text.String()
}

func (p *Player) write(w io.Writer) {
	fmt.Fprintf(w, "\n%s: %s\n\nAccuracy %.1f%%\n", p.Name, p.Results, p.Accuracy)
	for _, phase := range []review.Phase{review.Opening, review.Middlegame, review.Endgame} {
		if accuracy, ok := p.Phases[phase]; ok {
			fmt.Fprintf(w, "  %-10s  %5.1f%%\n", phase, accuracy)
		}
	}
	list(w, "Openings", p.Openings, func(o Opening) string { return fmt.Sprintf("%s, as %s: %s", o.Name, o.Colour, o.Results) })
	list(w, "Mistakes and blunders", p.Faults, func(f Fault) string {
		kind := causes[f.Cause]
		if f.Motif != "" {
			kind += " (" + strings.ReplaceAll(f.Motif, "_", " ") + ")"
		}
		return fmt.Sprintf("%s: %d\n    Game %d, %s: %s", kind, f.Count, f.Worst.Game, f.Worst.Move, f.Worst.Comment)
	})
	list(w, "Find the better move", p.Puzzles, func(e Example) string {
		return fmt.Sprintf("Game %d, in place of %s\n    %s", e.Game, e.Move, e.Puzzle)
	})
}

func list[T any](w io.Writer, heading string, items []T, describe func(T) string) {
	if len(items) > 0 {
		fmt.Fprintf(w, "\n%s\n", heading)
	}
	for _, item := range items[:min(len(items), maxListed)] {
		fmt.Fprintf(w, "  %s\n", describe(item))
	}
	if len(items) > maxListed {
		fmt.Fprintf(w, "  and %d more\n", len(items)-maxListed)
	}
}

func (r Results) String() string {
	return fmt.Sprintf("played %d, won %d, drew %d, lost %d", r.Games, r.Wins, r.Draws, r.Losses)
}
