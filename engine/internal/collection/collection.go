// Package collection is the format of a file of puzzles, which is read where it
// lies: a line that names the themes, and then records of one size.
package collection

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// MaxPlies is the longest solution that a record holds.
const MaxPlies = 9

// A record is a half-byte for each square, a byte of flags, the en passant
// square, the move number, the rating, a half-byte for each theme, and the
// moves. Numbers are little-endian, and lists end at a zero.
const (
	flagsAt     = 32
	enPassantAt = flagsAt + 1
	numberAt    = enPassantAt + 1
	ratingAt    = numberAt + 1
	themesAt    = ratingAt + 2
	movesAt     = themesAt + maxThemes/2
	recordSize  = movesAt + 2*MaxPlies

	maxThemes = 8
	maxNames  = 15
)

// The flags are a bit for each of these, and then one for Black to move.
const castlingLetters = "KQkq"

// Entry is a puzzle of standard chess.
type Entry struct {
	Position chess.Position
	Solution []chess.Move
	Rating   int
	Themes   []string
}

// Collection is an open file.
type Collection struct {
	names   []string
	records string
}

// Open reads the first line of a file, and copies nothing.
func Open(file string) (Collection, error) {
	header, records, found := strings.Cut(file, "\n")
	if !found || len(records)%recordSize != 0 {
		return Collection{}, errors.New("this is not a whole collection of puzzles")
	}
	return Collection{strings.Fields(header), records}, nil
}

// Themes lists the themes that some puzzle has, in alphabetical order.
func (c Collection) Themes() []string { return slices.Clone(c.names) }

// Len returns the number of puzzles.
func (c Collection) Len() int { return len(c.records) / recordSize }

func (c Collection) record(i int) record { return record(c.records[i*recordSize:][:recordSize]) }

// Rating returns the rating of a puzzle.
func (c Collection) Rating(i int) int { return int(c.record(i).word(ratingAt)) }

// Has reports whether a puzzle has a theme.
func (c Collection) Has(i int, theme string) bool {
	r := c.record(i)
	for n := 0; n < maxThemes && r.nibble(themesAt, n) != 0; n++ {
		if c.name(r.nibble(themesAt, n)) == theme {
			return true
		}
	}
	return false
}

func (c Collection) name(number byte) string {
	if int(number) > len(c.names) {
		return ""
	}
	return c.names[number-1]
}

// At unpacks a puzzle. It fails only if the file is damaged.
func (c Collection) At(i int) (Entry, error) {
	r := c.record(i)
	pos, err := chess.ParseFEN(r.fen(), chess.Standard)
	if err != nil {
		return Entry{}, fmt.Errorf("puzzle %d: %w", i, err)
	}
	e := Entry{Position: pos, Rating: c.Rating(i), Themes: []string{}}
	for n := range r.plies() {
		if !pos.IsLegal(r.move(n)) {
			return Entry{}, fmt.Errorf("puzzle %d: half-move %d is not legal", i, n+1)
		}
		pos.Play(r.move(n))
		e.Solution = append(e.Solution, r.move(n))
	}
	for n := 0; n < maxThemes && r.nibble(themesAt, n) != 0; n++ {
		e.Themes = append(e.Themes, c.name(r.nibble(themesAt, n)))
	}
	return e, nil
}

// Find returns the puzzle that passes through pos with rest left to play.
func (c Collection) Find(pos *chess.Position, rest []chess.Move) (Entry, bool) {
	if len(rest) == 0 || pos.Variant() != chess.Standard {
		return Entry{}, false
	}
	for i := range c.Len() {
		if !c.record(i).endsWith(rest) {
			continue
		}
		e, err := c.At(i)
		if err != nil {
			continue
		}
		reached := e.Position
		for _, m := range e.Solution[:len(e.Solution)-len(rest)] {
			reached.Play(m)
		}
		if reached.Hash() == pos.Hash() {
			return e, true
		}
	}
	return Entry{}, false
}
