// Package imitate trains the network of package human to name the moves that people played.
package imitate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

// Config says how to train.
type Config struct {
	// Work is a folder for the glances and the checkpoint. Training continues from what is there.
	Work string
	// From, if set, is a network to start from.
	From        policy.Network
	Epochs      int
	Rate, Decay float64
	// Progress is called after each lesson.
	Progress func(Progress)
}

// Progress is how far training has come, and how it did in its last lesson.
type Progress struct {
	Lessons, Of int
	Score
}

const (
	// A lesson is that many games, whose positions are shuffled together.
	lessonGames = 2048
	batch       = 1024
	warmUpSteps = 200
	// One position in amnesia is shown without its past, as one that was set up is.
	amnesia     = 16
	scoredOneIn = 32
)

// state is all that training must keep to be continued.
type state struct {
	weights, means, variances []row
	lessons, steps            int
}

// Run trains on games and returns the network's file.
func Run(ctx context.Context, games []people.Game, config Config) ([]byte, error) {
	if err := os.MkdirAll(config.Work, 0o750); err != nil {
		return nil, err
	}
	checkpoint := filepath.Join(config.Work, "checkpoint")
	s, err := restore(checkpoint, config.From)
	if err != nil {
		return nil, err
	}
	p := &pupil{kernels: fastest(), weights: s.weights, gradient: make([]row, policy.Rows())}
	lessons := slices.Collect(slices.Chunk(games, lessonGames))
	for total := config.Epochs * len(lessons); s.lessons < total; {
		if err := ctx.Err(); err != nil {
			return nil, fmt.Errorf("stopped after %d lessons, from which the same command continues: %w", s.lessons, err)
		}
		which := s.lessons % len(lessons)
		examples, err := prepare(lessons[which], filepath.Join(config.Work, fmt.Sprint("glances-", which)))
		if err != nil {
			return nil, err
		}
		score := s.learn(p, examples, &config, total)
		if err := s.save(checkpoint); err != nil {
			return nil, err
		}
		config.Progress(Progress{s.lessons, total, score})
	}
	return quantise(s.weights), nil
}

type example struct {
	people.Moment
	evals []policy.MoveEval
}

func prepare(games []people.Game, path string) ([]example, error) {
	var examples []example
	count := 0
	for _, g := range games {
		for moment := range g.Moments() {
			examples = append(examples, example{Moment: moment})
			count += moment.Position.CountMoves()
		}
	}
	evals, err := glancesAt(games, count, path)
	if err != nil {
		return nil, err
	}
	for i := range examples {
		moves := examples[i].Position.CountMoves()
		examples[i].evals, evals = evals[:moves], evals[moves:]
	}
	return examples, nil
}

// learn goes through one lesson, out of a total.
func (s *state) learn(p *pupil, examples []example, config *Config, total int) (score Score) {
	random := rand.New(rand.NewPCG(uint64(s.lessons), 1))
	features, sieve := new(policy.Features), newSieve()
	var buffer [chess.MaxMoves]chess.Move
	for done, i := range random.Perm(len(examples)) {
		e := &examples[i]
		input := policy.Input{Position: &e.Position, Rating: e.Rating, Moves: e.Position.LegalMoves(buffer[:0]), Evals: e.evals}
		if random.IntN(amnesia) > 0 {
			input.History, input.Played = e.History, e.Moves
		}
		played, scored := slices.Index(input.Moves, e.Played), done%scoredOneIn == 0 && e.Counts()
		if sieve.sift(&input, played, random); scored {
			sieve.keepAll(&input)
		}
		features.ExtractBoard(input)
		for _, m := range sieve.kept {
			features.ExtractMove(m)
		}
		chances, played := p.forward(features, sieve.shares), slices.Index(sieve.kept, played)
		if scored {
			score.Add(float64(chances[played]), chances[played] == slices.Max(chances))
		}
		p.backward(features, played, random)
		if (done+1)%batch == 0 || done+1 == len(examples) {
			elapsed := (float64(s.lessons) + float64(done)/float64(len(examples))) / float64(total)
			s.step(p, config.Rate*(1-elapsed), config.Decay)
		}
	}
	s.lessons++
	return score
}

func (s *state) step(p *pupil, rate, decay float64) {
	const meanGain, varianceGain = 0.1, 0.002
	s.steps++
	rate *= min(float64(s.steps)/warmUpSteps, 1)
	now := pace{
		meanGain: meanGain, varianceGain: varianceGain, epsilon: 1e-2, negligible: 1e-12, limit: maxWeight, keep: float32(1 - rate*decay),
		// The variance starts at zero, so early steps would be too long.
		rate: float32(rate * math.Sqrt(1-math.Pow(1-varianceGain, float64(s.steps)))),
	}
	for r := range s.weights {
		p.adam(&s.weights[r], &s.means[r], &s.variances[r], &p.gradient[r], &now)
	}
}

func restore(path string, from policy.Network) (*state, error) {
	rows := policy.Rows()
	all := make([]row, 3*rows)
	s := &state{weights: all[:rows], means: all[rows : 2*rows], variances: all[2*rows:]}
	file, err := os.ReadFile(path)
	counts := make([]int, 2)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		randomise(s.weights, rand.New(rand.NewPCG(1, 2)))
		inherit(s.weights, from)
		return s, nil
	case err != nil:
		return nil, err
	case len(file) != len(bytesOf(all))+len(bytesOf(counts)):
		return nil, fmt.Errorf("%s is not a checkpoint of this network: delete it to start again", path)
	}
	copy(bytesOf(counts), file[copy(bytesOf(all), file):])
	s.lessons, s.steps = counts[0], counts[1]
	return s, nil
}

func (s *state) save(path string) error {
	return save(path, slices.Concat(bytesOf(s.weights), bytesOf(s.means), bytesOf(s.variances), bytesOf([]int{s.lessons, s.steps})))
}
