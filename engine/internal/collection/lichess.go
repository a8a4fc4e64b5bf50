package collection

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/plaintext"
)

// RowError is a row that is no puzzle. The rows after it are still read.
type RowError struct {
	Line  int
	Cause error
}

func (e *RowError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// ReadLichess yields the puzzles of Lichess's CSV, which a spreadsheet may have
// saved again. After any error but a [*RowError] it yields no more.
func ReadLichess(r io.Reader) iter.Seq2[Entry, error] {
	const titleLines = 20 // that may stand above the header
	return func(yield func(Entry, error) bool) {
		// A row is a line, so that a stray quotation mark cannot swallow the rest of the file.
		lines := bufio.NewScanner(plaintext.NewReader(r))
		lines.Split(scanLines)
		var t *table
		n := 1
		for ; lines.Scan() && (t != nil || n <= titleLines); n++ {
			if t == nil {
				t = readHeader(lines.Text())
				continue
			}
			cells := split(lines.Text(), t.separator)
			if slices.Equal(cells, t.header) || !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
				continue
			}
			e, err := t.entry(cells)
			if err != nil {
				err = &RowError{n, err}
			}
			if !yield(e, err) {
				return
			}
		}
		switch err := lines.Err(); {
		case err != nil && (t != nil || !errors.Is(err, bufio.ErrTooLong)):
			yield(Entry{}, fmt.Errorf("line %d: %w", n, err))
		case t == nil:
			yield(Entry{}, errors.New("this is not Lichess's CSV of puzzles, whose first line names the columns FEN, Moves and Rating"))
		}
	}
}

// scanLines is [bufio.ScanLines], and also ends a line at a carriage return alone.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// table says where a file keeps what we need. Only themes may be missing, as -1.
type table struct {
	separator                  rune
	header                     []string
	fen, moves, rating, themes int
	spellings                  map[string]string
}

func readHeader(line string) *table {
	for _, separator := range ",;\t|" {
		header := split(line, separator)
		column := func(name string) int {
			return slices.IndexFunc(header, func(cell string) bool { return strings.EqualFold(cell, name) })
		}
		t := &table{separator, header, column("FEN"), column("Moves"), column("Rating"), column("Themes"), map[string]string{}}
		if min(t.fen, t.moves, t.rating) >= 0 {
			return t
		}
	}
	return nil
}

func split(line string, separator rune) (cells []string) {
	if strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		cells, _ = reader.Read() // with lazy quotes, any line is a row
	} else {
		cells = strings.Split(line, string(separator))
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

// ratingCell allows a mark after the thousands, and zeros after a decimal point or comma.
var ratingCell = regexp.MustCompile(`^\+?(?:([1-9])[,.'’\pZ](\d{3})|0*([1-9]\d{0,3}))(?:[.,]0+)?$`)

func (t *table) entry(cells []string) (e Entry, err error) {
	last := max(t.fen, t.moves, t.rating, t.themes)
	if len(cells) <= last || len(cells) > len(t.header) && cells[len(t.header)] != "" {
		return e, fmt.Errorf("it has %d cells, and the header has %d", len(cells), len(t.header))
	}
	digits := ratingCell.FindStringSubmatch(cells[t.rating])
	if digits == nil {
		return e, fmt.Errorf("the rating %.20q is not a whole number from 1 to 9999", cells[t.rating])
	}
	e.Rating, _ = strconv.Atoi(strings.Join(digits[1:], ""))
	if e.Position, e.Solution, err = readPuzzle(cells[t.fen], cells[t.moves]); err != nil || t.themes < 0 {
		return e, err
	}
	for word := range strings.FieldsSeq(cells[t.themes]) {
		name, ok := t.spellings[word]
		if !ok {
			if name, ok = ourSpelling(word); !ok {
				return e, fmt.Errorf("the theme %.50q is not one word of letters and digits", word)
			}
			if len(t.spellings) < maxThemes {
				t.spellings[word] = name
			}
		}
		e.Themes = append(e.Themes, name)
	}
	sortThemes(e.Themes)
	return e, nil
}

// readPuzzle plays the first of the moves, which is the opponent's.
func readPuzzle(fen, moves string) (start chess.Position, solution []chess.Move, err error) {
	words := strings.Fields(moves)
	if len(words) == 0 || len(words)%2 != 0 || len(words) > MaxPlies+1 {
		return start, nil, fmt.Errorf("it has %d moves, not an even number from 2 to %d of which the first is the opponent's", len(words), MaxPlies+1)
	}
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		return start, nil, err
	}
	for i, word := range words {
		m, _, err := pos.ParseMove(word)
		if err != nil {
			return start, nil, err
		}
		if pos.Play(m); i == 0 {
			start = pos
		} else {
			solution = append(solution, m)
		}
	}
	return start, solution, nil
}
