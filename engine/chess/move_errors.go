package chess

import (
	"slices"

	"github.com/dchess/dchess/engine/internal/notation"
	"github.com/dchess/dchess/engine/plaintext"
)

// A Reason is the rule that an illegal move breaks. More may be added.
type Reason string

// The reasons.
const (
	ReasonNoPiece              Reason = "no_piece"               // the piece named is not on the square named
	ReasonWrongTurn            Reason = "wrong_turn"             // the piece is the other side's
	ReasonOwnPiece             Reason = "own_piece"              // a piece of the same side stands on the target
	ReasonBadGeometry          Reason = "bad_geometry"           // that kind of piece does not move that way
	ReasonPathBlocked          Reason = "path_blocked"           // a piece is in the way
	ReasonPawnNoCapture        Reason = "pawn_no_capture"        // a pawn goes diagonally with nothing to take
	ReasonBadPromotion         Reason = "bad_promotion"          // a pawn would become a king or stay a pawn
	ReasonLeavesKingInCheck    Reason = "leaves_king_in_check"   // by a pin, a king's step or an unanswered check
	ReasonCastlingNoRights     Reason = "castling_no_rights"     // the king or that rook has moved
	ReasonCastlingBlocked      Reason = "castling_blocked"       // a square that king or rook needs is taken
	ReasonCastlingInCheck      Reason = "castling_in_check"      // the king is in check now
	ReasonCastlingThroughCheck Reason = "castling_through_check" // the king would cross or land on an attacked square
	ReasonNoSuchMove           Reason = "no_such_move"           // SAN that no piece of that kind has the shape to make
)

// An InvalidMoveError says that text is not a move in any position.
type InvalidMoveError struct {
	Input string

	language Language
}

// Several reports whether Input is a list of moves, where one was wanted.
func (e *InvalidMoveError) Several() bool { return notation.IsList(e.Input) }

// Error returns whole sentences for the player. It quotes Input safely.
func (e *InvalidMoveError) Error() string { return notation.WhyNoMove(e.Input, e.language) }

// An IllegalMoveError says why the rules forbid a move in a position.
type IllegalMoveError struct {
	Input  string
	Reason Reason
	// Suggestions are a few legal moves in SAN, the likeliest to help first.
	// They are empty only when there is no legal move.
	Suggestions []string

	explanation string
}

// Error returns whole sentences for the player, naming the pieces and squares.
func (e *IllegalMoveError) Error() string { return e.explanation }

// An AmbiguousMoveError says that text fits more than one legal move.
type AmbiguousMoveError struct {
	Input string
	// Suggestions are all of those moves, in SAN.
	Suggestions []string

	could string // "move this piece or that"
}

// Error returns whole sentences for the player. It quotes Input safely.
func (e *AmbiguousMoveError) Error() string {
	return plaintext.Quote(plaintext.Trim(e.Input)) + " could " + e.could + ". Say which you mean: " + plaintext.List(e.Suggestions, "or") + "."
}

func (p *Position) ambiguity(text string, readings []Move) error {
	err := &AmbiguousMoveError{Input: text}
	var movers []string
	for _, m := range readings {
		err.Suggestions = append(err.Suggestions, p.SAN(m))
		movers = append(movers, p.nameOf(m.From()))
	}
	if movers = slices.Compact(movers); len(movers) > 1 {
		err.could = "move " + plaintext.List(movers, "or")
	} else {
		err.could = "be more than one move of " + movers[0]
	}
	return err
}

func (p *Position) refuse(text string, f fault) error {
	return &IllegalMoveError{Input: text, Reason: f.reason, Suggestions: p.suggest(&f), explanation: f.explanation}
}
