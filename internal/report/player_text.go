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
	review.MissesMaterial: "Missed material", review.AllowsDraw: "Allowed a draw", review.Position: "Other faults",
}

func (p *player) write(w io.Writer) {
	fmt.Fprintf(w, "\n%s: %s\n\nAccuracy %.1f%%\n", p.Name, p.results, p.Accuracy.value())
	for _, phase := range []review.Phase{review.Opening, review.Middlegame, review.Endgame} {
		if accuracy, ok := p.Phases[phase]; ok {
			fmt.Fprintf(w, "  %-10s  %5.1f%%\n", phase, accuracy.value())
		}
	}
	list(w, "Mistakes and blunders, the most avoidable first", p.Faults, func(f fault) string {
		kind := causes[f.Cause]
		if f.Motif != "" {
			kind += " (" + strings.ReplaceAll(f.Motif, "_", " ") + ")"
		}
		return fmt.Sprintf("%s: %d\n    Game %d, %s: %s", kind, f.Count, f.Worst.Game, f.Worst.moveAndTime(), f.Worst.Comment)
	})
	var paces []string
	for i, at := range []pace{p.Time.Hasty, p.Time.TimeTrouble, p.Time.Other} {
		if when := [...]string{"In haste", "In time trouble", "Otherwise"}[i]; at.Moves > 0 {
			paces = append(paces, fmt.Sprintf("%s: %d in %d moves (%d%%)", when, at.Faults, at.Moves, 100*at.Faults/at.Moves))
		}
	}
	list(w, "Mistakes and blunders, by the clock", paces, func(line string) string { return line })
	list(w, "Find the better move", p.Puzzles, func(e example) string {
		return fmt.Sprintf("Game %d, in place of %s; %.0f%% of such players find it\n    %s", e.Game, e.Move, 100*e.BestChance, e.Puzzle)
	})
	list(w, "Openings", p.Openings, func(o opening) string { return fmt.Sprintf("%s, as %s: %s", o.Name, o.Colour, o.results) })
}

func (e example) moveAndTime() string {
	if e.Seconds == nil {
		return e.Move
	}
	return fmt.Sprintf("%s, after %g s", e.Move, *e.Seconds)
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

func (r results) String() string {
	return fmt.Sprintf("played %d, won %d, drew %d, lost %d", r.Games, r.Wins, r.Draws, r.Losses)
}
