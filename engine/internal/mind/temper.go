package mind

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/search"
)

// Temper is how a player of some rating turns ideas into a move.
type Temper struct {
	// Nodes are for checking ideas.
	Nodes int
	// Focus is the percentage by which appeals are multiplied. Above 100 it favours the likeliest moves.
	Focus int
	// Care is the appeal that a move loses, in 1/[policy.Bit]s, for throwing away a tenth of a game.
	Care int
}

// tempers are set with "lab calibrate", to match people and keep the ladder's steps wide. Between two ratings they are blended.
var tempers = [...]struct {
	rating int
	Temper
}{
	{600, Temper{0, 78, 0}},
	{800, Temper{0, 100, 0}},
	{1200, Temper{300, 100, 22}},
	{1600, Temper{1000, 104, 70}},
	{2000, Temper{2000, 108, 220}},
	{2400, Temper{6000, 120, 450}},
	{2600, Temper{10_000, 124, 700}},
}

// TemperAt returns the temper of a rating in a variant.
func TemperAt(rating int, variant chess.Variant) Temper {
	above := 1
	for above < len(tempers)-1 && tempers[above].rating < rating {
		above++
	}
	low, high := tempers[above-1], tempers[above]
	blend := func(a, b int) int {
		return a + (b-a)*(min(max(rating, low.rating), high.rating)-low.rating)/(high.rating-low.rating)
	}
	t := Temper{blend(low.Nodes, high.Nodes), blend(low.Focus, high.Focus), blend(low.Care, high.Care)}
	if t.Nodes < leastNodes {
		t.Nodes = 0
	}
	if variant != chess.Standard {
		// The network has seen none of these games, so the engine has more to say.
		t.Care += t.Care / 4
	}
	if variant.Goal() != chess.GoalMate {
		t.Care += goalCare
	}
	return t
}

const (
	// leastNodes is the smallest search that sees more than a glance.
	leastNodes = 150
	// goalCare makes even a beginner mind a way of winning that the network knows nothing of.
	goalCare = 100
)

// worth is a score in winning chance, and a little in material, which people
// still count when the game is decided.
func worth(score search.Score) int {
	const decided = 2000
	return policy.WinChance(int(score)) + min(max(int(score), -decided), decided)/2
}

// regrets returns the worth that each idea seems to throw away.
func (t *Thought) regrets() []int {
	const unknown = -1 << 20
	bestGlance, bestChecked := unknown, unknown
	for _, idea := range t.Ideas {
		bestGlance = max(bestGlance, worth(search.Score(idea.Glance.Settled)))
		if idea.Checked {
			bestChecked = max(bestChecked, worth(idea.Score))
		}
	}
	regrets, usual, checked := make([]int, len(t.Ideas)), 0, 0
	for i, idea := range t.Ideas {
		if idea.Checked {
			regrets[i] = bestChecked - worth(idea.Score)
			usual, checked = usual+regrets[i], checked+1
		}
	}
	// What was not checked is taken to be no better than what was.
	for i, idea := range t.Ideas {
		if !idea.Checked {
			regrets[i] = max(bestGlance-worth(idea.Score), usual/max(checked, 1))
		}
	}
	return regrets
}

// Odds returns how likely a person is to play each idea, in proportion.
func (t *Thought) Odds(temper Temper) []int {
	odds, top := t.regrets(), -1<<30
	for i, regret := range odds {
		odds[i] = t.Ideas[i].Appeal*temper.Focus/100 - regret*temper.Care/(policy.Certain/10)
		top = max(top, odds[i])
	}
	for i, appeal := range odds {
		odds[i] = policy.Odds(top-appeal) >> 8 // so that their total fits 32 bits
	}
	return odds
}
