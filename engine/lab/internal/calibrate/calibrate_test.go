package calibrate

import (
	"math"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/human"
	"github.com/dchess/dchess/engine/lab/internal/people"
	"github.com/dchess/dchess/engine/player"
)

// played has the AI stand in for people, with every tenth move marked as a fault.
func played(t *testing.T, count, rating int) (games []people.Game) {
	t.Helper()
	for seed := range count {
		g, err := Play(t.Context(), chess.Standard, [2]player.Strength{player.AtElo(rating), player.AtElo(rating)}, uint32(seed+1))
		if err != nil {
			t.Fatal(err)
		}
		faulted := make([]bool, g.Ply())
		for ply := 0; ply < len(faulted); ply += 10 {
			faulted[ply] = true
		}
		games = append(games, people.Game{Ratings: [2]int{rating, rating}, Result: g.Outcome().Result, Moves: g.Moves(), Faulted: faulted})
	}
	return games
}

func TestTheAIMatchesItself(t *testing.T) {
	const rating = 800
	games := played(t, 16, rating)
	cases := Sample(games, rating, 1<<20)
	for i := range cases {
		c := &cases[i]
		candidates := human.Rank(c.query(rating)).Candidates
		best := slices.MaxFunc(candidates, func(a, b human.Candidate) int { return int(a.Score - b.Score) })
		c.Weight, c.Scores = 1, movesToJudge(c, best.Move)
		for j, v := range c.Scores {
			c.Scores[j].Score = int(candidates[indexOf(&human.Ranking{Candidates: candidates}, v.Move)].Score)
		}
	}
	params := human.ParamsAt(rating, chess.Standard)
	experiment := NewExperiment(t.Context(), cases, nil, rating, params.Nodes)
	c := experiment.Compare(params)
	if math.Abs(c.Ratio().Loss-1) > 1.5*c.Margin.Loss || c.Margin.Loss > 0.15 {
		t.Errorf("%+v", c)
	}
	params.Sharpness += 100
	// Both are expected losses in the same positions, so the luck of the games does not come into it.
	if focused := experiment.Compare(params); focused.AI.Loss > 0.7*c.AI.Loss || focused.People != c.People {
		t.Errorf("when sharper: %+v", focused)
	}
	if fitted := experiment.Fit(params); fitted.Sharpness < 80 || fitted.Sharpness > 120 {
		t.Errorf("fitted %+v", fitted)
	}
}

func TestASampleFavoursFaultsAndItsWeightsUndoThat(t *testing.T) {
	games := slices.Repeat(played(t, 1, 800), 300)
	share := func(cases []Case) (counted, weighed float64) {
		total := 0.0
		for _, c := range cases {
			if total += c.Weight; c.Faulted {
				counted, weighed = counted+1, weighed+c.Weight
			}
		}
		return counted / float64(len(cases)), weighed / total
	}
	truth, _ := share(Sample(games, 800, 1<<20))
	if counted, weighed := share(Sample(games, 800, 1000)); counted < 2*truth || math.Abs(weighed-truth) > 0.02 {
		t.Errorf("%.3f of moves are faults, %.3f of the sample and %.3f of its weight", truth, counted, weighed)
	}
	if far := Sample(games, 1200, 10); len(far) > 0 {
		t.Errorf("%d cases came from another rating", len(far))
	}
}

func TestPeoplesGamesEndAsTheirMovesAndResultsSay(t *testing.T) {
	g := game.New(chess.Start(chess.Standard))
	for move := range chess.SplitMoves("f3 e5 g4 Qh4") {
		if _, err := g.PlayText(move); err != nil {
			t.Fatal(err)
		}
	}
	near := [2]int{750, 850}
	endings, err := PeoplesEndings([]people.Game{
		{Ratings: near, Result: game.BlackWins, Moves: g.Moves()},
		{Ratings: near, Result: game.BlackWins, Moves: g.Moves()[:3]},
		{Ratings: near, Result: "1/2-1/2", Moves: g.Moves()[:2]},
		{Ratings: [2]int{800, 2000}, Result: game.BlackWins, Moves: g.Moves()},
	}, 800)
	if c := endings.Counts; err != nil || c[game.Checkmate] != 1 || c[game.Resigned] != 1 || c[game.AgreedDraw] != 1 || MedianMoves(endings.Lengths) != 2 {
		t.Errorf("%+v, %v", endings, err)
	}
}
