package human

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/explorer"
)

// The network knows little opening theory, so its odds are blended with counts of real games.
const (
	// priorGames is how many games the network's odds count as. It was fitted on held-out games.
	priorGames = 40
	// playerWeight makes even one game of a single player's outweigh them.
	playerWeight = 4 * priorGames
	// Games within neighbourRatings count too, at half the weight of the rating's own group.
	neighbourRatings = 200
)

// CountGames notes how often each candidate was played in the games of the query's index.
func (r *Ranking) CountGames(q *Query) {
	index := cmp.Or(q.Explorer, explorer.Builtin())
	add := func(filter explorer.Filter, weight int64) {
		for _, m := range index.Look(q.Position, filter).Moves {
			if i := slices.IndexFunc(r.Candidates, func(c Candidate) bool { return c.Move == m.Move }); i >= 0 {
				r.Candidates[i].games += m.Games() * weight
			}
		}
	}
	if index.OfOnePlayer() {
		add(explorer.Filter{PlayersOwn: true}, playerWeight)
		return
	}
	own := explorer.RatingGroup(q.Rating) | explorer.Unrated
	add(explorer.Filter{Ratings: own}, 1)
	add(explorer.Filter{Ratings: own | explorer.RatingGroup(q.Rating-neighbourRatings) | explorer.RatingGroup(q.Rating+neighbourRatings)}, 1)
}

// blendGames moves the candidates' odds toward their shares of the games, the further the more games there are.
func (r *Ranking) blendGames(odds []int) {
	games, total := int64(priorGames), int64(0)
	for i, c := range r.Candidates {
		games, total = games+c.games, total+int64(odds[i])
	}
	const one = 1 << 20
	for i, c := range r.Candidates {
		odds[i] = int((int64(odds[i])*(priorGames*one/games) + total*(c.games*one/games)) / one)
	}
}
