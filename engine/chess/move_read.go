package chess

import (
	"cmp"
	"iter"
	"slices"

	"github.com/dchess/dchess/engine/internal/notation"
)

// A Language is a set of piece letters. The zero Language is none in
// particular: English comes first, and another is read only where English
// makes no sense.
type Language = notation.Language

// ParseLanguage reads a code such as "de" or "pt-BR", or a language's name.
func ParseLanguage(name string) (Language, error) { return notation.ParseLanguage(name) }

// SplitMoves yields the text of each move in a list that is split by commas,
// semicolons, bars or spaces. A move in words needs more than a space after it.
// It passes over move numbers, marks such as "e.p." and "!?" that stand apart
// from their move, brackets or Markdown around the list, and a result at the end.
func SplitMoves(text string) iter.Seq[string] { return notation.Split(text) }

// ParseMove finds the one legal move that text names, in SAN, long algebraic
// notation, coordinates or words. Case, figurines, move numbers, quotes and the
// marks for capture and check make no difference, and a promotion that names no
// piece is to a queen. Text that cannot be English may have another language's
// piece letters. A warning says what was dropped or assumed, if it mattered.
//
// The error is an [*InvalidMoveError], an [*IllegalMoveError] or an
// [*AmbiguousMoveError].
func (p *Position) ParseMove(text string) (m Move, warning string, err error) {
	return MoveReader{}.Move(p, text)
}

// A MoveReader reads moves, given what else is known of them. The zero
// MoveReader is [Position.ParseMove].
type MoveReader struct {
	// Language gives the piece letters. English ones that it has no use for
	// keep their meaning, and so does a move in UCI.
	Language Language
	// InRecord is for a move in the record of a game. "--", "Z0" and "0000" then
	// give [NullMove] and a warning. The move has no language of its own, as
	// [Position.GuessLanguage] finds the whole line's, and no brackets, which
	// there mark a side line.
	InRecord bool
}

// Move finds the one legal move that text names in p. Its warning and errors
// are those of [Position.ParseMove].
func (r MoveReader) Move(p *Position, text string) (m Move, warning string, err error) {
	if m := parseCoordinates(text); p.IsLegal(m) {
		return m, "", nil
	}
	if r.InRecord && notation.IsNullMove(text) {
		if p.InCheck() {
			return NoMove, "", p.refuse(text, p.explainPassInCheck())
		}
		return NullMove, "A null move passed the turn, which analysis may do but a real game may not.", nil
	}
	var room [maxPieces]Move
	if said, ok := notation.ParseAlgebraic(text); ok && !said.MayBeForeign && !r.Language.IsForeign() {
		if found := p.appendMatches(room[:0], said); len(found) == 1 {
			return found[0], p.mismatch(&said, found[0]), nil
		}
	}
	readings, warning := notation.Read(board{*p}, text, r.Language, r.InRecord)
	found := room[:0]
	for _, said := range readings {
		found = p.appendMatches(found, said)
	}
	switch {
	case len(found) == 1:
		return found[0], cmp.Or(p.mismatch(&readings[0], found[0]), warning), nil
	case len(found) > 1:
		return NoMove, "", p.ambiguity(text, found)
	case readings == nil || p.isSeriesOfMoves(text):
		return NoMove, "", &InvalidMoveError{Input: text, language: r.Language}
	}
	return NoMove, "", p.refuse(text, p.explain(readings[0]))
}

// mismatch warns of what was said of a move, but is not so.
func (p *Position) mismatch(said *notation.Move, m Move) string {
	switch promotion, victim := Kind(said.Promotion), Kind(said.Victim); {
	case victim != NoKind && victim != p.Captured(m):
		return "There was no " + victim.String() + " to take on " + p.Destination(m).String() + ", so the move went by its square."
	case promotion != NoKind && m.Promotion() == NoKind:
		return "The promotion to a " + promotion.String() + " was dropped: only a pawn that reaches the last rank is promoted."
	}
	return ""
}

// isSeriesOfMoves tells "e4 e5", a move and its reply, from "e2 e4".
func (p *Position) isSeriesOfMoves(text string) bool {
	after, played := *p, 0
	for word := range SplitMoves(text) {
		said, ok := notation.ParseAlgebraic(word)
		if !ok || after.appendMatches(nil, said) == nil {
			return false
		}
		after.Play(after.appendMatches(nil, said)[0])
		played++
	}
	return played > 1
}

// parseCoordinates is a short cut for text like e2e4, of which a stored game
// is almost wholly made. Anything else gives NoMove.
func parseCoordinates(text string) Move {
	if len(text) != len("e2e4") || text[0] < 'a' {
		return NoMove
	}
	from, fromOK := ParseSquare(text[:2])
	to, toOK := ParseSquare(text[2:])
	if !fromOK || !toOK {
		return NoMove
	}
	return newMove(from, to)
}

// GuessLanguage finds the language of a line of moves from p that English fails
// to read: the one that reads furthest, among those with a move that cannot be
// English. The warning names it. With no such language it returns the zero
// Language, and where two give different moves, an [*AmbiguousMoveError].
func (p *Position) GuessLanguage(line iter.Seq[string]) (l Language, warning string, err error) {
	l, warning, doubt := notation.GuessLanguage(board{*p}, line)
	if doubt != nil {
		return l, "", &AmbiguousMoveError{Input: doubt.Text, Suggestions: doubt.Moves, could: doubt.Could}
	}
	return l, warning, nil
}

// board is a position as a [notation.Board].
type board struct{ Position }

func (b board) Legal(said notation.Move) []Move {
	if said.Passes && !b.InCheck() {
		return []Move{NullMove}
	}
	return slices.DeleteFunc(b.appendMatches(nil, said), func(m Move) bool { return said.Promotion != 0 && m.Promotion() == NoKind })
}

func (b board) CouldMean(said notation.Move) bool {
	s := newPattern(said)
	if !s.hasTarget() || s.kind == NoKind && s.hasOrigin() {
		return true
	}
	b.settleInitialB(&s)
	return b.shapedFor(&s) != 0
}

func (b board) SAN(m Move) string { return b.Position.SAN(m) }

func (b board) After(m Move) notation.Board[Move] {
	b.Play(m)
	return b
}
