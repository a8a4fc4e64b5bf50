package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/lab/internal/sample"
	"github.com/dchess/dchess/engine/lab/internal/teach"
)

const progressInterval = 15 * time.Second

func init() {
	register[dataCommand]("data", "Make training data with a stronger engine as the teacher.")
}

type dataCommand struct {
	File      string `arg:"" help:"File of samples. One that exists is continued."`
	Positions int    `default:"10000000" help:"Stop when the file holds this many."`
	Teacher   string `default:"stockfish" help:"Command that starts the teacher."`
	Depth     int    `default:"0" help:"Depth of the teacher's searches. At 0 it only judges moves of our choosing, which is several times faster."`
	Lines     int    `default:"8" help:"Lines a search; each gives a position."`
	Games     string `type:"existingfile" help:"File with the moves of a real game on each line, to take up at any point."`
	Seed      uint64 `default:"1" help:"Use another for each file."`
}

func (c *dataCommand) Validate() error {
	if c.Depth < 0 || c.Lines < 1 || c.Lines > teach.MaxLines {
		return fmt.Errorf("--depth must be at least 0, and --lines from 1 to %d", teach.MaxLines)
	}
	return nil
}

func (c *dataCommand) Run(ctx context.Context, out io.Writer) (err error) {
	games, err := c.games()
	if err != nil {
		return err
	}
	file, err := os.OpenFile(c.File, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	have, err := seekLastSample(file)
	if err != nil {
		return err
	}

	began, reported := time.Now(), time.Now()
	return teach.Run(ctx, file, teach.Config{
		Teacher: c.Teacher, Depth: c.Depth, Lines: c.Lines, Positions: c.Positions - have, Games: games,
		// The count is part of the seed, so a continued file does not repeat its games.
		Seed: [2]uint64{c.Seed, uint64(have)},
		Progress: func(written int) {
			if time.Since(reported) >= progressInterval || have+written >= c.Positions {
				reported = time.Now()
				fmt.Fprintf(out, "%d of %d positions, %.0f a second\n",
					have+written, c.Positions, float64(written)/time.Since(began).Seconds())
			}
		},
	})
}

func (c *dataCommand) games() ([][]chess.Move, error) {
	if c.Games == "" {
		return nil, nil
	}
	text, err := os.ReadFile(c.Games)
	if err != nil {
		return nil, err
	}
	return teach.ReadGames(string(text))
}

// seekLastSample moves to the end of the last whole sample, so that one cut
// short by a crash is overwritten, and returns how many there are.
func seekLastSample(file *os.File) (int, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return 0, err
	}
	_, err = file.Seek(size-size%sample.Size, io.SeekStart)
	return int(size / sample.Size), err
}
