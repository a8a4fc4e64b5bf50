// Package people reads rated games between people, and splits them into parts
// for training, tuning and testing.
package people

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
)

// Game is a game of standard chess from the usual start.
type Game struct {
	Ratings [2]int // by colour
	Result  game.Result
	Moves   []chess.Move
	// Faulted marks the moves that are annotated as mistakes or blunders.
	Faulted []bool
}

// Part is a share of a file's games, picked by their numbers in it.
type Part string

// The parts.
const (
	Training Part = "training"
	Tuning   Part = "tuning"
	Test     Part = "test"
)

func partOf(number int) Part {
	switch number % 10 {
	case 0:
		return Test
	case 5:
		return Tuning
	}
	return Training
}

// errUnfit passes over a game that is sound, but of no use here.
var errUnfit = errors.New("not a rated game of standard chess")

// ReadFile gives read the text of a file, which is gzipped if its name says so. An error names the file.
func ReadFile(path string, read func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var text io.Reader = file
	if strings.HasSuffix(path, ".gz") {
		text, err = gzip.NewReader(file)
	}
	if err == nil {
		err = read(text)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Read returns one part of a file, which may be gzipped. It is PGN in which
// each game starts with its Event tag, or a table with a game on each line:
// White's rating, Black's, the speed, the result and the moves, between tabs.
func Read(path string, part Part) (games []Game, err error) {
	err = ReadFile(path, func(text io.Reader) error {
		lines, number := bufio.NewScanner(text), 0
		lines.Buffer(nil, 1<<20)
		for record, parse := range records(lines) {
			if number++; partOf(number) != part {
				continue
			}
			switch g, err := parse(record); {
			case err == nil:
				games = append(games, g)
			case !errors.Is(err, errUnfit):
				return fmt.Errorf("game %d: %w", number, err)
			}
		}
		return lines.Err()
	})
	if err == nil && len(games) == 0 {
		err = fmt.Errorf("%s has no rated games in its %s part", path, part)
	}
	return games, err
}

// records yields the text of each game, with what reads it.
func records(lines *bufio.Scanner) iter.Seq2[string, func(string) (Game, error)] {
	return func(yield func(string, func(string) (Game, error)) bool) {
		var record strings.Builder
		for lines.Scan() {
			line := strings.TrimPrefix(lines.Text(), "\ufeff")
			if strings.HasPrefix(line, "[Event ") && record.Len() > 0 {
				if !yield(record.String(), parsePGN) {
					return
				}
				record.Reset()
			}
			if record.Len() > 0 || strings.HasPrefix(line, "[") {
				record.WriteString(line + "\n")
			} else if line != "" && !yield(line, parseRow) {
				return
			}
		}
		if record.Len() > 0 {
			yield(record.String(), parsePGN)
		}
	}
}

func rated(white, black, result string) (Game, error) {
	w, whiteErr := strconv.Atoi(white)
	b, blackErr := strconv.Atoi(black)
	if whiteErr != nil || blackErr != nil {
		return Game{}, errUnfit
	}
	return Game{Ratings: [2]int{w, b}, Result: game.Result(result)}, nil
}

func parseRow(row string) (Game, error) {
	fields := strings.Split(row, "\t")
	if len(fields) < 5 {
		return Game{}, errors.New("it is neither PGN nor a row of two ratings, a speed, a result and moves")
	}
	g, err := rated(fields[0], fields[1], fields[3])
	if err != nil {
		return g, err
	}
	pos := chess.Start(chess.Standard)
	for word := range strings.FieldsSeq(fields[4]) {
		m, _, err := pos.ParseMove(strings.TrimRight(word, "?!"))
		if err != nil {
			return g, err
		}
		pos.Play(m)
		g.Moves, g.Faulted = append(g.Moves, m), append(g.Faulted, strings.HasSuffix(word, "?") && !strings.HasSuffix(word, "!?"))
	}
	return g, nil
}

func parsePGN(text string) (Game, error) {
	record, _, err := pgn.Reader{}.Read(text)
	if err != nil {
		return Game{}, err
	}
	g, err := rated(record.Tag("WhiteElo"), record.Tag("BlackElo"), record.Tag("Result"))
	if err != nil || *record.Game.Start() != chess.Start(chess.Standard) {
		return g, errUnfit
	}
	for node := record.Game.Root().Next(); node != nil && node.Move() != chess.NullMove; node = node.Next() {
		faulted := false
		for _, glyph := range node.Glyphs() {
			faulted = faulted || glyph == game.Mistake || glyph == game.Blunder
		}
		g.Moves, g.Faulted = append(g.Moves, node.Move()), append(g.Faulted, faulted)
	}
	return g, nil
}

// Moment is a position of a game, and the move that was played in it.
type Moment struct {
	Position chess.Position
	// History and Moves are the hashes and the moves that came before.
	History []uint64
	Moves   []chess.Move
	Played  chess.Move
	Rating  int
	Faulted bool
}

// Moments yields the game's moments in order.
func (g *Game) Moments() iter.Seq[Moment] {
	return func(yield func(Moment) bool) {
		pos, history := chess.Start(chess.Standard), make([]uint64, 0, len(g.Moves))
		for ply, m := range g.Moves {
			if !yield(Moment{pos, history[:ply:ply], g.Moves[:ply:ply], m, g.Ratings[pos.Turn()], g.Faulted[ply]}) {
				return
			}
			history = append(history, pos.Hash())
			pos.Play(m)
		}
	}
}

// Counts reports whether the moment is past the tenth half-move. Earlier
// moves are mostly known by heart, and are left out of every figure.
func (m *Moment) Counts() bool { return len(m.Moves) >= 10 }
