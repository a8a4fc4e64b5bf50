package player

import (
	"context"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/human"
	"github.com/dchess/dchess/engine/internal/policy"
)

// Chance is how often a move is played.
type Chance struct {
	Move chess.Move
	// Share is a multiple of 0.0001, and never 0.
	Share float64
}

// Forecast is what people play in a position.
type Forecast struct {
	// Moves are all the legal moves, likeliest first. Their shares add up to 1.
	Moves []Chance
	Nodes int
	// Interrupted says that the context ended first, so the shares are rougher.
	Interrupted bool
}

// Chances says how often a person of that rating plays each legal move. The AI
// draws its move by the same chances, unless a rule overrides them, as when it
// has a mate in one. A rating out of range is taken as the nearest one.
func Chances(ctx context.Context, t Turn, elo int) Forecast {
	q := t.query(AtElo(elo).Elo())
	params, ranking := human.ParamsAt(q.Rating, t.Position.Variant()), human.Rank(q)
	ranking.CountGames(q)
	ranking.Search(ctx, q, params.Nodes)
	odds := ranking.Odds(params)

	order, total := make([]int, len(odds)), int64(0)
	for i := range order {
		order[i] = i
		total += int64(odds[i])
	}
	slices.SortStableFunc(order, func(a, b int) int { return odds[b] - odds[a] })

	// Each move has one part, and a share of the rest. The likeliest gets what rounding leaves.
	forecast := Forecast{Moves: make([]Chance, len(odds)), Nodes: ranking.Nodes, Interrupted: ranking.Interrupted}
	left := policy.Certain
	for place, i := range slices.Backward(order) {
		parts := left
		if place > 0 {
			parts = 1 + int(int64(odds[i])*int64(policy.Certain-len(odds))/total)
		}
		forecast.Moves[place] = Chance{ranking.Candidates[i].Move, float64(parts) / policy.Certain}
		left -= parts
	}
	return forecast
}
