// Package human predicts the move of a person with some rating.
//
// The policy network ranks the moves. That alone plays below the rating, since
// it adds its own uncertainty to people's errors. So a small search scores the
// likeliest moves, and [Params] say how much that counts. In the opening, counts
// of real games are blended in.
package human

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/engine/tablebase"
)

// Query is a position, and who is to move in it.
type Query struct {
	Position *chess.Position
	// History and Played are as in [policy.Input].
	History []uint64
	Played  []chess.Move
	Rating  int
	// MaxNodes, unless 0, cuts searches short so that they take about that many in all.
	MaxNodes int
	// Progress is given to the search for the best move, if there is one.
	Progress func(search.Result) bool
	Tables   *tablebase.Tables
	// Explorer holds the games that opening theory comes from. Nil means those built in.
	Explorer *explorer.Index
}

// Candidate is a legal move with its scores.
type Candidate struct {
	Move chess.Move
	Eval policy.MoveEval
	// Logit is the network's output, in 1/[policy.Bit]s below the likeliest's.
	Logit int
	// Searched says that Score comes from the search, and not from Eval.
	Searched bool
	Score    search.Score

	games int64 // weighted; see [Ranking.CountGames]
}

// Ranking is the candidates in a position.
type Ranking struct {
	// Candidates are the likeliest first.
	Candidates  []Candidate
	Nodes       int
	Interrupted bool
}

type scratch struct {
	evaluator policy.Evaluator
	features  policy.Features
	moves     [chess.MaxMoves]chess.Move
	evals     [chess.MaxMoves]policy.MoveEval
	logits    [chess.MaxMoves]int
}

var scratchPool sync.Pool

// Rank returns every legal move as the network sees it, with no search.
func Rank(q *Query) Ranking {
	e, ok := scratchPool.Get().(*scratch)
	if !ok {
		e = new(scratch)
	}
	defer scratchPool.Put(e)
	moves := q.Position.LegalMoves(e.moves[:0])
	if len(moves) == 0 {
		return Ranking{}
	}
	evals := e.evaluator.Evaluate(q.Position, moves, e.evals[:0])
	e.features.Extract(policy.Input{Position: q.Position, History: q.History, Played: q.Played, Rating: q.Rating, Moves: moves, Evals: evals})
	logits := policy.Embedded().Logits(&e.features, e.logits[:0])
	r, top := Ranking{Candidates: make([]Candidate, len(moves)), Nodes: e.evaluator.Nodes}, slices.Max(logits)
	for i, m := range moves {
		r.Candidates[i] = Candidate{Move: m, Eval: evals[i], Logit: logits[i] - top, Score: search.Score(evals[i].Quiescent)}
	}
	slices.SortFunc(r.Candidates, func(a, b Candidate) int { return cmp.Or(b.Logit-a.Logit, int(a.Move)-int(b.Move)) })
	return r
}

const (
	// At most maxSearched moves are searched, and none below leastSearchedLogit.
	maxSearched        = 6
	leastSearchedLogit = -5 * policy.Bit
	// With bestMoveMinNodes or more, a part of them goes to find a good move that the network overlooks.
	bestMoveMinNodes = 1000
	bestMoveDivisor  = 3
)

// Search scores the likeliest candidates, within about that many nodes.
func (r *Ranking) Search(ctx context.Context, q *Query, nodes int) {
	if nodes == 0 || len(r.Candidates) < 2 {
		return
	}
	nodes = r.limitNodes(q, nodes)
	moves := make([]chess.Move, 0, maxSearched+1)
	for i, c := range r.Candidates[:min(len(r.Candidates), maxSearched)] {
		if i < 2 || c.Logit >= leastSearchedLogit {
			moves = append(moves, c.Move)
		}
	}
	searcher := search.Borrow(nodes)
	defer searcher.Release()
	if nodes >= bestMoveMinNodes {
		if best := r.best(ctx, searcher, q, nodes/bestMoveDivisor); !slices.Contains(moves, best) {
			moves = append(moves, best)
		}
		nodes -= nodes / bestMoveDivisor
	}
	for _, line := range r.search(ctx, searcher, q, search.Limits{Nodes: nodes, Lines: len(moves), Moves: moves}) {
		c := &r.Candidates[slices.IndexFunc(r.Candidates, func(c Candidate) bool { return c.Move == line.Moves[0] })]
		c.Searched, c.Score = true, line.Score
	}
}

// limitNodes returns as many of some nodes as are left to spend, and at least one, as 0 would mean no limit.
func (r *Ranking) limitNodes(q *Query, nodes int) int {
	if q.MaxNodes == 0 {
		return nodes
	}
	return max(min(nodes, q.MaxNodes-r.Nodes), 1)
}

// best returns the engine's choice among the candidates, of which there must be one.
func (r *Ranking) best(ctx context.Context, searcher *search.Searcher, q *Query, nodes int) chess.Move {
	moves := make([]chess.Move, len(r.Candidates))
	for i, c := range r.Candidates {
		moves[i] = c.Move
	}
	return r.search(ctx, searcher, q, search.Limits{Nodes: nodes, Moves: moves, Progress: q.Progress})[0].Moves[0]
}

func (r *Ranking) search(ctx context.Context, searcher *search.Searcher, q *Query, limits search.Limits) []search.Line {
	limits.Tables = q.Tables
	result := searcher.Search(ctx, q.Position, q.History, limits)
	r.Nodes += result.Nodes
	r.Interrupted = r.Interrupted || result.Interrupted
	return result.Lines
}
