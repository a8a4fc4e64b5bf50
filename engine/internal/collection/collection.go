// Package collection is the format of a file of puzzles, which is read where it
// lies. The built-in puzzles and an operator's index are both such files.
//
// A file holds, with numbers in big-endian order:
//
//   - the line "DChess puzzles 1", whose number is the format's version;
//   - a record for each puzzle, in the order of their keys;
//   - lists of the records' offsets, of four bytes each: all in that order, all
//     by rating, and then those of each theme by rating;
//   - a directory, in JSON, of the themes' names and the lists' lengths;
//   - the offsets of the lists and of the directory, and the file's size, in four bytes each.
package collection

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sort"

	"github.com/dchess/dchess/engine/chess"
)

const (
	magic      = "DChess puzzles "
	firstLine  = magic + "1\n"
	offsetSize = 4
	footerSize = 3 * offsetSize
)

// The lists, in their order in a file.
const (
	byKey = iota
	byRating
	firstTheme
)

var order = binary.BigEndian

type directory struct {
	Themes  []string `json:"themes"`
	Lengths []uint32 `json:"lengths"`
}

// Entry is a puzzle of standard chess.
type Entry struct {
	Position chess.Position
	Solution []chess.Move
	Rating   int
	Themes   []string
}

// Collection is an open file. Open checks only its frame, so reading one that is
// damaged within may panic, as an index out of range: see mmap.Guard.
type Collection struct {
	file   []byte
	themes []string
	lists  []List
}

var errCut = errors.New("this index of puzzles is cut short or damaged")

// Open reads a file's directory, and copies nothing else.
func Open(file []byte) (*Collection, error) {
	switch {
	case !bytes.HasPrefix(file, []byte(magic)):
		return nil, errors.New(`this is not an index of puzzles; "dchess index puzzles" makes one`)
	case len(file) < len(firstLine)+footerSize:
		return nil, errCut
	case !bytes.HasPrefix(file, []byte(firstLine)):
		return nil, errors.New("this index of puzzles was made by a later version of DChess")
	}
	end := uint64(len(file) - footerSize)
	footer := func(n uint64) uint64 { return uint64(order.Uint32(file[end+n*offsetSize:])) }
	at, directoryAt := footer(0), footer(1)
	var d directory
	if footer(2) != uint64(len(file)) || directoryAt > end ||
		json.Unmarshal(file[directoryAt:end], &d) != nil || len(d.Lengths) != firstTheme+len(d.Themes) {
		return nil, errCut
	}
	c := &Collection{file: file, themes: d.Themes}
	for _, length := range d.Lengths {
		next := at + uint64(length)*offsetSize
		if next > directoryAt {
			return nil, errCut
		}
		c.lists, at = append(c.lists, List{c, file[at:next]}), next
	}
	if at != directoryAt || c.ByRating().Len() == 0 {
		return nil, errCut
	}
	return c, nil
}

// Themes lists the themes that some puzzle has, in alphabetical order.
func (c *Collection) Themes() (themes []string) {
	for i, theme := range c.themes {
		if c.lists[firstTheme+i].Len() > 0 {
			themes = append(themes, theme)
		}
	}
	slices.Sort(themes)
	return themes
}

// ByRating lists every puzzle, the easiest first.
func (c *Collection) ByRating() List { return c.lists[byRating] }

// WithTheme lists the puzzles of a theme in any spelling, the easiest first, and gives the theme's name.
func (c *Collection) WithTheme(theme string) (list List, name string) {
	want := themeKey(theme)
	if i := slices.IndexFunc(c.themes, func(name string) bool { return themeKey(name) == want }); i >= 0 {
		return c.lists[firstTheme+i], c.themes[i]
	}
	return List{}, ""
}

// All yields every puzzle, in no useful order.
func (c *Collection) All() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for i := range c.lists[byKey].Len() {
			if !yield(c.lists[byKey].At(i)) {
				return
			}
		}
	}
}

// Find returns the puzzle that passes through pos with rest left to play, which must be legal.
// One that starts there is preferred.
func (c *Collection) Find(pos *chess.Position, rest []chess.Move) (found Entry, ok bool) {
	// mostAlike bounds the work where many puzzles end in one position, as in a trap of the opening.
	const mostAlike = 200
	if len(rest) == 0 || pos.Variant() != chess.Standard {
		return Entry{}, false
	}
	list, want := c.lists[byKey], key(pos.After(rest...))
	first := sort.Search(list.Len(), func(i int) bool { return list.record(i).key() >= want })
	for i := first; i < min(list.Len(), first+mostAlike) && list.record(i).key() == want; i++ {
		e, err := list.At(i)
		played := len(e.Solution) - len(rest)
		if err == nil && played >= 0 && slices.Equal(e.Solution[played:], rest) && e.Position.After(e.Solution[:played]...).Hash() == pos.Hash() {
			if found, ok = e, true; played == 0 {
				break
			}
		}
	}
	return found, ok
}

// List is some of a collection's puzzles.
type List struct {
	of      *Collection
	offsets []byte
}

// Len returns the number of puzzles.
func (l List) Len() int { return len(l.offsets) / offsetSize }

func (l List) record(i int) record { return l.of.file[order.Uint32(l.offsets[i*offsetSize:]):] }

// Rating returns the rating of a puzzle.
func (l List) Rating(i int) int { return l.record(i).rating() }

// Below returns how many puzzles are rated below a rating.
func (l List) Below(rating int) int {
	return sort.Search(l.Len(), func(i int) bool { return l.Rating(i) >= rating })
}

// At unpacks a puzzle. It fails only if the file is damaged.
func (l List) At(i int) (Entry, error) {
	e, err := l.record(i).unpack(l.of.themes)
	if err != nil {
		return Entry{}, fmt.Errorf("a puzzle of the index is damaged: %w", err)
	}
	return e, nil
}
