package mind

import (
	"context"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// An opponent owes more than people give: it must not spoil a game by a slip
// that looks like a fault, nor drag one out. These rules narrow its ideas.
const (
	// From soundRating it takes a mate in one, keeps its queen and converts a winning lead.
	soundRating = 1350
	// queenLoss is the fall in score that makes a lost queen a gift.
	queenLoss = 400

	// ahead is the score from which it plays to win, and winningLead the pawns from which it must.
	ahead       = 200
	winningLead = 5
	// slack is the most that it gives back in a move while converting.
	slack = 80

	// After that many half-moves with no capture or pawn move, the engine shows the side ahead the way.
	patience      = 20
	soundPatience = 10
	// FinishingNodes is the least that it then searches.
	FinishingNodes = 2000
)

// Decide thinks as the AI does. It keeps only the ideas that it may play, out
// of those in only if any are, and there is one unless there is no legal move.
func Decide(ctx context.Context, q *Question, nodes int, only []chess.Move) Thought {
	t, pos, sound := Glance(q), q.Position, q.Rating >= soundRating
	t.prefer(func(idea *Idea) bool { return slices.Contains(only, idea.Move) })
	// People's games do not tell how often a variant's own win is overlooked.
	takesWins := sound || pos.Variant().Goal() != chess.GoalMate
	if len(t.Ideas) < 2 || takesWins && t.prefer(func(idea *Idea) bool { return idea.Glance.Hoped == policy.Won }) {
		return t
	}
	best := t.bestScore(func(*Idea) bool { return true })
	if best >= ahead && isStalled(pos, sound) {
		t.finish(ctx, q, max(nodes, FinishingNodes))
		return t
	}
	if fresh := func(idea *Idea) bool { return !repeats(q, idea.Move) }; t.bestScore(fresh) >= ahead {
		t.prefer(fresh)
	}
	if sound {
		t.prefer(func(idea *Idea) bool { return int(idea.Score) > best-queenLoss || !losesQueen(pos, idea.Move) })
	}
	if sound && best >= ahead && tactics.Lead(pos, pos.Turn()) >= winningLead {
		t.convert(ctx, q, max(nodes, scoutingNodes))
	} else {
		t.Check(ctx, q, nodes)
	}
	return t
}

// prefer keeps only the ideas that pass a test, if any do, and reports whether any did.
func (t *Thought) prefer(passes func(*Idea) bool) bool {
	kept := t.Ideas[:0]
	for i := range t.Ideas {
		if passes(&t.Ideas[i]) {
			kept = append(kept, t.Ideas[i])
		}
	}
	if len(kept) > 0 {
		t.Ideas = kept
	}
	return len(kept) > 0
}

func (t *Thought) bestScore(among func(*Idea) bool) int {
	best := -2 * policy.Won
	for i := range t.Ideas {
		if among(&t.Ideas[i]) {
			best = max(best, int(t.Ideas[i].Score))
		}
	}
	return best
}

func isStalled(pos *chess.Position, sound bool) bool {
	if sound {
		return pos.HalfmoveClock() >= soundPatience || pos.ByColour(pos.Turn().Other()).Count() == 1
	}
	return pos.HalfmoveClock() >= patience
}

func repeats(q *Question, m chess.Move) bool {
	const shortestCycle = 4
	if q.Position.HalfmoveClock() < shortestCycle-1 {
		return false
	}
	after := *q.Position
	after.Play(m)
	return policy.Repetitions(&after, q.History) > 0
}

func losesQueen(pos *chess.Position, m chess.Move) bool {
	after := *pos
	after.Play(m)
	for queen := range after.Pieces(pos.Turn(), chess.Queen).Squares() {
		if tactics.Bearing(&after, after.Turn(), queen) != 0 && tactics.Stake(&after, queen) > 0 {
			return true
		}
	}
	return false
}

// convert keeps the ideas that hold on to a winning lead, or the quickest mate.
func (t *Thought) convert(ctx context.Context, q *Question, nodes int) {
	t.Check(ctx, q, nodes)
	best := t.bestScore(func(idea *Idea) bool { return idea.Checked })
	least := best - max(slack, best/5)
	if best > policy.Won {
		least = best
	}
	t.prefer(func(idea *Idea) bool { return idea.Checked && int(idea.Score) >= least })
}

// finish keeps only the engine's choice.
func (t *Thought) finish(ctx context.Context, q *Question, nodes int) {
	nodes = t.afford(q, nodes)
	searcher := search.Borrow(nodes)
	defer searcher.Release()
	best := t.best(ctx, searcher, q, nodes)
	t.prefer(func(idea *Idea) bool { return idea.Move == best })
}
