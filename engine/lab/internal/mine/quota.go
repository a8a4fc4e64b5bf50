package mine

import (
	"fmt"
	"slices"

	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// Quota keeps a collection varied. Left to itself it would be nearly all easy puzzles of one move.
type Quota struct {
	Entries []collection.Entry

	perBand   int
	positions map[uint64]bool
	traps     map[string]bool
	bands     map[int]int
	themes    map[string]int
	oneMovers map[string]int // by main theme
}

const (
	bandWidth = 100 // rating points
	// Puzzles rated below easiest share one band.
	easiest = 700
	// subtle is the rating from which one move is a puzzle though it has no motif.
	subtle = 1900
	// openingMoves is how long the same traps recur with a pawn or two moved.
	openingMoves = 12
)

// NewQuota starts from some puzzles, and has room for so many in each 100 rating points.
func NewQuota(entries []collection.Entry, perBand int) *Quota {
	q := &Quota{perBand: perBand, positions: map[uint64]bool{}, traps: map[string]bool{}, bands: map[int]int{}, themes: map[string]int{}, oneMovers: map[string]int{}}
	for i := range entries {
		q.Add(&entries[i])
	}
	return q
}

// Add keeps a puzzle, whether or not it is wanted.
func (q *Quota) Add(e *collection.Entry) {
	q.Entries = append(q.Entries, *e)
	line := tactics.Replay(&e.Position, e.Solution...)
	for ply := 0; ply < line.Len(); ply += 2 {
		q.positions[line.At(ply).Hash()] = true // the end of one puzzle is not another
	}
	q.bands[band(e)]++
	for _, theme := range e.Themes {
		q.themes[theme]++
	}
	if len(e.Solution) == 1 && len(e.Themes) > 0 {
		q.oneMovers[e.Themes[0]]++
	}
	if e.Position.MoveNumber() <= openingMoves {
		q.traps[fmt.Sprint(e.Solution)] = true
	}
}

func band(e *collection.Entry) int { return max(e.Rating, easiest) / bandWidth }

// lacks reports whether a kind is still so rare that any puzzle of it is wanted.
func (q *Quota) lacks(k kind) bool {
	if k.leastRating > 0 {
		return q.bands[k.leastRating/bandWidth] < q.perBand/4
	}
	return q.themes[k.theme] < q.perBand/10
}

func (q *Quota) wants(e *collection.Entry) bool {
	switch {
	case isDull(e), e.Position.MoveNumber() <= openingMoves && q.traps[fmt.Sprint(e.Solution)]:
		return false
	case slices.ContainsFunc(e.Themes, func(theme string) bool { return q.lacks(kind{theme: theme}) }):
		return true
	case len(e.Solution) == 1 && e.Rating < subtle && q.oneMovers[e.Themes[0]] >= q.perBand*2/3:
		return false
	}
	return q.bands[band(e)] < q.perBand
}

// isDull reports whether a puzzle is one move with no motif, such as a plain recapture.
func isDull(e *collection.Entry) bool {
	return len(e.Solution) == 1 && e.Rating < subtle && !slices.ContainsFunc(e.Themes, func(theme string) bool { return theme != collection.Endgame })
}
