package calibrate

import (
	"context"
	"slices"

	"github.com/dchess/dchess/engine/lab/internal/imitate"
	"github.com/dchess/dchess/engine/lab/internal/people"
	"github.com/dchess/dchess/engine/player"
)

// bandWidth is the span of ratings that [Predict] scores together.
const bandWidth = 400

// Predict scores [player.Chances] on one in every so many moves of the games.
// The bands are those around [Ratings], and the outer two take in all beyond.
func Predict(ctx context.Context, games []people.Game, every int) (bands []imitate.Score, all imitate.Score, err error) {
	bands = make([]imitate.Score, len(Ratings))
	seen := 0
	for _, g := range games {
		for moment := range g.Moments() {
			if !moment.Counts() {
				continue
			}
			if seen++; seen%every != 0 {
				continue
			}
			forecast := player.Chances(ctx, player.Turn{Position: &moment.Position, History: moment.History, Moves: moment.Moves}, moment.Rating)
			place := slices.IndexFunc(forecast.Moves, func(c player.Chance) bool { return c.Move == moment.Played })
			band := min(max(moment.Rating-Ratings[0]+bandWidth/2, 0)/bandWidth, len(bands)-1)
			bands[band].Add(forecast.Moves[place].Share, place == 0)
			all.Add(forecast.Moves[place].Share, place == 0)
		}
		if err := ctx.Err(); err != nil {
			return nil, all, err
		}
	}
	return bands, all, nil
}
