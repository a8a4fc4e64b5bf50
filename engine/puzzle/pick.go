package puzzle

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/internal/collection"
)

// The puzzles are in no order, so neighbouring seeds and days have nothing in common.
//
//go:embed puzzles.bin
var file string

func builtIn() collection.Collection {
	c, err := collection.Open(file)
	if err != nil {
		panic("puzzle: " + err.Error()) // the file is compiled in
	}
	return c
}

// Themes lists the themes that the collection has, in alphabetical order.
func Themes() []string { return builtIn().Themes() }

// Wish narrows the choice of a puzzle. The zero value takes any.
type Wish struct {
	// Rating asks for a puzzle within 100 points. Where fewer than ten are so
	// near, the choice is among the ten nearest.
	Rating int
	// Theme is one of [Themes].
	Theme string
}

const (
	nearRating = 100
	leastPool  = 10
	// The day's puzzle is for everyone, so it is neither trivial nor out of reach.
	dailyRating, dailyReach = 1500, 400
)

// Pick returns a puzzle of the collection. Seeds that follow one another go
// through all that fit the wish before any repeats. The warning says if the
// puzzle is not near the rating wished for.
func Pick(seed uint64, wish Wish) (p Puzzle, warning string, err error) {
	return pick(seed, wish, wish.Rating, nearRating)
}

// Daily returns the puzzle of the day in UTC. With no rating wished for, it is
// of middling difficulty.
func Daily(day time.Time, wish Wish) (p Puzzle, warning string, err error) {
	const secondsPerDay = 24 * 60 * 60
	seed := uint64(day.Truncate(secondsPerDay*time.Second).Unix() / secondsPerDay)
	if wish.Rating != 0 {
		return Pick(seed, wish)
	}
	return pick(seed, wish, dailyRating, dailyReach)
}

func pick(seed uint64, wish Wish, rating, reach int) (p Puzzle, warning string, err error) {
	c, kind := builtIn(), "puzzles"
	theme := strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(strings.TrimSpace(wish.Theme)))
	if theme != "" {
		if !slices.Contains(c.Themes(), theme) {
			return Puzzle{}, "", refuse("No puzzle has the theme %.40q. The themes are %s.", wish.Theme, strings.Join(c.Themes(), ", "))
		}
		kind += " with the theme " + theme
	}
	var pool []int
	for i := range c.Len() {
		if theme == "" || c.Has(i, theme) {
			pool = append(pool, i)
		}
	}
	if rating != 0 {
		pool = nearest(c, pool, rating, reach)
	}
	entry, err := c.At(pool[seed%uint64(len(pool))])
	if err != nil {
		return Puzzle{}, "", err
	}
	if wish.Rating != 0 && distance(entry.Rating, wish.Rating) > nearRating {
		warning = fmt.Sprintf("There are too few %s near %d, so this one is rated %d.", kind, wish.Rating, entry.Rating)
	}
	return fromCollection(&entry), warning, nil
}

// nearest keeps the puzzles within reach of a rating, or else the few nearest.
func nearest(c collection.Collection, pool []int, rating, reach int) (near []int) {
	for _, i := range pool {
		if distance(c.Rating(i), rating) <= reach {
			near = append(near, i)
		}
	}
	if len(near) >= leastPool {
		return near
	}
	slices.SortStableFunc(pool, func(a, b int) int { return distance(c.Rating(a), rating) - distance(c.Rating(b), rating) })
	return pool[:min(len(pool), leastPool)]
}

func distance(a, b int) int { return max(a-b, b-a) }

func fromCollection(e *collection.Entry) Puzzle {
	p := Puzzle{Position: e.Position, Solution: e.Solution, Rating: e.Rating, Themes: e.Themes, proven: true}
	p.Message = p.winningTask()
	return p
}
