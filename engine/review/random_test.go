package review

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/tactics"
)

func randomGame(start chess.Position, seed uint64, plies int) *game.Game {
	g, random := game.New(start), rand.New(rand.NewPCG(seed, 0))
	for g.Ply() < plies && !g.Outcome().Over() {
		moves := g.Position().LegalMoves(nil)
		_ = g.Play(moves[random.IntN(len(moves))])
	}
	return g
}

// checkReview holds a review of any game, on any budget, to what its fields promise.
func checkReview(t *testing.T, g *game.Game, budget int) {
	t.Helper()
	r := Coach{Effort: Quick, MaxNodes: budget}.Game(t.Context(), g.Start(), g.Moves())
	played := tactics.Replay(g.Start(), g.Moves()...)
	for ply, m := range r.Moves {
		before, after := played.At(ply), played.At(ply+1)
		c, claims := claimOf(before, &m)
		faulty, ordinary := m.Judgement >= Inaccuracy, before.Variant().Goal() == chess.GoalMate
		for rule, holds := range map[string]bool{
			"only a fault has a cause and a comment": faulty == (m.Cause != "") && faulty == strings.HasPrefix(m.Comment, before.SAN(m.Played)+" "),
			"a fault has a better line":              !faulty || m.Line[0] == m.Best && m.Best != m.Played,
			"a hint keeps the better move secret":    faulty == (m.Hint != "") && !slices.Contains(strings.Fields(strings.NewReplacer(",", "", ".", "").Replace(m.Hint)), before.SAN(m.Best)),
			"a fault has its chances":                faulty == (m.BestChance > 0) && m.BestChance <= m.Avoidable && m.Avoidable < 1,
			"a fault has a refutation":               !faulty || len(m.Refutation) > 0 || ply == len(r.Moves)-1,
			"the lines are legal": tactics.Replay(before, m.Line...).Len() == len(m.Line) &&
				tactics.Replay(after, m.Refutation...).Len() == len(m.Refutation),
			"a solution ends with the solver's move": len(m.Solution) == 0 || len(m.Solution)%2 == 1,
			"a claim is shown by its line":           !claims || c.replays(),
			"only checkmate is called mate":          ordinary || !strings.Contains(m.Comment, "mate in") || c.line.End().IsCheckmate(),
		} {
			if !holds {
				t.Errorf("%s, but in %s got %+v", rule, before.FEN(), m)
			}
		}
	}
	if r.Nodes > budget {
		t.Errorf("searched %d nodes of %d", r.Nodes, budget)
	}
}

func TestReviewsOfRandomGamesHoldTogether(t *testing.T) {
	for seed, v := range chess.Variants() {
		checkReview(t, randomGame(chess.Start(v), uint64(seed), 30), 200_000)
	}
}
