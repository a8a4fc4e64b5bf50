package human

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/search"
)

// Params say how a player of some rating turns a [Ranking] into a move.
type Params struct {
	// Nodes are for [Ranking.Search].
	Nodes int
	// Sharpness is the percentage by which logits are multiplied. Above 100 it favours the likeliest moves.
	Sharpness int
	// LossPenalty is the logit that a move loses, in 1/[policy.Bit]s, for throwing away a tenth of a game.
	LossPenalty int
}

// calibrated is set with "lab calibrate", to match people and keep the ladder's steps wide.
// Between two ratings the values are interpolated.
var calibrated = [...]struct {
	rating int
	Params
}{
	{600, Params{0, 78, 0}},
	{800, Params{0, 100, 0}},
	{1200, Params{300, 100, 22}},
	{1600, Params{1000, 104, 70}},
	{2000, Params{2000, 108, 220}},
	{2400, Params{6000, 120, 450}},
	{2600, Params{10_000, 124, 700}},
}

// ParamsAt returns the parameters of a rating in a variant.
func ParamsAt(rating int, variant chess.Variant) Params {
	above := 1
	for above < len(calibrated)-1 && calibrated[above].rating < rating {
		above++
	}
	low, high := calibrated[above-1], calibrated[above]
	blend := func(a, b int) int {
		return a + (b-a)*(min(max(rating, low.rating), high.rating)-low.rating)/(high.rating-low.rating)
	}
	p := Params{blend(low.Nodes, high.Nodes), blend(low.Sharpness, high.Sharpness), blend(low.LossPenalty, high.LossPenalty)}
	if p.Nodes < leastNodes {
		p.Nodes = 0
	}
	if variant != chess.Standard {
		// The network has seen none of these games, so the engine has more to say.
		p.LossPenalty += p.LossPenalty / 4
	}
	if variant.Goal() != chess.GoalMate {
		p.LossPenalty += goalLossPenalty
	}
	return p
}

const (
	// leastNodes is the smallest search that sees more than a [policy.Evaluator].
	leastNodes = 150
	// goalLossPenalty makes even a beginner mind a way of winning that the network knows nothing of.
	goalLossPenalty = 100
)

// utility is a score in winning chance, and a little in material, which people
// still count when the game is decided.
func utility(score search.Score) int {
	const decided = 2000
	return policy.WinChance(int(score)) + min(max(int(score), -decided), decided)/2
}

// losses returns the utility that each candidate seems to throw away.
func (r *Ranking) losses() []int {
	const unknown = -1 << 20
	bestQuiescent, bestSearched := unknown, unknown
	for _, c := range r.Candidates {
		bestQuiescent = max(bestQuiescent, utility(search.Score(c.Eval.Quiescent)))
		if c.Searched {
			bestSearched = max(bestSearched, utility(c.Score))
		}
	}
	losses, total, searched := make([]int, len(r.Candidates)), 0, 0
	for i, c := range r.Candidates {
		if c.Searched {
			losses[i] = bestSearched - utility(c.Score)
			total, searched = total+losses[i], searched+1
		}
	}
	// What was not searched is taken to be no better than what was.
	for i, c := range r.Candidates {
		if !c.Searched {
			losses[i] = max(bestQuiescent-utility(c.Score), total/max(searched, 1))
		}
	}
	return losses
}

// Odds returns how likely a person is to play each candidate, in proportion.
func (r *Ranking) Odds(params Params) []int {
	odds, top := r.losses(), -1<<30
	for i, loss := range odds {
		odds[i] = r.Candidates[i].Logit*params.Sharpness/100 - loss*params.LossPenalty/(policy.Certain/10)
		top = max(top, odds[i])
	}
	for i, logit := range odds {
		odds[i] = policy.Odds(top-logit) >> 8 // so that their total fits 32 bits
	}
	r.blendGames(odds)
	return odds
}
