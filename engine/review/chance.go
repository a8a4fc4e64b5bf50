package review

import (
	"math"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/human"
)

// defaultRating is taken for a player whose rating is not known.
const defaultRating = 1500

// chances returns how often a person of the mover's rating would find the better move, and how
// often they would play any move that avoids the fault. It asks the model of people, with no search.
func (r *reviewer) chances(ply int) (best, sound float64) {
	t := r.turn(ply)
	query := human.Query{Position: &t.before.Position, History: t.before.History, Played: r.moves[:ply], Rating: r.ratings[t.mover()]}
	if query.Rating == 0 {
		query.Rating = defaultRating
	}
	ranking := human.Rank(&query)
	odds, scores := ranking.Odds(human.Params{Sharpness: 100}), map[chess.Move]float64{}
	for _, c := range ranking.Candidates {
		scores[c.Move] = c.Score.WinChance()
	}
	// The model's scores see only captures and checks. If they do not show the fault, nor can they show who avoids it.
	better := t.before.PV[0]
	plain := scores[better]-scores[t.played] >= max(t.loss()/2, inaccuracyLoss)
	var all, found, avoided int64
	for i, c := range ranking.Candidates {
		all += int64(odds[i])
		if c.Move == better {
			found = int64(odds[i])
		}
		if c.Move == better || plain && scores[better]-scores[c.Move] < inaccuracyLoss {
			avoided += int64(odds[i])
		}
	}
	// People do the unlikeliest things now and then, so a share is never quite 0 or 1.
	share := func(part int64) float64 { return min(max(math.Round(100*float64(part)/float64(all)), 1), 99) / 100 }
	return share(found), share(avoided)
}
