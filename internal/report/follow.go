package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// follow keeps only the games of the one player that asked names, and returns the name in full.
func (r *Report) follow(asked string) (string, error) {
	games := map[string]int{}
	for _, g := range r.Games {
		games[g.Tags.Get("White")]++
		games[g.Tags.Get("Black")]++
	}
	delete(games, "")
	delete(games, "?")
	names := commonestFirst(games)
	if len(names) == 0 {
		return "", fmt.Errorf("these games name no players, so %q cannot be followed", asked)
	}

	fits := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.EqualFold(name, asked) })
	if len(fits) == 0 {
		fits = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
			return !strings.Contains(strings.ToLower(name), strings.ToLower(asked))
		})
		if slices.ContainsFunc(fits, func(name string) bool { return !strings.EqualFold(name, fits[0]) }) {
			return "", fmt.Errorf("%q fits several players: %s", asked, sample(fits))
		}
	}
	if len(fits) == 0 {
		return "", fmt.Errorf("nobody called %q plays in these games; those who play most are: %s", asked, sample(names))
	}

	r.Games = slices.DeleteFunc(r.Games, func(g *Game) bool {
		if strings.EqualFold(g.Tags.Get("White"), fits[0]) {
			return false
		}
		g.side = chess.Black
		return !strings.EqualFold(g.Tags.Get("Black"), fits[0])
	})
	return fits[0], nil
}

func commonestFirst[K cmp.Ordered](counts map[K]int) []K {
	return slices.SortedFunc(maps.Keys(counts), func(a, b K) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

func sample(names []string) string { return strings.Join(names[:min(len(names), 5)], "; ") }
