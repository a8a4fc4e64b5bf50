// Package service is what DChess does, whichever door a request came by.
//
// Each method takes a typed request and returns a typed answer, whose JSON is
// the one that openapi.yaml describes, or a [*problem.Error]. Nothing is kept
// between calls, and all work is paid for through a [Meter].
package service

import (
	"errors"
	"time"

	"github.com/dchess/dchess/internal/problem"
)

// Service holds the settings that all requests share. It is safe for concurrent use.
type Service struct {
	// PublicURL goes before the path of every link. It must need no escaping in JSON.
	PublicURL string
	// Now is the time that chess clocks and the daily puzzle go by.
	Now func() time.Time
	// SearchTimeout is the longest that one request may search.
	SearchTimeout time.Duration
	// MaxNodes, unless it is 0, is the most that one request may search.
	MaxNodes int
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
	searched int       // nodes
	deadline time.Time // for all its searching; zero until that begins
}

// finish gives the job's notes to whichever it ended in, an answer or a refusal.
func finish[A Answer](j *job, answer A, err error) (A, error) {
	if err == nil {
		*answer.Noted() = j.Notes
	} else if refusal, ok := errors.AsType[*problem.Error](err); ok {
		refusal.Warnings = j.Warnings
	}
	return answer, err
}
