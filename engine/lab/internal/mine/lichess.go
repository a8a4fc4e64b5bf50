package mine

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/lab/remote"
)

// ReadLichess reads up to limit puzzles to fit to, and up to limit that are set
// aside: those on every tenth line. The file is Lichess's CSV, with a header.
func ReadLichess(r io.Reader, limit int) (fit, aside []collection.Entry, err error) {
	rows := csv.NewReader(r)
	header, err := rows.Read()
	if err != nil {
		return nil, nil, err
	}
	fen, moves, rating := slices.Index(header, "FEN"), slices.Index(header, "Moves"), slices.Index(header, "Rating")
	if min(fen, moves, rating) < 0 {
		return nil, nil, errors.New("the first line must name the columns FEN, Moves and Rating")
	}
	for line := 2; len(aside) < limit; line++ {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, nil, err
		}
		part := &fit
		if line%10 == 0 {
			part = &aside
		}
		if len(*part) == limit {
			continue
		}
		entry, err := lichessEntry(row[fen], row[moves], row[rating])
		if err != nil {
			return nil, nil, fmt.Errorf("line %d: %w", line, err)
		}
		*part = append(*part, entry)
	}
	return fit, aside, nil
}

// lichessEntry plays the first of the moves, which sets the puzzle.
func lichessEntry(fen, moves, rating string) (e collection.Entry, err error) {
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		return e, err
	}
	for i, text := range strings.Fields(moves) {
		m, ok := remote.FindMove(&pos, text)
		if !ok {
			return e, fmt.Errorf("%s is not legal", text)
		}
		if pos.Play(m); i == 0 {
			e.Position = pos
		} else {
			e.Solution = append(e.Solution, m)
		}
	}
	if len(e.Solution) == 0 {
		return e, errors.New("there is no solution")
	}
	e.Rating, err = strconv.Atoi(rating)
	return e, err
}
