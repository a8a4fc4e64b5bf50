package collection

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/dchess/dchess/engine/internal/extsort"
)

// maxThemes lets a byte number every list.
const maxThemes = math.MaxUint8 - firstTheme

// Writer makes a file of any number of puzzles, in bounded memory.
type Writer struct {
	// What is sorted for a puzzle is its key, its position and moves, its place
	// from the last added, and the start of its record. So twins meet, the latest first.
	puzzles *extsort.Sorter
	// What is sorted for each place in a list is the list, the rating and the offset.
	places *extsort.Sorter
	added  uint32
	themes []string
	// Written is how many puzzles [Writer.WriteTo] wrote.
	Written int
}

// NewWriter starts a file. End ctx once it is written or given up.
func NewWriter(ctx context.Context) *Writer {
	return &Writer{puzzles: extsort.New(ctx), places: extsort.New(ctx)}
}

// Add takes a puzzle with a legal solution. It replaces any with the same position and moves.
func (w *Writer) Add(e *Entry) error {
	var numbers []byte
	for _, theme := range e.Themes {
		if !slices.Contains(w.themes, theme) {
			if len(w.themes) == maxThemes {
				return fmt.Errorf("an index holds %d themes, and %q is one more", maxThemes, theme)
			}
			w.themes = append(w.themes, theme)
		}
		if number := byte(slices.Index(w.themes, theme)); !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	w.added++
	puzzle := appendPuzzle(nil, e)
	item := append(order.AppendUint32(nil, key(e.Position.After(e.Solution...))), byte(len(puzzle)))
	item = order.AppendUint32(append(item, puzzle...), ^w.added)
	item = append(order.AppendUint16(item, uint16(e.Rating)), byte(len(numbers)))
	w.puzzles.Add(string(append(item, numbers...)))
	return nil
}

// WriteTo writes the file, once.
func (w *Writer) WriteTo(file io.Writer) (size int64, err error) {
	out := bufio.NewWriter(file)
	write := func(data []byte) {
		_, _ = out.Write(data) // Flush reports it
		size += int64(len(data))
	}
	write([]byte(firstLine))
	d, last := directory{w.themes, make([]uint32, firstTheme+len(w.themes))}, ""
	place := func(list, rating int) {
		d.Lengths[list]++
		w.places.Add(string(order.AppendUint32(order.AppendUint16([]byte{byte(list)}, uint16(rating)), uint32(size))))
	}
	for item, err := range w.puzzles.All() {
		if err != nil {
			return size, err
		}
		end := ratingAt + 1 + int(item[ratingAt])
		if item[:end] == last {
			continue
		}
		last = item[:end]
		r := record(item[:ratingAt] + item[end+4:] + item[ratingAt+1:end])
		place(byKey, 0)
		place(byRating, r.rating())
		for _, number := range r.themes() {
			place(firstTheme+int(number), r.rating())
		}
		write(r)
	}
	if w.Written = int(d.Lengths[byKey]); w.Written == 0 {
		return size, errors.New("there are no puzzles to index")
	}
	footer := order.AppendUint32(nil, uint32(size))
	for item, err := range w.places.All() {
		if err != nil {
			return size, err
		}
		write([]byte(item[len(item)-offsetSize:]))
	}
	footer = order.AppendUint32(footer, uint32(size))
	text, _ := json.Marshal(d) // strings and numbers always can be
	write(text)
	if write(order.AppendUint32(footer, uint32(size+footerSize))); size > math.MaxUint32 {
		return size, errors.New("an index of puzzles cannot pass 4 GB")
	}
	return size, out.Flush()
}
