// Package problem describes a refusal as RFC 9457 asks.
package problem

import "fmt"

// Kind is a class of refusal.
type Kind struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	Code   string `json:"code"`
}

// Every kind of refusal.
var (
	InvalidRequest   = Kind{"Invalid request", 400, "invalid_request"}
	InvalidPosition  = Kind{"Invalid position", 400, "invalid_position"}
	InvalidPGN       = Kind{"Invalid PGN", 400, "invalid_pgn"}
	InvalidMove      = Kind{"Invalid move", 400, "invalid_move"}
	InvalidToken     = Kind{"Invalid token", 400, "invalid_token"}
	Sealed           = Kind{"Sealed", 403, "sealed"}
	WrongSeat        = Kind{"Wrong seat", 403, "wrong_seat"}
	IllegalMove      = Kind{"Illegal move", 422, "illegal_move"}
	AmbiguousMove    = Kind{"Ambiguous move", 422, "ambiguous_move"}
	GameOver         = Kind{"Game over", 422, "game_over"}
	Unauthorized     = Kind{"Unauthorized", 401, "unauthorized"}
	NotFound         = Kind{"Not found", 404, "not_found"}
	MethodNotAllowed = Kind{"Method not allowed", 405, "method_not_allowed"}
	TooLarge         = Kind{"Too large", 413, "too_large"}
	RateLimited      = Kind{"Rate limited", 429, "rate_limited"}
	Internal         = Kind{"Internal error", 500, "internal"}
	Busy             = Kind{"Busy", 503, "busy"}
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
	// Cause is the error behind the refusal, from which a transport may add advice of its own.
	Cause error `json:"-"`
}

// New returns a refusal of this kind. field names the parameter at fault, if one is.
func (k Kind) New(field, format string, args ...any) *Error {
	return &Error{Kind: k, Field: field, Detail: fmt.Sprintf(format, args...)}
}

// Wrap returns a refusal of this kind in the words of the error that caused it.
func (k Kind) Wrap(field string, cause error) *Error {
	return &Error{Kind: k, Field: field, Detail: cause.Error(), Cause: cause}
}

func (e *Error) Error() string { return e.Detail }

// Unwrap returns the Cause.
func (e *Error) Unwrap() error { return e.Cause }

// Locate sets Type to the place that describes the code, on the server at publicURL.
func (e *Error) Locate(publicURL string) { e.Type = publicURL + "/docs#" + e.Code }
