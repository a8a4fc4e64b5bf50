package params

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/dchess/dchess/internal/problem"
)

// maxIgnored bounds the warnings about names, which a body could hold by the thousand.
const maxIgnored = 10

// synonyms are words that other chess programs use for our parameters.
var synonyms = map[string]Name{
	"position": FEN, "board": FEN, "history": Moves, "san": Move, "uci": Move, "player": Player,
	"side": Colour, "difficulty": Level, "skill": Level, "multipv": Lines, "movetime": TimeMS,
	"width": Size, "flip": Orientation, "rating": Elo, "lang": Language, "motif": Theme, "day": Date,
}

// lookUp finds the parameter that a client means by word, or warns that there is none.
func (v *Values) lookUp(word string) (Name, bool) {
	known := spellings[word]
	if known == 0 {
		word = strings.ToLower(strings.TrimFunc(word, isBlank))
		known = spellings[word]
	}
	if accepted := known & v.Accepted; accepted != 0 {
		return accepted.first(), true
	}
	if len(v.ignored) <= maxIgnored && !slices.Contains(v.ignored, word) {
		v.ignored = append(v.ignored, word)
		v.warnIgnored(word, known != 0)
	}
	return 0, false
}

func (v *Values) warnIgnored(word string, knownElsewhere bool) {
	quoted := problem.Quote(word)
	switch nearest := v.nearest(word); {
	case len(v.ignored) > maxIgnored:
		v.Warn("Ignored still more unknown parameters.")
	case knownElsewhere:
		v.Warn("Ignored %s, which this route does not use.", quoted)
	case word == "state":
		v.Warn("Ignored %s. Send the members of state themselves, beside move.", quoted)
	case nearest != "":
		v.Warn("Ignored the unknown parameter %s. Did you mean %q?", quoted, nearest)
	default:
		v.Warn("Ignored the unknown parameter %s.", quoted)
	}
}

func (v *Values) nearest(word string) string {
	if n, ok := synonyms[word]; ok && v.Accepted.Has(n) {
		return n.String()
	}
	var names []string
	for n := range v.Accepted.All {
		names = append(names, n.String())
	}
	const mostWrong = 2.0 / 3 // a far-fetched name still shows how ours are spelt
	return Nearest(word, names, mostWrong)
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
