// Package service is what DChess does, whichever transport a request came by.
//
// Each method validates a request by its tags, and returns an answer whose JSON
// is the one that openapi.yaml describes, or a [*problem.Error]. Nothing is kept
// between calls, and all work is paid for through a [Meter].
package service

import (
	"context"
	"errors"
	"time"

	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/puzzle"
	"github.com/dchess/dchess/engine/tablebase"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/token"
)

// Service holds the settings that all requests share. It is safe for concurrent use.
type Service struct {
	// PublicURL goes before the path of every link.
	PublicURL string
	// Now is the time that chess clocks and the daily puzzle go by.
	Now func() time.Time
	// SearchTimeout is the longest that one request may search.
	SearchTimeout time.Duration
	// MaxNodes, unless it is 0, is the most that one request may search.
	MaxNodes int
	// Tables answer for endings; nil for only those that are built in.
	Tables *tablebase.Tables
	// Puzzles are those to pick from; nil for the built-in ones.
	Puzzles *puzzle.Collection
	// Explorer has the counts of what people play; nil for the built-in ones.
	Explorer *explorer.Index
	// Keys seal games and open them.
	Keys token.Keys
}

// An Answer is what any method of the Service returns.
type Answer interface{ Noted() *Notes }

// Readable is an answer that can be written as text, as well as JSON.
type Readable interface {
	Answer
	Text() string
}

// job is one request on its way to an answer.
type job struct {
	*Service
	Notes
	meter    Meter
	request  context.Context // for the reading of a PGN, which any game may need
	unpaid   Cost            // of that reading
	searched int             // nodes
	deadline time.Time       // for all its searching; zero until that begins
	token    *token.Contents // of the request's token, if it has one
	seal     *token.Seal     // if the game or puzzle is sealed
}

// run validates a request and does it. The job's warnings go with whichever it ends in, an answer or a refusal.
func run[R any, A Answer](ctx context.Context, s *Service, meter Meter, req *R, do func(*job, context.Context, *R) (A, error)) (answer A, err error) {
	j := &job{Service: s, meter: meter, request: ctx}
	if withToken, ok := any(req).(tokenRequest); ok {
		if err := j.openToken(withToken); err != nil {
			return answer, err
		}
	}
	if err := validate(req); err != nil {
		return answer, err
	}
	if answer, err = do(j, ctx, req); err == nil {
		*answer.Noted() = j.Notes
	} else if refusal, ok := errors.AsType[*problem.Error](err); ok {
		refusal.Warnings = j.Warnings
	}
	return answer, err
}
