// Package imitate trains the policy network to predict the moves that people played.
package imitate

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/checkpoint"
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
	Weights, Means, Variances []float32
	Chunks, Steps             int
}

// Run trains on games and returns the network's file.
func Run(ctx context.Context, games []people.Game, config Config) ([]byte, error) {
	if err := os.MkdirAll(config.Work, 0o750); err != nil {
		return nil, err
	}
	path, size := filepath.Join(config.Work, "checkpoint"), policy.Rows()*policy.Width
	s := &state{Weights: randomWeights(), Means: make([]float32, size), Variances: make([]float32, size)}
	loadFrom(s.Weights, config.From)
	if err := checkpoint.Load(path, s); err != nil {
		return nil, err
	} else if len(s.Weights) != size {
		return nil, fmt.Errorf("%s is the checkpoint of another network: delete it to start again", path)
	}
	p := &model{weights: s.Weights, gradient: make([]float32, size)}
	chunks := slices.Collect(slices.Chunk(games, chunkGames))
	for total := config.Epochs * len(chunks); s.Chunks < total; {
		if err := ctx.Err(); err != nil {
			return nil, fmt.Errorf("stopped after %d chunks, from which the same command continues: %w", s.Chunks, err)
		}
		// Each epoch takes the chunks in a new order, which mixes games from different sources.
		which := rand.New(rand.NewPCG(uint64(s.Chunks/len(chunks)), 2)).Perm(len(chunks))[s.Chunks%len(chunks)]
		examples, err := prepare(chunks[which], filepath.Join(config.Work, fmt.Sprint("evals-", which)))
		if err != nil {
			return nil, err
		}
		score := s.learn(p, examples, &config, total)
		if err := checkpoint.Save(path, s); err != nil {
			return nil, err
		}
		config.Progress(Progress{s.Chunks, total, score})
	}
	return quantise(s.Weights), nil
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
	random := rand.New(rand.NewPCG(uint64(s.Chunks), 1))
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
			elapsed := (float64(s.Chunks) + float64(done)/float64(len(examples))) / float64(total)
			s.step(p, config.Rate*(1-elapsed), config.Decay)
		}
	}
	s.Chunks++
	return score
}

func (s *state) step(p *model, rate, decay float64) {
	s.Steps++
	rate *= min(float64(s.Steps)/warmUpSteps, 1)
	optimiser := kernel.Optimiser{Beta2: 0.998, Epsilon: 1e-2, MaxWeight: maxWeight}
	kernel.AdamW(s.Weights, s.Means, s.Variances, p.gradient, optimiser.Step(s.Steps, rate, decay))
	clear(p.gradient)
}
