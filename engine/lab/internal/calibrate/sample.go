// Package calibrate compares the AI with people: the moves that they play, what
// those lose by a stronger engine's judgement, and their whole games.
package calibrate

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/dchess/dchess/engine/internal/human"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

// Ratings are those at which the AI is calibrated.
var Ratings = []int{800, 1200, 1600, 2000, 2400}

// reach is how far from a rating its people are.
const reach = 100

func isNear(rating, to int) bool { return rating >= to-reach && rating < to+reach }

// Case is a position in which a person of about some rating had a choice.
type Case struct {
	people.Moment
	// Weight undoes the bias of the sample.
	Weight float64
	Scores []MoveScore
}

func (c *Case) query(rating int) *human.Query {
	return &human.Query{Position: &c.Position, History: c.History, Played: c.Moves, Rating: rating}
}

// mistakeBias is how many times likelier a move that is marked as a fault is to
// be sampled. Faults are rare, and are most of what is measured.
const mistakeBias = 4

// Sample picks cases from near a rating. A larger sample starts with the smaller.
func Sample(games []people.Game, rating, size int) []Case {
	type keyed struct {
		Case
		key float64
	}
	var all []keyed
	random := rand.New(rand.NewPCG(uint64(rating), 1))
	for _, g := range games {
		if !isNear(g.Ratings[0], rating) && !isNear(g.Ratings[1], rating) {
			continue
		}
		for moment := range g.Moments() {
			if moment.Counts() && isNear(moment.Rating, rating) && moment.Position.CountMoves() > 1 {
				c := Case{Moment: moment, Weight: 1}
				if moment.Faulted {
					c.Weight /= mistakeBias
				}
				all = append(all, keyed{c, random.Float64() * c.Weight})
			}
		}
	}
	slices.SortFunc(all, func(a, b keyed) int { return cmp.Compare(a.key, b.key) })
	cases := make([]Case, min(size, len(all)))
	for i := range cases {
		cases[i] = all[i].Case
	}
	return cases
}
