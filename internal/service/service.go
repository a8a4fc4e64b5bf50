// Package service is what DChess does, whichever door a request came by.
//
// Each method takes a typed request and returns a typed answer, whose JSON is
// the one that openapi.yaml describes, or a [*problem.Error]. Nothing is kept
// between calls, and all work is paid for through a [Meter].
package service

import (
	"errors"
	"fmt"
	"slices"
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

// Notes is what every answer says about itself.
type Notes struct {
	// Warnings says what was dropped or assumed.
	Warnings []string `json:"warnings,omitempty"`
	// Momentary says that the same request may get another answer.
	Momentary bool `json:"-"`
}

// Noted returns the Notes of whichever answer holds them.
func (n *Notes) Noted() *Notes { return n }

// Warn adds a warning.
func (n *Notes) Warn(format string, args ...any) { n.AddWarnings(fmt.Sprintf(format, args...)) }

// AddWarnings adds those of the warnings that say something new.
func (n *Notes) AddWarnings(warnings ...string) {
	for _, warning := range warnings {
		if warning != "" && !slices.Contains(n.Warnings, warning) {
			n.Warnings = append(n.Warnings, warning)
		}
	}
}

// An Answer is what any method of the Service returns.
type Answer interface{ Noted() *Notes }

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

// warningLines is the warnings for an answer in text. They never come last, as
// the last line may matter to a script.
func (n *Notes) warningLines() (lines string) {
	for _, warning := range n.Warnings {
		lines += "Warning: " + warning + "\n"
	}
	return lines
}
