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
	"github.com/dchess/dchess/engine/lab/remote"
)

// MoveScore is the judge's score for a move.
type MoveScore struct {
	Move  chess.Move
	Score int
	// Share is the chance that the move had of being judged, or 0 if it was judged
	// only because it was played. Unlikely moves are too many to judge, so a few
	// that are drawn at random stand for them all.
	Share float64
}

// sureToBeJudged is the chance of being played from which a move is always judged.
const sureToBeJudged = 0.05

// Judge scores moves with another engine, and keeps its scores in a file.
type Judge struct {
	command, limit string
	engine         *remote.Engine
	known          map[string][]MoveScore
	file           *os.File
}

// OpenJudge reads the scores so far. The engine is started only if more are needed.
func OpenJudge(path, command, limit string) (*Judge, error) {
	j := &Judge{command: command, limit: limit, known: map[string][]MoveScore{}}
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Split(line, "\t")
		scores := make([]MoveScore, len(fields)-1)
		for i, field := range fields[1:] {
			if _, err := fmt.Sscan(field, (*uint16)(&scores[i].Move), &scores[i].Score, &scores[i].Share); err != nil {
				return nil, fmt.Errorf("%s is not a file of scores: %w", path, err)
			}
		}
		j.known[fields[0]] = scores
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

// Score gives a case its scores.
func (j *Judge) Score(ctx context.Context, c *Case) (err error) {
	key := fmt.Sprintf("%s, %s, %s", j.limit, c.Position.FEN(), c.Position.UCI(c.Played))
	if c.Scores = j.known[key]; len(c.Scores) > 0 {
		return nil
	}
	if j.engine == nil {
		if j.engine, err = remote.Start(ctx, remote.Config{Command: j.command}); err != nil {
			return err
		}
	}
	if c.Scores, err = j.score(c); err != nil {
		return err
	}
	line := []byte(key)
	for _, v := range c.Scores {
		line = fmt.Appendf(line, "\t%d %d %.5g", uint16(v.Move), v.Score, v.Share)
	}
	_, err = j.file.Write(append(line, '\n'))
	return err
}

func (j *Judge) score(c *Case) ([]MoveScore, error) {
	position := "fen " + c.Position.FEN()
	if err := j.engine.Go(position, j.limit); err != nil {
		return nil, err
	}
	answer, err := j.engine.Wait()
	if err != nil {
		return nil, err
	}
	best, _ := remote.FindMove(&c.Position, answer.Best)
	scores := movesToJudge(c, best)
	for _, v := range scores {
		if err := j.engine.Go(position, j.limit+" searchmoves "+c.Position.UCI(v.Move)); err != nil {
			return nil, err
		}
	}
	for i := range scores {
		if answer, err = j.engine.Wait(); err != nil {
			return nil, err
		}
		if len(answer.Lines) == 0 {
			return nil, fmt.Errorf("%s gave no score for %s", j.command, position)
		}
		scores[i].Score = answer.Lines[0].Score
	}
	return scores, nil
}

// movesToJudge picks the moves to judge.
func movesToJudge(c *Case, best chess.Move) (scores []MoveScore) {
	ranking := human.Rank(c.query(c.Rating))
	random := rand.New(rand.NewPCG(c.Position.Hash(), 2))
	for i, chance := range chances(ranking.Odds(human.Params{Sharpness: 100})) {
		const leastShare = 0.005
		m, share := ranking.Candidates[i].Move, min(max(chance/sureToBeJudged, leastShare), 1)
		switch {
		case m == best:
			scores = slices.Insert(scores, 0, MoveScore{Move: m, Share: 1})
		case random.Float64() < share:
			scores = append(scores, MoveScore{Move: m, Share: share})
		case m == c.Played:
			scores = append(scores, MoveScore{Move: m})
		}
	}
	return scores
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
