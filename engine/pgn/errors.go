package pgn

import (
	"errors"
	"fmt"
)

// maxDepth is how deep variations may lie inside one another.
const maxDepth = 100

// Causes of an [Error] that a caller may want to tell apart, with errors.Is.
// A game with too many moves gives game.ErrTooLong.
var (
	ErrTooDeep         = errors.New("variations are nested too deep")
	ErrNoSuchGame      = errors.New("the PGN holds no such game")
	ErrVariantConflict = errors.New("the Variant tag contradicts the variant asked for")
)

// An Error says where and why a PGN could not be read.
type Error struct {
	Line       int // from 1; 0 if the fault has no one place
	MoveNumber int // as in the game; 0 outside the moves

	move  string // as it was written, with its number
	why   string
	cause error
}

// Error returns whole sentences, fit to show to whoever sent the PGN.
func (e *Error) Error() string {
	switch {
	case e.Line == 0:
		return e.why
	case e.move != "":
		return fmt.Sprintf("PGN line %d, move %s: %s", e.Line, e.move, e.why)
	case e.MoveNumber > 0:
		return fmt.Sprintf("PGN line %d, move %d: %s", e.Line, e.MoveNumber, e.why)
	}
	return fmt.Sprintf("PGN line %d: %s", e.Line, e.why)
}

// Unwrap returns the cause, such as a *chess.IllegalMoveError, or nil.
func (e *Error) Unwrap() error { return e.cause }
