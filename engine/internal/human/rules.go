package human

import (
	"context"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// A few rules override the model, so that it finishes games and makes no slip
// that would look like a bug.
const (
	// From reliableRating it takes a mate in one, keeps its queen and converts a winning lead.
	reliableRating = 1350
	// queenLoss is the fall in score that makes a lost queen a gift.
	queenLoss = 400

	// ahead is the score from which it plays to win, and winningLead the pawns from which it must.
	ahead       = 200
	winningLead = 5
	// conversionMargin is the most that it gives back in a move while converting.
	conversionMargin = 80

	// After that many half-moves with no capture or pawn move, the engine shows the side ahead the way.
	stalledPlies         = 20
	reliableStalledPlies = 10
	// FinishingNodes is the least that it then searches.
	FinishingNodes = 2000
)

// Playable returns the candidates that the AI may play, out of those in only
// if any are legal. There is one unless there is no legal move.
func Playable(ctx context.Context, q *Query, nodes int, only []chess.Move) Ranking {
	r, pos, reliable := Rank(q), q.Position, q.Rating >= reliableRating
	r.CountGames(q)
	r.filter(func(c *Candidate) bool { return slices.Contains(only, c.Move) })
	// People's games do not tell how often a variant's own win is overlooked.
	takesWins := reliable || pos.Variant().Goal() != chess.GoalMate
	if len(r.Candidates) < 2 || takesWins && r.filter(func(c *Candidate) bool { return c.Eval.Static == policy.Won }) {
		return r
	}
	best := r.bestScore(func(*Candidate) bool { return true })
	if best >= ahead && isStalled(pos, reliable) {
		r.finish(ctx, q, max(nodes, FinishingNodes))
		return r
	}
	if fresh := func(c *Candidate) bool { return !repeats(q, c.Move) }; r.bestScore(fresh) >= ahead {
		r.filter(fresh)
	}
	if reliable {
		r.filter(func(c *Candidate) bool { return int(c.Score) > best-queenLoss || !losesQueen(pos, c.Move) })
	}
	if reliable && best >= ahead && tactics.Lead(pos, pos.Turn()) >= winningLead {
		r.convert(ctx, q, max(nodes, bestMoveMinNodes))
	} else {
		r.Search(ctx, q, nodes)
	}
	return r
}

// filter keeps only the candidates that pass a test, if any do, and reports whether any did.
func (r *Ranking) filter(passes func(*Candidate) bool) bool {
	kept := r.Candidates[:0]
	for i := range r.Candidates {
		if passes(&r.Candidates[i]) {
			kept = append(kept, r.Candidates[i])
		}
	}
	if len(kept) > 0 {
		r.Candidates = kept
	}
	return len(kept) > 0
}

func (r *Ranking) bestScore(among func(*Candidate) bool) int {
	best := -2 * policy.Won
	for i := range r.Candidates {
		if among(&r.Candidates[i]) {
			best = max(best, int(r.Candidates[i].Score))
		}
	}
	return best
}

func isStalled(pos *chess.Position, reliable bool) bool {
	if reliable {
		return pos.HalfmoveClock() >= reliableStalledPlies || pos.ByColour(pos.Turn().Other()).Count() == 1
	}
	return pos.HalfmoveClock() >= stalledPlies
}

func repeats(q *Query, m chess.Move) bool {
	const shortestCycle = 4
	if q.Position.HalfmoveClock() < shortestCycle-1 {
		return false
	}
	return policy.Repetitions(q.Position.After(m), q.History) > 0
}

func losesQueen(pos *chess.Position, m chess.Move) bool {
	after := pos.After(m)
	for queen := range after.Pieces(pos.Turn(), chess.Queen).Squares() {
		if tactics.Bearing(after, after.Turn(), queen) != 0 && tactics.Stake(after, queen) > 0 {
			return true
		}
	}
	return false
}

// convert keeps the candidates that hold on to a winning lead, or the quickest mate.
func (r *Ranking) convert(ctx context.Context, q *Query, nodes int) {
	r.Search(ctx, q, nodes)
	best := r.bestScore(func(c *Candidate) bool { return c.Searched })
	least := best - max(conversionMargin, best/5)
	if best > policy.Won {
		least = best
	}
	r.filter(func(c *Candidate) bool { return c.Searched && int(c.Score) >= least })
}

// finish keeps only the engine's choice.
func (r *Ranking) finish(ctx context.Context, q *Query, nodes int) {
	nodes = r.limitNodes(q, nodes)
	searcher := search.Borrow(nodes)
	defer searcher.Release()
	best := r.best(ctx, searcher, q, nodes)
	r.filter(func(c *Candidate) bool { return c.Move == best })
}
