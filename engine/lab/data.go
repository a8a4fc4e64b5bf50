package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/lab/internal/datagen"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

const progressInterval = 15 * time.Second

type dataCommand struct {
	File      string `arg:"" help:"File of samples. One that exists is continued."`
	Positions int    `default:"10000000" help:"Stop when the file holds this many."`
	Teacher   string `required:"" help:"Command that starts the teacher, which answers each line of FEN with a line of centipawns."`
	Games     string `type:"existingfile" help:"File with the moves of a real game on each line, to take up at any point."`
	Seed      uint64 `default:"1" help:"Use another for each file."`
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
	return datagen.Run(ctx, file, datagen.Config{
		Teacher: c.Teacher, Positions: c.Positions - have, Games: games,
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
	return datagen.ReadGames(string(text))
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
