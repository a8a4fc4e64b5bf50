package imitate

import (
	"fmt"
	"math"
	"slices"

	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

// Score is how well moves were predicted.
type Score struct {
	Moves, Named int
	// CrossEntropy is the total, in bits.
	CrossEntropy float64
}

// Add counts a move: the chance that it was given, and whether it was thought the likeliest.
func (s *Score) Add(chance float64, named bool) {
	s.Moves++
	s.CrossEntropy -= math.Log2(max(chance, 0.5/policy.Certain))
	if named {
		s.Named++
	}
}

func (s Score) String() string {
	moves := float64(max(s.Moves, 1))
	return fmt.Sprintf("named %.2f%% of %d moves, cross-entropy %.4f bits", 100*float64(s.Named)/moves, s.Moves, s.CrossEntropy/moves)
}

// Evaluate scores a network on games, with no search to help it.
func Evaluate(net policy.Network, games []people.Game) (score Score) {
	evaluator, features := new(policy.Evaluator), new(policy.Features)
	for _, g := range games {
		for moment := range g.Moments() {
			if !moment.Counts() {
				continue
			}
			pos := &moment.Position
			moves := pos.LegalMoves(nil)
			features.Extract(policy.Input{Position: pos, History: moment.History, Played: moment.Moves, Rating: moment.Rating, Moves: moves, Evals: evaluator.Evaluate(pos, moves, nil)})
			logits := net.Logits(features, nil)
			top, played, total := slices.Max(logits), slices.Index(moves, moment.Played), 0.0
			for _, logit := range logits {
				total += float64(policy.Odds(top - logit))
			}
			score.Add(float64(policy.Odds(top-logits[played]))/total, slices.Index(logits, top) == played)
		}
	}
	return score
}
