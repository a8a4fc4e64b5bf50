// Package mind thinks about a move as a person of some rating does.
//
// The network of package human says which moves come to mind. That alone plays
// below the rating, since it adds its own doubt to people's errors. So a small
// search checks the likeliest moves, and a [Temper] says how far it is heeded.
package mind

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/search"
)

// Question is a position to think about.
type Question struct {
	Position *chess.Position
	// History and Past are as in [policy.Scene].
	History []uint64
	Past    []chess.Move
	Rating  int
	// MaxNodes, unless 0, cuts searches short so that a thought takes about that many at most.
	MaxNodes int
	// Progress is given to the search for the best move, if there is one.
	Progress func(search.Result) bool
}

// Idea is a legal move and what was thought of it.
type Idea struct {
	Move   chess.Move
	Glance policy.Glance
	// Appeal is the network's opinion, in 1/[policy.Bit]s below the likeliest's.
	Appeal int
	// Checked says that Score comes from the search, and not from the glance.
	Checked bool
	Score   search.Score
}

// Thought is all that was thought about a position.
type Thought struct {
	// Ideas hold every legal move, the most appealing first.
	Ideas       []Idea
	Nodes       int
	Interrupted bool
}

type eyes struct {
	eye     policy.Eye
	notes   policy.Notes
	moves   [chess.MaxMoves]chess.Move
	glances [chess.MaxMoves]policy.Glance
	appeals [chess.MaxMoves]int
}

var spareEyes sync.Pool

// Glance returns first impressions, with no search.
func Glance(q *Question) Thought {
	e, ok := spareEyes.Get().(*eyes)
	if !ok {
		e = new(eyes)
	}
	defer spareEyes.Put(e)
	moves := q.Position.LegalMoves(e.moves[:0])
	if len(moves) == 0 {
		return Thought{}
	}
	glances := e.eye.Look(q.Position, moves, e.glances[:0])
	e.notes.Take(policy.Scene{Position: q.Position, History: q.History, Past: q.Past, Rating: q.Rating, Moves: moves, Glances: glances})
	appeals := policy.Embedded().Appeals(&e.notes, e.appeals[:0])
	t, top := Thought{Ideas: make([]Idea, len(moves)), Nodes: e.eye.Nodes}, slices.Max(appeals)
	for i, m := range moves {
		t.Ideas[i] = Idea{Move: m, Glance: glances[i], Appeal: appeals[i] - top, Score: search.Score(glances[i].Settled)}
	}
	slices.SortFunc(t.Ideas, func(a, b Idea) int { return cmp.Or(b.Appeal-a.Appeal, int(a.Move)-int(b.Move)) })
	return t
}

const (
	// At most shortlist moves are checked, and none that is further behind than outsider.
	shortlist = 6
	outsider  = -5 * policy.Bit
	// With scoutingNodes or more, a part of them goes to find a good move that did not come to mind.
	scoutingNodes = 1000
	scoutingPart  = 3
)

// Check searches the likeliest ideas, within about that many nodes.
func (t *Thought) Check(ctx context.Context, q *Question, nodes int) {
	if nodes == 0 || len(t.Ideas) < 2 {
		return
	}
	nodes = t.afford(q, nodes)
	moves := make([]chess.Move, 0, shortlist+1)
	for i, idea := range t.Ideas[:min(len(t.Ideas), shortlist)] {
		if i < 2 || idea.Appeal >= outsider {
			moves = append(moves, idea.Move)
		}
	}
	searcher := search.Borrow(nodes)
	defer searcher.Release()
	if nodes >= scoutingNodes {
		if best := t.best(ctx, searcher, q, nodes/scoutingPart); !slices.Contains(moves, best) {
			moves = append(moves, best)
		}
		nodes -= nodes / scoutingPart
	}
	for _, line := range t.search(ctx, searcher, q, search.Limits{Nodes: nodes, Lines: len(moves), Moves: moves}) {
		idea := &t.Ideas[slices.IndexFunc(t.Ideas, func(idea Idea) bool { return idea.Move == line.Moves[0] })]
		idea.Checked, idea.Score = true, line.Score
	}
}

// afford returns as many of some nodes as are left to spend, and at least one, as 0 would mean no limit.
func (t *Thought) afford(q *Question, nodes int) int {
	if q.MaxNodes == 0 {
		return nodes
	}
	return max(min(nodes, q.MaxNodes-t.Nodes), 1)
}

// best returns the engine's choice among the ideas, of which there must be one.
func (t *Thought) best(ctx context.Context, searcher *search.Searcher, q *Question, nodes int) chess.Move {
	moves := make([]chess.Move, len(t.Ideas))
	for i, idea := range t.Ideas {
		moves[i] = idea.Move
	}
	return t.search(ctx, searcher, q, search.Limits{Nodes: nodes, Moves: moves, Progress: q.Progress})[0].Moves[0]
}

func (t *Thought) search(ctx context.Context, searcher *search.Searcher, q *Question, limits search.Limits) []search.Line {
	result := searcher.Search(ctx, q.Position, q.History, limits)
	t.Nodes += result.Nodes
	t.Interrupted = t.Interrupted || result.Interrupted
	return result.Lines
}
