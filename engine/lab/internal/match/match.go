// Package match plays two UCI programs against each other and rates the result.
package match

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/lab/remote"
)

// Player is an engine and how long it may think.
type Player struct {
	Command string
	Options []string // each "Name=value"
	Limit   string   // what follows go, such as "nodes 5000"
}

// Config describes a match.
type Config struct {
	Players  [2]Player
	Variant  chess.Variant
	Openings Openings
	// Pairs of games are played, each from one opening with the colours swapped.
	Pairs      int
	Parallel   int
	Seed       uint64
	Adjudicate bool
	// Progress is called after each pair. It returns false to end the match.
	Progress func(Results) bool
}

type match struct {
	Config
	begun atomic.Int64
	ended atomic.Bool

	scoring sync.Mutex
	results Results
}

// Run plays the match. With an error it returns the games finished before it.
func Run(ctx context.Context, config Config) (Results, error) {
	m := &match{Config: config}
	boards, ctx := errgroup.WithContext(ctx)
	for range config.Parallel {
		boards.Go(func() error { return m.runBoard(ctx) })
	}
	err := boards.Wait()
	return m.results, err
}

// runBoard starts a pair of engines and has them play until no pair of games is left.
func (m *match) runBoard(ctx context.Context) error {
	var variantOptions []string
	if m.Variant.Shuffled() {
		variantOptions = append(variantOptions, "UCI_Chess960=true")
	}
	if name := m.Variant.UCIName(); name != chess.Standard.UCIName() {
		variantOptions = append(variantOptions, "UCI_Variant="+name)
	}
	var seats [2]seat
	for i, player := range m.Players {
		engine, err := remote.Start(ctx, remote.Config{Command: player.Command, Options: slices.Concat(variantOptions, player.Options)})
		if err != nil {
			return err
		}
		defer engine.Close()
		seats[i] = seat{engine, player}
	}
	for pair := m.begun.Add(1); int(pair) <= m.Pairs && !m.ended.Load(); pair = m.begun.Add(1) {
		start := m.Openings(ctx, rand.New(rand.NewPCG(m.Seed, uint64(pair))))
		asWhite, err := playGame(seats, &start, m.Adjudicate)
		if err != nil {
			return err
		}
		asBlack, err := playGame([2]seat{seats[1], seats[0]}, &start, m.Adjudicate)
		if err != nil {
			return err
		}
		m.score(halfPoints(asWhite, chess.White), halfPoints(asBlack, chess.Black))
	}
	return nil
}

func (m *match) score(first, second int) {
	m.scoring.Lock()
	defer m.scoring.Unlock()
	m.results.add(first, second)
	if !m.Progress(m.results) {
		m.ended.Store(true)
	}
}

func halfPoints(result game.Result, side chess.Colour) int {
	switch winner, decisive := result.Winner(); {
	case !decisive:
		return 1
	case winner == side:
		return 2
	}
	return 0
}
