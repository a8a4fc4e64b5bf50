// Package datagen makes training data. Our network plays quick, varied games,
// and a stronger one, the teacher, scores quiet positions along the way.
package datagen

import (
	"context"
	"io"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// Config says what data to make.
type Config struct {
	// Teacher starts a program that reads a FEN on each line, and prints for
	// each a line with the centipawns for the side to move.
	Teacher   string
	Positions int
	Seed      [2]uint64
	// Games, if any, are real ones from the usual array, to take up at any point.
	Games [][]chess.Move
	// Progress is told how many positions have been written.
	Progress func(written int)
}

const (
	batchSize = 4096
	// realShare percent of the batches come from real games, if there are any.
	realShare = 55
	// maxScore leaves out positions too won to teach anything.
	maxScore = 2500
)

// Run writes at least config.Positions samples, in whole records.
func Run(ctx context.Context, out io.Writer, config Config) error {
	teacher, err := startTeacher(ctx, config.Teacher)
	if err != nil {
		return err
	}
	defer teacher.close()

	m := &mover{random: rand.New(rand.NewPCG(config.Seed[0], config.Seed[1]))}
	var positions []chess.Position
	for written := 0; written < config.Positions; {
		fromReal := len(config.Games) > 0 && m.random.IntN(100) < realShare
		for positions = positions[:0]; len(positions) < batchSize; {
			if fromReal {
				positions = realGame(config.Games, m).play(m, positions)
			} else {
				positions = randomGame(m).play(m, positions)
			}
		}
		scores, err := teacher.score(positions)
		if err != nil {
			return err
		}
		records := encode(positions, scores)
		if _, err := out.Write(records); err != nil {
			return err
		}
		written += len(records) / sample.Size
		config.Progress(written)
	}
	return nil
}

func encode(positions []chess.Position, scores []int) []byte {
	records := make([]byte, 0, len(scores)*sample.Size)
	for i, score := range scores {
		if max(score, -score) <= maxScore {
			record := sample.New(&positions[i], score)
			records = append(records, record[:]...)
		}
	}
	return records
}
