// Package player is the AI. It plays as a person of any rating from 600 to
// 2600 does, or above that as the engine.
//
// Unless the context ends first, the same arguments give the same answer on
// every machine.
package player

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/human"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/engine/tablebase"
)

// Turn is a position to move in. Only Position is needed.
type Turn struct {
	Position *chess.Position
	// History holds the hashes of the game's earlier positions, oldest first.
	History []uint64
	// Moves led to Position, oldest first. The last four matter: people look
	// where things have just happened.
	Moves []chess.Move
	// Seed decides among the moves that the AI might play. With 0, its first
	// move of a game, when History has fewer than two positions, is its likeliest.
	Seed uint32
	// Only, if any of them is legal, are the moves to choose from.
	Only []chess.Move
	// MaxNodes, if above 0, caps the positions looked at, and so the strength. The
	// first look at each move is always finished, and may pass a small cap.
	MaxNodes int
	// Progress is as in [search.Limits]. At a rating it is called only for a
	// part of the thinking, or not at all, and its line may not be the one played.
	Progress func(search.Result) bool
	// Tables are the endgame tables. Nil means those built in.
	Tables *tablebase.Tables
	// Explorer holds the games that a rated opponent learns its openings from. Nil
	// means those built in. With one player's games it opens as that player does.
	Explorer *explorer.Index
}

// TurnIn returns the turn at a game's current position. It holds until the game next moves.
func TurnIn(g *game.Game, seed uint32) Turn {
	return Turn{Position: g.Position(), History: g.Hashes(), Moves: g.Moves(), Seed: seed}
}

func (t *Turn) query(elo int) *human.Query {
	return &human.Query{
		Position: t.Position, History: t.History, Played: t.Moves, Rating: elo,
		MaxNodes: max(t.MaxNodes, 0), Progress: t.Progress, Tables: t.Tables, Explorer: t.Explorer,
	}
}

func (t *Turn) limitNodes(nodes int) int {
	if t.MaxNodes > 0 {
		return min(nodes, t.MaxNodes)
	}
	return nodes
}

func (t *Turn) wantsLikeliest() bool { return t.Seed == 0 && len(t.History) < 2 }

// Choice is the AI's move.
type Choice struct {
	// Move is [chess.NoMove] only if there is no legal move.
	Move  chess.Move
	Nodes int
	// Interrupted says that the context ended first, so Move is the best found so far.
	Interrupted bool
}

// Choose picks a move.
func (s Strength) Choose(ctx context.Context, t Turn) Choice {
	if limits, ok := s.Limits(t); ok {
		return chooseBySearch(ctx, &t, limits)
	}
	params := human.ParamsAt(s.Elo(), t.Position.Variant())
	ranking := human.Playable(ctx, t.query(s.Elo()), params.Nodes, t.Only)
	choice := Choice{Nodes: ranking.Nodes, Interrupted: ranking.Interrupted}
	if len(ranking.Candidates) > 0 {
		choice.Move = ranking.Candidates[t.sample(ranking.Odds(params))].Move
	}
	return choice
}

// sample picks an index with the given odds.
func (t *Turn) sample(odds []int) int {
	if t.wantsLikeliest() {
		return slices.Index(odds, slices.Max(odds))
	}
	total := 0
	for _, o := range odds {
		total += o
	}
	// The move's number makes a position that comes again a new draw.
	var random rand.PCG
	random.Seed(t.Position.Hash(), uint64(t.Seed)<<32|uint64(t.Position.MoveNumber()))
	random.Uint64() // the first number is alike for like seeds
	lot, i := int(random.Uint64()%uint64(total)), 0
	for ; lot >= odds[i]; i++ {
		lot -= odds[i]
	}
	return i
}
