package calibrate

import (
	"bytes"
	"context"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/lab/internal/imitate"
	"github.com/dchess/dchess/engine/lab/internal/people"
	"github.com/dchess/dchess/engine/player"
)

// bandWidth is the span of ratings that [Predict] scores together.
const bandWidth = 400

// Index counts games as the built-in index does. That one has the held-out games too, and would flatter every figure.
func Index(games []people.Game) (*explorer.Index, error) {
	builder := explorer.NewBuilder(explorer.Options{MinGames: int(explorer.Builtin().MinGames())})
	for _, g := range games {
		builder.Add(explorer.Game{Start: chess.Start(chess.Standard), Moves: g.Moves, Result: g.Result, Ratings: g.Ratings})
	}
	var file bytes.Buffer
	if _, err := builder.WriteTo(&file); err != nil {
		return nil, err
	}
	return explorer.Load(file.Bytes())
}

// Predictions are the scores of [player.Chances].
type Predictions struct {
	// Opening is for the first ten half-moves, and Later for the rest.
	Opening, Later imitate.Score
	// Bands divide Later among [Ratings]. The outer two take in all beyond.
	Bands []imitate.Score
}

// Predict scores one in every so many moves of the games.
func Predict(ctx context.Context, games []people.Game, index *explorer.Index, every int) (Predictions, error) {
	p, seen := Predictions{Bands: make([]imitate.Score, len(Ratings))}, map[bool]int{}
	for _, g := range games {
		for moment := range g.Moments() {
			if seen[moment.Counts()]++; seen[moment.Counts()]%every != 0 {
				continue
			}
			turn := player.Turn{Position: &moment.Position, History: moment.History, Moves: moment.Moves, Explorer: index}
			chances := player.Chances(ctx, turn, moment.Rating).Moves
			place := slices.IndexFunc(chances, func(c player.Chance) bool { return c.Move == moment.Played })
			if !moment.Counts() {
				p.Opening.Add(chances[place].Share, place == 0)
				continue
			}
			band := min(max(moment.Rating-Ratings[0]+bandWidth/2, 0)/bandWidth, len(p.Bands)-1)
			p.Bands[band].Add(chances[place].Share, place == 0)
			p.Later.Add(chances[place].Share, place == 0)
		}
		if err := ctx.Err(); err != nil {
			return p, err
		}
	}
	return p, nil
}
