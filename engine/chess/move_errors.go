package chess

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
func (e *InvalidMoveError) Several() bool { return holdsSeveralMoves(e.Input) }

// Error returns whole sentences for the player. It quotes Input safely.
func (e *InvalidMoveError) Error() string {
	const howToWrite = "Name the piece and where it goes (Nf3, or just e4 for a pawn), give both squares (g1f3), or castle with O-O."
	text := strings.TrimFunc(e.Input, isBlank)
	switch {
	case isNullMove(text):
		return quote(text) + " would pass the turn, but in chess you must move, even when you would rather not."
	case namesSquareOffBoard(text):
		return quote(text) + " names a square that is not on the board. Files run from a to h and ranks from 1 to 8, as in e4."
	case holdsSeveralMoves(text):
		return quote(text) + " is more than one move. Send one at a time."
	case namesUnknownPiece(text) && e.language.isForeign():
		return quote(text) + " is not a move. In " + e.language.name() + " the pieces are " + e.language.legend() + ", and a pawn has no letter."
	case namesUnknownPiece(text):
		return quote(text) + " is not a move. The pieces are " + english.legend() + ", and a pawn has no letter."
	}
	return quote(text) + " is not a move. " + howToWrite
}

// namesSquareOffBoard reports whether text is short and ends like a square that
// does not exist.
func namesSquareOffBoard(text string) bool {
	rest := strings.TrimRight(text, "0123456789")
	if len(text) > moveRoom || rest == "" || rest == text {
		return false
	}
	file := lower(rest[len(rest)-1])
	_, onBoard := ParseSquare(text[len(rest)-1:])
	return 'a' <= file && file <= 'z' && !onBoard
}

// namesUnknownPiece reports whether text would be a move with another first letter.
func namesUnknownPiece(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	_, ok := parseSpelling("N" + text[size:])
	return ok && unicode.IsLetter(first)
}

func holdsSeveralMoves(text string) bool {
	moves := 0
	for word := range SplitMoves(text) {
		if _, ok := parseSpelling(word); !ok {
			return false
		}
		moves++
	}
	return moves > 1
}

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
	return quoteMove(e.Input) + " could " + e.could + ". Say which you mean: " + joinWords(e.Suggestions, "or") + "."
}

func (p *Position) ambiguity(text string, readings []Move) error {
	err := &AmbiguousMoveError{Input: text}
	var movers []string
	for _, m := range readings {
		err.Suggestions = append(err.Suggestions, p.SAN(m))
		movers = append(movers, p.nameOf(m.From()))
	}
	if movers = slices.Compact(movers); len(movers) > 1 {
		err.could = "move " + joinWords(movers, "or")
	} else {
		err.could = "be more than one move of " + movers[0]
	}
	return err
}

func (p *Position) refuse(text string, f fault) error {
	return &IllegalMoveError{Input: text, Reason: f.reason, Suggestions: p.suggest(&f), explanation: f.explanation}
}
