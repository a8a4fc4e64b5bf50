// Package teach makes training data: a stronger engine plays quick, varied
// games, and the quiet positions that it meets are kept with its scores.
package teach

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/remote"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// Config says what data to make.
type Config struct {
	Teacher string // the command that starts it
	// Depth is that of the teacher's searches. At 0 it only judges moves of our choosing.
	Depth     int
	Lines     int // lines a search; the end of each is one more scored position
	Positions int
	Seed      [2]uint64
	// Games, if any, are real ones from the usual array, to take up at any point.
	Games [][]chess.Move
	// Progress is told how many positions have been written.
	Progress func(written int)
}

// MaxLines keeps the commands of all the games within a pipe.
const MaxLines = 16

const (
	// parallelGames keeps the teacher's input full. Their commands must fit a pipe.
	parallelGames = 128
	readPause     = 2 * time.Millisecond
	// realShare percent of them are taken up from real games, if there are any.
	realShare = 55
)

// Run writes at least config.Positions samples, in whole records.
func Run(ctx context.Context, out io.Writer, config Config) error {
	teacher, err := remote.Start(ctx, remote.Config{
		Command: config.Teacher,
		Options: []string{"UCI_Chess960=true", "Hash=2", "MultiPV=" + strconv.Itoa(config.Lines)},
		Pause:   readPause,
	})
	if err != nil {
		return err
	}
	defer teacher.Close()

	c := &class{Config: config, teacher: teacher}
	c.wanderer.random = rand.New(rand.NewPCG(config.Seed[0], config.Seed[1]))
	for i := range c.games {
		c.games[i].real = len(config.Games) > 0 && i < parallelGames*realShare/100
		if err := c.ask(&c.games[i]); err != nil {
			return err
		}
	}
	for written := 0; written < config.Positions; {
		records, err := c.round()
		if err != nil {
			return err
		}
		if _, err := out.Write(records); err != nil {
			return err
		}
		written += len(records) / sample.Size
		config.Progress(written)
	}
	return nil
}

// class is the games that one teacher plays at once.
type class struct {
	wanderer wanderer
	Config
	teacher *remote.Engine
	games   [parallelGames]lesson
}

// ask queues a search of the game's position, or of a new game's if it is over.
func (c *class) ask(game *lesson) error {
	for !game.ongoing() {
		c.restart(game)
	}
	limit := "depth " + strconv.Itoa(c.Depth)
	if c.Depth == 0 {
		words := []string{"depth 1 searchmoves"}
		for _, m := range c.wanderer.questions(&game.pos, c.Lines) {
			words = append(words, game.pos.UCI(m))
		}
		limit = strings.Join(words, " ")
	}
	// The counters are left out: the teacher would shrink its score as the
	// fifty-move rule nears, which the network cannot see.
	return c.teacher.Go("fen "+strings.Join(strings.Fields(game.pos.FEN())[:4], " "), limit)
}

func (c *class) restart(game *lesson) {
	random := c.wanderer.random
	*game = lesson{started: true, real: game.real}
	if game.real {
		game.pos = realStart(c.Games, &c.wanderer)
		game.wander(&c.wanderer, random.IntN(maxOwnPlies))
	} else {
		game.pos = randomStart(random)
		game.wander(&c.wanderer, minOwnPlies+maxOwnPlies)
	}
}

// round takes one answer for each game and returns the records they give.
func (c *class) round() (records []byte, err error) {
	for i := range c.games {
		game := &c.games[i]
		answer, err := c.teacher.Wait()
		if err != nil {
			return nil, err
		}
		lines, err := resolve(&game.pos, answer.Lines)
		if err != nil {
			return nil, err
		}
		records = game.appendSamples(records, lines, c.Depth > 0)
		game.advance(lines, &c.wanderer)
		if err := c.ask(game); err != nil {
			return nil, err
		}
	}
	return records, nil
}

// resolve plays out the teacher's lines.
func resolve(pos *chess.Position, reported []remote.Line) ([]line, error) {
	lines := make([]line, len(reported))
	for i, r := range reported {
		lines[i] = line{score: r.Score, end: *pos}
		for _, text := range r.Moves {
			m, ok := remote.FindMove(&lines[i].end, text)
			if !ok {
				return nil, fmt.Errorf("the teacher's line %v is illegal in %s", r.Moves, pos.FEN())
			}
			lines[i].moves = append(lines[i].moves, m)
			lines[i].end.Play(m)
		}
	}
	if len(lines) == 0 || len(lines[0].moves) == 0 {
		return nil, fmt.Errorf("the teacher gave no line for %s", pos.FEN())
	}
	return lines, nil
}
