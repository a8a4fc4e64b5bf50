package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/internal/collection"
)

// Filter narrows the choice of a puzzle. The zero value takes any.
type Filter struct {
	// Rating asks for a puzzle within 100 points. Where fewer than ten are so
	// near, the choice is among the ten nearest.
	Rating int
	// Theme is one of [Collection.Themes], in our spelling or Lichess's.
	Theme string
}

// ErrNoSuchTheme is wrapped by the error for a theme that no puzzle has.
var ErrNoSuchTheme = errors.New("no puzzle has that theme")

const (
	nearRating = 100
	leastPool  = 10
	// The day's puzzle is for everyone, so it is neither trivial nor out of reach.
	dailyRating, dailyReach = 1500, 400
)

// Pick is [Collection.Pick] with the built-in puzzles.
func Pick(seed uint64, filter Filter) (p Puzzle, warning string, err error) {
	return builtIn().Pick(seed, filter)
}

// Daily is [Collection.Daily] with the built-in puzzles.
func Daily(day time.Time, filter Filter) (p Puzzle, warning string, err error) {
	return builtIn().Daily(day, filter)
}

// Pick returns a puzzle. Seeds that follow one another go through all that pass
// the filter before any repeats. The warning says if the puzzle is not near the
// rating asked for.
func (c *Collection) Pick(seed uint64, filter Filter) (p Puzzle, warning string, err error) {
	return c.pick(seed, filter, filter.Rating, nearRating)
}

// Daily returns the puzzle of the day in UTC. With no rating asked for, it is
// of middling difficulty.
func (c *Collection) Daily(day time.Time, filter Filter) (p Puzzle, warning string, err error) {
	const secondsPerDay = 24 * 60 * 60
	seed := uint64(day.Truncate(secondsPerDay*time.Second).Unix() / secondsPerDay)
	if filter.Rating != 0 {
		return c.Pick(seed, filter)
	}
	return c.pick(seed, filter, dailyRating, dailyReach)
}

func (c *Collection) pick(seed uint64, filter Filter, rating, reach int) (p Puzzle, warning string, err error) {
	var entry collection.Entry
	theme, kind := "", "puzzles"
	err = c.read(func(puzzles *collection.Collection) (err error) {
		list := puzzles.ByRating()
		if strings.TrimSpace(filter.Theme) != "" {
			if list, theme = puzzles.WithTheme(filter.Theme); list.Len() == 0 {
				text := fmt.Sprintf("No puzzle has the theme %.40q. The themes are %s.", filter.Theme, strings.Join(puzzles.Themes(), ", "))
				return &refusal{text, ErrNoSuchTheme}
			}
			kind += " with the theme " + theme
		}
		from, to := 0, list.Len()
		if rating != 0 {
			from, to = nearest(list, rating, reach)
		}
		entry, err = list.At(from + shuffle(seed, to-from))
		return err
	})
	if err != nil {
		return Puzzle{}, "", err
	}
	if filter.Rating != 0 && max(entry.Rating-rating, rating-entry.Rating) > nearRating {
		warning = fmt.Sprintf("There are too few %s near %d, so this one is rated %d.", kind, rating, entry.Rating)
	}
	if p = fromCollection(&entry); theme != "" && !slices.Contains(p.Themes, theme) {
		p.Themes = append(p.Themes, theme)
	}
	return p, warning, nil
}

// nearest returns the part of a list that is within reach of a rating, or else the few nearest.
func nearest(list collection.List, rating, reach int) (from, to int) {
	from, to = list.Below(rating-reach), list.Below(rating+reach+1)
	for to-from < min(leastPool, list.Len()) {
		if from == 0 || to < list.Len() && list.Rating(to)-rating < rating-list.Rating(from-1) {
			to++
		} else {
			from--
		}
	}
	return from, to
}

// shuffle gives each number below n to one of any n seeds in a row. It strides by
// about the golden section of n, so neighbouring seeds land far apart.
func shuffle(seed uint64, n int) int {
	size := uint64(n)
	stride := size * 618 / 1000
	for gcd(stride, size) != 1 {
		stride++
	}
	return int((seed%size + 1) * stride % size)
}

func gcd(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
