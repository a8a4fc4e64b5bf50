package match

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/search"
)

// Openings gives the position that a pair of games starts from.
type Openings func(ctx context.Context, random *rand.Rand) chess.Position

const (
	openingPlies = 8
	openingNoise = 50
	openingNodes = 300
	// An opening is fair if a search of fairNodes finds it within fairScore of level.
	fairNodes = 5000
	fairScore = 100
	// fairTries bounds the search for one, as a file may hold none.
	fairTries = 100
)

// Random returns openings made of a few plausible moves.
func Random(variant chess.Variant) Openings {
	return fair(func(ctx context.Context, random *rand.Rand) chess.Position {
		pos := chess.Start(variant)
		if variant.Shuffled() {
			pos = chess.Start960(random.IntN(chess.Chess960Starts))
		}
		limits := search.Limits{Nodes: openingNodes, Noise: search.Noise{Seed: random.Uint64(), Centipawns: openingNoise}}
		for range openingPlies {
			if lines := search.Run(ctx, &pos, nil, limits).Lines; len(lines) > 0 {
				pos.Play(lines[0].Moves[0])
			}
		}
		return pos
	})
}

// Listed returns openings drawn from text that has one a line, as a FEN or as moves.
func Listed(text string, variant chess.Variant) (Openings, error) {
	var list []chess.Position
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		pos, err := readOpening(line, variant)
		if err != nil {
			return nil, fmt.Errorf("the opening on line %d: %w", i+1, err)
		}
		list = append(list, pos)
	}
	if len(list) == 0 {
		return nil, errors.New("the file of openings is empty")
	}
	return fair(func(_ context.Context, random *rand.Rand) chess.Position { return list[random.IntN(len(list))] }), nil
}

func readOpening(line string, variant chess.Variant) (chess.Position, error) {
	if strings.Contains(line, "/") {
		return chess.ParseFEN(line, variant)
	}
	g := game.New(chess.Start(variant))
	_, err := g.PlayList(line, 0)
	return *g.Position(), err
}

// fair passes over openings that one side would win whoever played it.
func fair(draw Openings) Openings {
	return func(ctx context.Context, random *rand.Rand) (pos chess.Position) {
		for range fairTries {
			pos = draw(ctx, random)
			lines := search.Run(ctx, &pos, nil, search.Limits{Nodes: fairNodes}).Lines
			if len(lines) > 0 && max(lines[0].Score, -lines[0].Score) <= fairScore {
				break
			}
		}
		return pos
	}
}
