package params

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/dchess/dchess/engine/plaintext"
)

// synonyms are words that other chess programs use for our parameters.
var synonyms = map[string]string{
	"position": "fen", "board": "fen", "history": "moves", "san": "move", "uci": "move", "player": "name",
	"side": "colour", "difficulty": "level", "skill": "level", "multipv": "lines", "movetime": "time_ms", "searchmoves": "only",
	"width": "size", "flip": "orientation", "rating": "elo", "lang": "language", "motif": "theme", "day": "date",
}

func (v *Values) warnOfUnknown(names []string, targets []any) {
	const maxWarnings = 10
	var warned []string
	for _, name := range names {
		switch {
		case slices.Contains(warned, name):
		case len(warned) == maxWarnings:
			v.Warnings = append(v.Warnings, "Ignored still more unknown parameters.")
			return
		default:
			warned = append(warned, name)
			v.Warnings = append(v.Warnings, fmt.Sprintf("Ignored %s, which this route does not use.%s", plaintext.Quote(name), suggest(name, targets)))
		}
	}
}

func suggest(unknown string, targets []any) string {
	if unknown == "state" {
		return " Send the members of state themselves, beside move."
	}
	var names []string
	for _, target := range targets {
		for _, p := range Of(target) {
			names = append(names, p.Name)
		}
	}
	nearest := synonyms[unknown]
	if !slices.Contains(names, nearest) {
		const mostWrong = 2.0 / 3 // a far-fetched name still shows how ours are spelt
		nearest = Nearest(unknown, names, mostWrong)
	}
	if nearest == "" {
		return ""
	}
	return fmt.Sprintf(" Did you mean %q?", nearest)
}

// Nearest returns the candidate that word is most likely a slip for, or "" if
// more than the share mostWrong of its letters would have to change.
func Nearest(word string, candidates []string, mostWrong float64) string {
	const shortestStem, longestSlip = 3, 32
	if len(word) > longestSlip {
		return ""
	}
	nearest, least := "", len(word)
	for _, candidate := range candidates {
		distance := levenshtein.ComputeDistance(word, candidate)
		jumbled := sorted(word) == sorted(candidate)
		cutShort := len(word) >= shortestStem && strings.HasPrefix(candidate, word)
		if jumbled || cutShort {
			distance = min(distance, 1)
		}
		if distance < least && float64(distance)/float64(max(len(word), len(candidate))) <= mostWrong {
			nearest, least = candidate, distance
		}
	}
	return nearest
}

func sorted(word string) string {
	return string(slices.Sorted(slices.Values([]byte(word))))
}
