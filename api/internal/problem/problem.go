// Package problem describes a refusal as RFC 9457 asks.
package problem

import (
	"fmt"
	"net/http"
	"strconv"
)

// Kind is a class of refusal.
type Kind struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	Code   string `json:"code"`
}

// Every kind of refusal.
var (
	InvalidRequest   = Kind{"Invalid request", http.StatusBadRequest, "invalid_request"}
	InvalidPosition  = Kind{"Invalid position", http.StatusBadRequest, "invalid_position"}
	InvalidPGN       = Kind{"Invalid PGN", http.StatusBadRequest, "invalid_pgn"}
	InvalidMove      = Kind{"Invalid move", http.StatusBadRequest, "invalid_move"}
	IllegalMove      = Kind{"Illegal move", http.StatusUnprocessableEntity, "illegal_move"}
	AmbiguousMove    = Kind{"Ambiguous move", http.StatusUnprocessableEntity, "ambiguous_move"}
	GameOver         = Kind{"Game over", http.StatusUnprocessableEntity, "game_over"}
	NotFound         = Kind{"Not found", http.StatusNotFound, "not_found"}
	MethodNotAllowed = Kind{"Method not allowed", http.StatusMethodNotAllowed, "method_not_allowed"}
	TooLarge         = Kind{"Too large", http.StatusRequestEntityTooLarge, "too_large"}
	RateLimited      = Kind{"Rate limited", http.StatusTooManyRequests, "rate_limited"}
	Internal         = Kind{"Internal error", http.StatusInternalServerError, "internal"}
	Busy             = Kind{"Busy", http.StatusServiceUnavailable, "busy"}
)

// Error is one refusal. As JSON it is the problem document.
type Error struct {
	Type string `json:"type"`
	Kind
	Reason      string   `json:"reason,omitempty"`
	Field       string   `json:"field,omitempty"`
	Ply         int      `json:"ply,omitempty"`
	Detail      string   `json:"detail"`
	Suggestions []string `json:"suggestions,omitzero"`
	Warnings    []string `json:"warnings,omitempty"`
}

// New returns a refusal of this kind. field names the parameter at fault, if one is.
func (k Kind) New(field, format string, args ...any) *Error {
	return &Error{Kind: k, Field: field, Detail: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Detail }

// maxQuoted is how many characters of a user's text a message repeats.
const maxQuoted = 40

// Quote makes a user's text fit to repeat in a message: short, and with no
// control characters for a terminal to obey.
func Quote(text string) string {
	characters := 0
	for i := range text {
		if characters++; characters > maxQuoted {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}
