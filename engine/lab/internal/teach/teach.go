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
	Teacher   string // the command that starts it
	Depth     int
	Lines     int // lines a search; the end of each is one more scored position
	Positions int
	Seed      [2]uint64
	// Progress is told how many positions have been written.
	Progress func(written int)
}

const (
	// parallelGames keeps the teacher's input full. Their commands must fit a pipe.
	parallelGames = 64
	readPause     = 3 * time.Millisecond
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

	c := class{teacher: teacher, limit: "depth " + strconv.Itoa(config.Depth), random: rand.New(rand.NewPCG(config.Seed[0], config.Seed[1]))}
	for i := range c.games {
		if err := c.ask(ctx, &c.games[i]); err != nil {
			return err
		}
	}
	for written := 0; written < config.Positions; {
		records, err := c.round(ctx)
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
	teacher *remote.Engine
	limit   string
	random  *rand.Rand
	games   [parallelGames]lesson
}

// ask queues a search of the game's position, or of a new game's if it is over.
func (c *class) ask(ctx context.Context, game *lesson) error {
	for !game.ongoing() {
		*game = lesson{pos: randomStart(c.random), started: true}
		game.wander(ctx, c.random)
		game.wander(ctx, c.random)
	}
	// The counters are left out: the teacher would shrink its score as the
	// fifty-move rule nears, which the network cannot see.
	return c.teacher.Go("fen "+strings.Join(strings.Fields(game.pos.FEN())[:4], " "), c.limit)
}

// round takes one answer for each game and returns the records they give.
func (c *class) round(ctx context.Context) (records []byte, err error) {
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
		records = game.appendSamples(records, lines)
		game.advance(ctx, lines, c.random)
		if err := c.ask(ctx, game); err != nil {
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
