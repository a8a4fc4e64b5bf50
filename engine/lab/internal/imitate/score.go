package imitate

import (
	"fmt"
	"math"
	"slices"

	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

// Score is how well moves were foretold.
type Score struct {
	Moves, Named int
	// Surprise is the total, in bits.
	Surprise float64
}

// Add counts a move: the chance that it was given, and whether it was thought the likeliest.
func (s *Score) Add(chance float64, named bool) {
	s.Moves++
	s.Surprise -= math.Log2(max(chance, 0.5/policy.Certain))
	if named {
		s.Named++
	}
}

func (s Score) String() string {
	moves := float64(max(s.Moves, 1))
	return fmt.Sprintf("named %.2f%% of %d moves, surprise %.4f bits", 100*float64(s.Named)/moves, s.Moves, s.Surprise/moves)
}

// Examine scores a network on games, with no search to help it.
func Examine(net policy.Network, games []people.Game) (score Score) {
	eye, notes := new(policy.Eye), new(policy.Notes)
	for _, g := range games {
		for moment := range g.Moments() {
			if !moment.Counts() {
				continue
			}
			pos := &moment.Position
			moves := pos.LegalMoves(nil)
			notes.Take(policy.Scene{Position: pos, History: moment.History, Past: moment.Moves, Rating: moment.Rating, Moves: moves, Glances: eye.Look(pos, moves, nil)})
			appeals := net.Appeals(notes, nil)
			top, played, total := slices.Max(appeals), slices.Index(moves, moment.Played), 0.0
			for _, appeal := range appeals {
				total += float64(policy.Odds(top - appeal))
			}
			score.Add(float64(policy.Odds(top-appeals[played]))/total, slices.Index(appeals, top) == played)
		}
	}
	return score
}
