package calibrate

import (
	"context"
	"math"
	"slices"
	"sort"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/internal/human"
	"github.com/dchess/dchess/engine/search"
)

// blunder is the loss of winning chance that Lichess calls one.
const blunder = 0.15

// Errors are how much winning chance a move loses on average, and how often it is a blunder.
type Errors struct{ Loss, Blunders float64 }

func (e *Errors) add(loss, weight float64) {
	e.Loss += weight * loss
	if loss >= blunder {
		e.Blunders += weight
	}
}

// Comparison sets the AI beside people in the same positions.
type Comparison struct {
	People, AI Errors
	// Margin is the 95% margin of the AI's figures over people's, from the size of the sample.
	Margin Errors
}

// Ratio returns the AI's errors over people's.
func (c Comparison) Ratio() Errors {
	return Errors{c.AI.Loss / c.People.Loss, c.AI.Blunders / c.People.Blunders}
}

// Experiment is judged cases with the AI's rankings of them, so that parameters are cheap to try.
type Experiment struct {
	cases    []Case
	rankings []human.Ranking
	// losses are those of each case's scores.
	losses [][]float64
}

// NewExperiment has the AI rank the moves of each case at a rating.
func NewExperiment(ctx context.Context, cases []Case, index *explorer.Index, rating, nodes int) *Experiment {
	t := &Experiment{cases: cases}
	for i := range cases {
		c := &cases[i]
		best := slices.MaxFunc(c.Scores, func(a, b MoveScore) int { return a.Score - b.Score })
		losses := make([]float64, len(c.Scores))
		for j, v := range c.Scores {
			losses[j] = search.Score(best.Score).WinChance() - search.Score(v.Score).WinChance()
		}
		q := c.query(rating)
		q.Explorer = index
		t.rankings, t.losses = append(t.rankings, human.Playable(ctx, q, nodes, nil)), append(t.losses, losses)
	}
	return t
}

// errors returns the person's errors in one case, and what the AI's are expected to be.
func (t *Experiment) errors(i int, params human.Params) (person, ai Errors) {
	c, ranking := &t.cases[i], &t.rankings[i]
	shares := chances(ranking.Odds(params))
	for j, v := range c.Scores {
		if v.Move == c.Played {
			person.add(t.losses[i][j], c.Weight)
		}
		if at := indexOf(ranking, v.Move); at >= 0 && v.Share > 0 {
			ai.add(t.losses[i][j], c.Weight*shares[at]/v.Share)
		}
	}
	return person, ai
}

func indexOf(ranking *human.Ranking, m chess.Move) int {
	return slices.IndexFunc(ranking.Candidates, func(candidate human.Candidate) bool { return candidate.Move == m })
}

// Compare measures some parameters.
func (t *Experiment) Compare(params human.Params) Comparison {
	var loss, blunders ratio
	total := 0.0
	for i := range t.cases {
		person, ai := t.errors(i, params)
		loss.add(ai.Loss, person.Loss)
		blunders.add(ai.Blunders, person.Blunders)
		total += t.cases[i].Weight
	}
	return Comparison{
		People: Errors{loss.y / total, blunders.y / total},
		AI:     Errors{loss.x / total, blunders.x / total},
		Margin: Errors{loss.margin(), blunders.margin()},
	}
}

// ratio gathers pairs for the ratio of their sums.
type ratio struct{ x, y, xx, xy, yy float64 }

func (r *ratio) add(x, y float64) {
	*r = ratio{r.x + x, r.y + y, r.xx + x*x, r.xy + x*y, r.yy + y*y}
}

func (r *ratio) margin() float64 {
	q := r.x / r.y
	return 1.96 * math.Sqrt(r.xx-2*q*r.xy+q*q*r.yy) / r.y
}

// Fit returns the parameters at which the AI errs as people do, by the geometric
// mean of the two ratios. It moves the loss penalty, or the sharpness if there is no search to heed.
func (t *Experiment) Fit(params human.Params) human.Params {
	const most = 4096
	knob := &params.LossPenalty
	if params.Nodes == 0 {
		knob = &params.Sharpness
	}
	*knob = sort.Search(most, func(setting int) bool {
		*knob = setting
		r := t.Compare(params).Ratio()
		return r.Loss*r.Blunders <= 1
	})
	return params
}
