// Package imitate trains the policy network to predict the moves that people played.
package imitate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/kernel"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

// Config says how to train.
type Config struct {
	// Work is a folder for a cache and the checkpoint. Training continues from what is there.
	Work string
	// From, if set, is a network to start from.
	From        policy.Network
	Epochs      int
	Rate, Decay float64
	// Progress is called after each chunk.
	Progress func(Progress)
}

// Progress is how far training has come, and how it did in its last chunk.
type Progress struct {
	Chunks, Of int
	Score
}

const (
	// A chunk is that many games, whose positions are shuffled together.
	chunkGames  = 2048
	batch       = 1024
	warmUpSteps = 200
	// One position in noHistoryOdds is shown without its earlier moves, as one that was set up is.
	noHistoryOdds = 16
	scoredOneIn   = 32
)

// state is all that training must keep to be continued.
type state struct {
	weights, means, variances []row
	chunks, steps             int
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
	p := &model{kernels: fastest, weights: s.weights, gradient: make([]row, policy.Rows())}
	chunks := slices.Collect(slices.Chunk(games, chunkGames))
	for total := config.Epochs * len(chunks); s.chunks < total; {
		if err := ctx.Err(); err != nil {
			return nil, fmt.Errorf("stopped after %d chunks, from which the same command continues: %w", s.chunks, err)
		}
		which := s.chunks % len(chunks)
		examples, err := prepare(chunks[which], filepath.Join(config.Work, fmt.Sprint("evals-", which)))
		if err != nil {
			return nil, err
		}
		score := s.learn(p, examples, &config, total)
		if err := s.save(checkpoint); err != nil {
			return nil, err
		}
		config.Progress(Progress{s.chunks, total, score})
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
	evals, err := cachedEvals(games, count, path)
	if err != nil {
		return nil, err
	}
	for i := range examples {
		moves := examples[i].Position.CountMoves()
		examples[i].evals, evals = evals[:moves], evals[moves:]
	}
	return examples, nil
}

// learn goes through one chunk, out of a total.
func (s *state) learn(p *model, examples []example, config *Config, total int) (score Score) {
	random := rand.New(rand.NewPCG(uint64(s.chunks), 1))
	features, sampler := new(policy.Features), newSampler()
	var buffer [chess.MaxMoves]chess.Move
	for done, i := range random.Perm(len(examples)) {
		e := &examples[i]
		input := policy.Input{Position: &e.Position, Rating: e.Rating, Moves: e.Position.LegalMoves(buffer[:0]), Evals: e.evals}
		if random.IntN(noHistoryOdds) > 0 {
			input.History, input.Played = e.History, e.Moves
		}
		played, scored := slices.Index(input.Moves, e.Played), done%scoredOneIn == 0 && e.Counts()
		if sampler.sample(&input, played, random); scored {
			sampler.keepAll(&input)
		}
		features.ExtractBoard(input)
		for _, m := range sampler.kept {
			features.ExtractMove(m)
		}
		chances, played := p.forward(features, sampler.shares), slices.Index(sampler.kept, played)
		if scored {
			score.Add(float64(chances[played]), chances[played] == slices.Max(chances))
		}
		p.backward(features, played, random)
		if (done+1)%batch == 0 || done+1 == len(examples) {
			elapsed := (float64(s.chunks) + float64(done)/float64(len(examples))) / float64(total)
			s.step(p, config.Rate*(1-elapsed), config.Decay)
		}
	}
	s.chunks++
	return score
}

func (s *state) step(p *model, rate, decay float64) {
	s.steps++
	rate *= min(float64(s.steps)/warmUpSteps, 1)
	optimiser := kernel.Optimiser{Beta2: 0.998, Epsilon: 1e-2, MaxWeight: maxWeight}
	kernel.AdamW(flat(s.weights), flat(s.means), flat(s.variances), flat(p.gradient), optimiser.Step(s.steps, rate, decay))
	clear(p.gradient)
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
		loadFrom(s.weights, from)
		return s, nil
	case err != nil:
		return nil, err
	case len(file) != len(bytesOf(all))+len(bytesOf(counts)):
		return nil, fmt.Errorf("%s is not a checkpoint of this network: delete it to start again", path)
	}
	copy(bytesOf(counts), file[copy(bytesOf(all), file):])
	s.chunks, s.steps = counts[0], counts[1]
	return s, nil
}

func (s *state) save(path string) error {
	return save(path, slices.Concat(bytesOf(s.weights), bytesOf(s.means), bytesOf(s.variances), bytesOf([]int{s.chunks, s.steps})))
}
