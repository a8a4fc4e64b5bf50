// Package mind is the old face of package human, until its last callers have moved.
package mind

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/human"
)

// Question is a [human.Query].
type Question struct {
	Position *chess.Position
	Past     []chess.Move
	Rating   int
}

// Idea is a [human.Candidate].
type Idea struct {
	Move   chess.Move
	Appeal int
	Glance struct{ Hoped int16 }
}

// Glance is [human.Rank].
func Glance(q *Question) (thought struct{ Ideas []Idea }) {
	for _, c := range human.Rank(&human.Query{Position: q.Position, Played: q.Past, Rating: q.Rating}).Candidates {
		thought.Ideas = append(thought.Ideas, Idea{c.Move, c.Logit, struct{ Hoped int16 }{c.Eval.Static}})
	}
	return thought
}
