package calibrate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/human"
	"github.com/dchess/dchess/engine/internal/remote"
)

// Verdict is the judge's score for a move.
type Verdict struct {
	Move  chess.Move
	Score int
	// Share is the chance that the move had of being judged, or 0 if it was judged
	// only because it was played. Unlikely moves are too many to judge, so a few
	// that are drawn by lot stand for them all.
	Share float64
}

// sureToBeJudged is the chance of being played from which a move is always judged.
const sureToBeJudged = 0.05

// Judge scores moves with another engine, and keeps its verdicts in a file.
type Judge struct {
	command, limit string
	engine         *remote.Engine
	known          map[string][]Verdict
	file           *os.File
}

// OpenJudge reads the verdicts so far. The engine is started only if more are needed.
func OpenJudge(path, command, limit string) (*Judge, error) {
	j := &Judge{command: command, limit: limit, known: map[string][]Verdict{}}
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Split(line, "\t")
		verdicts := make([]Verdict, len(fields)-1)
		for i, field := range fields[1:] {
			if _, err := fmt.Sscan(field, (*uint16)(&verdicts[i].Move), &verdicts[i].Score, &verdicts[i].Share); err != nil {
				return nil, fmt.Errorf("%s is not a file of verdicts: %w", path, err)
			}
		}
		j.known[fields[0]] = verdicts
	}
	j.file, err = os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	return j, err
}

// Close stops the engine and closes the file.
func (j *Judge) Close() error {
	if j.engine != nil {
		j.engine.Close()
	}
	return j.file.Close()
}

// Hear gives a case its verdicts.
func (j *Judge) Hear(ctx context.Context, c *Case) (err error) {
	key := fmt.Sprintf("%s, %s, %s", j.limit, c.Position.FEN(), c.Position.UCI(c.Played))
	if c.Verdicts = j.known[key]; len(c.Verdicts) > 0 {
		return nil
	}
	if j.engine == nil {
		if j.engine, err = remote.Start(ctx, remote.Config{Command: j.command}); err != nil {
			return err
		}
	}
	if c.Verdicts, err = j.score(c); err != nil {
		return err
	}
	line := []byte(key)
	for _, v := range c.Verdicts {
		line = fmt.Appendf(line, "\t%d %d %.5g", uint16(v.Move), v.Score, v.Share)
	}
	_, err = j.file.Write(append(line, '\n'))
	return err
}

func (j *Judge) score(c *Case) ([]Verdict, error) {
	position := "fen " + c.Position.FEN()
	if err := j.engine.Go(position, j.limit); err != nil {
		return nil, err
	}
	answer, err := j.engine.Wait()
	if err != nil {
		return nil, err
	}
	best, _ := remote.FindMove(&c.Position, answer.Best)
	verdicts := summon(c, best)
	for _, v := range verdicts {
		if err := j.engine.Go(position, j.limit+" searchmoves "+c.Position.UCI(v.Move)); err != nil {
			return nil, err
		}
	}
	for i := range verdicts {
		if answer, err = j.engine.Wait(); err != nil {
			return nil, err
		}
		if len(answer.Lines) == 0 {
			return nil, fmt.Errorf("%s gave no score for %s", j.command, position)
		}
		verdicts[i].Score = answer.Lines[0].Score
	}
	return verdicts, nil
}

// summon picks the moves to judge.
func summon(c *Case, best chess.Move) (verdicts []Verdict) {
	ranking := human.Rank(c.query(c.Rating))
	random := rand.New(rand.NewPCG(c.Position.Hash(), 2))
	for i, chance := range chances(ranking.Odds(human.Params{Sharpness: 100})) {
		const leastShare = 0.005
		m, share := ranking.Candidates[i].Move, min(max(chance/sureToBeJudged, leastShare), 1)
		switch {
		case m == best:
			verdicts = slices.Insert(verdicts, 0, Verdict{Move: m, Share: 1})
		case random.Float64() < share:
			verdicts = append(verdicts, Verdict{Move: m, Share: share})
		case m == c.Played:
			verdicts = append(verdicts, Verdict{Move: m})
		}
	}
	return verdicts
}

func chances(odds []int) []float64 {
	total := 0
	for _, o := range odds {
		total += o
	}
	shares := make([]float64, len(odds))
	for i, o := range odds {
		shares[i] = float64(o) / float64(total)
	}
	return shares
}
