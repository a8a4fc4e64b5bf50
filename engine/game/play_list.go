package game

import (
	"cmp"
	"fmt"

	"github.com/dchess/dchess/engine/chess"
)

// PlayList plays a list of moves, as [chess.SplitMoves] splits it, in place of
// whatever followed the current position. With the zero Language, a list that
// is not English is read in the one language that fits it.
//
// After an error the game stands before the move at fault, except that a list
// that is too long gives ErrTooLong before any move is played.
func (g *Game) PlayList(list string, language chess.Language) (warnings []string, err error) {
	plies := 0
	for range chess.SplitMoves(list) {
		if plies++; g.Ply()+plies > MaxPlies {
			return nil, ErrTooLong
		}
	}
	if plies == 0 {
		return nil, nil
	}
	g.Truncate()
	g.Grow(plies + inlinePlies)
	from := g.current
	if warnings, err = g.playWords(list, language); err == nil || language != 0 {
		return warnings, err
	}
	// English has failed, so start afresh.
	fault := g.current
	g.GoTo(from)
	language, warning, doubt := g.position.GuessLanguage(chess.SplitMoves(list))
	if language == 0 {
		g.GoTo(fault)
		return nil, cmp.Or(doubt, err)
	}
	g.Truncate()
	warnings, err = g.playWords(list, language)
	return append([]string{warning}, warnings...), err
}

func (g *Game) playWords(list string, language chess.Language) (warnings []string, err error) {
	const maxWarnings = 5 // or a thousand null moves would earn a thousand
	warned := 0
	for word := range chess.SplitMoves(list) {
		warning, err := g.playText(word, language)
		if err != nil {
			return nil, err
		}
		if warning == "" {
			continue
		}
		if warned++; warned <= maxWarnings {
			warnings = append(warnings, fmt.Sprintf("Half-move %d: %s", g.Ply(), warning))
		}
	}
	if warned > maxWarnings {
		warnings = append(warnings, fmt.Sprintf("%d more of the moves had warnings.", warned-maxWarnings))
	}
	return warnings, nil
}
