package chess

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// The highest counters that a position may have.
const (
	maxHalfmoveClock = math.MaxUint16
	maxMoveNumber    = 1_000_000_000
)

// A PositionReader reads positions from text, given what else is known of
// them. The zero value knows nothing else.
//
// Its methods return a warning for each thing that they dropped or assumed.
// Their errors are a [*PositionError] or a [*TurnError].
type PositionReader struct {
	// Variant gives the rules. Unless VariantGiven, text that counts checks is
	// read as three-check.
	Variant      Variant
	VariantGiven bool
	// Turn, if TurnGiven, is the side to move where the text names none. Text
	// that names the other side is refused.
	Turn      Colour
	TurnGiven bool
}

// A PositionError says why text is not a position that can be played.
type PositionError struct {
	why          string
	variant      Variant
	variantKnown bool
}

// Variant returns the variant that the text belongs to, if the fault is that
// another was given.
func (e *PositionError) Variant() (Variant, bool) { return e.variant, e.variantKnown }

// Error returns whole sentences, fit to show to whoever wrote the text.
func (e *PositionError) Error() string { return e.why }

func badPosition(format string, args ...any) error {
	return &PositionError{why: fmt.Sprintf(format, args...)}
}

// A TurnError says that a position names another side to move than was given.
type TurnError struct {
	Turn Colour // what the position says
}

// Error returns whole sentences, fit to show to whoever wrote the text.
func (e *TurnError) Error() string {
	return fmt.Sprintf("The position says that %s is to move, but %s was asked for.", e.Turn.Title(), e.Turn.Other().Title())
}

// ParseColour reads "white", "black", "w" or "b", in any case.
func ParseColour(text string) (Colour, bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "w", "white":
		return White, true
	case "b", "black":
		return Black, true
	}
	return White, false
}

// A setup is a position in the making, not yet known to be playable. FEN and
// hex both fill one in, in this order: pieces, checks and turn, verify, then
// castling and en passant.
type setup struct {
	reader    PositionReader
	position  Position
	claimed   Bitboard // the rooks that are said to have the right to castle
	warnings  []string
	turnKnown bool
}

func (r PositionReader) newSetup() setup {
	s := setup{reader: r, position: emptyPosition(r.Variant), turnKnown: r.TurnGiven}
	if r.TurnGiven {
		s.position.turn = r.Turn & 1
	}
	return s
}

func (s *setup) warn(format string, args ...any) {
	s.warnings = append(s.warnings, fmt.Sprintf(format, args...))
}

// finish takes the errors of the steps of reading, each of which is safe on
// whatever those before it left. It returns the first, or else the position.
func (s *setup) finish(steps ...error) (Position, []string, error) {
	if err := cmp.Or(steps...); err != nil {
		return Position{}, nil, err
	}
	s.grantCastling()
	s.position.ply = s.position.ply&^1 | uint32(s.position.turn)
	s.position.settle()
	return s.position, s.warnings, nil
}

func (s *setup) setTurn(turn Colour) error {
	if s.reader.TurnGiven && turn != s.position.turn {
		return &TurnError{turn}
	}
	s.position.turn, s.turnKnown = turn, true
	return nil
}

func (s *setup) setCounters(halfmoveClock, moveNumber uint64) error {
	switch {
	case halfmoveClock > maxHalfmoveClock:
		return badPosition("The count of half-moves since a capture or a pawn move may be at most %d.", maxHalfmoveClock)
	case moveNumber > maxMoveNumber:
		return badPosition("The move number may be at most %d.", maxMoveNumber)
	}
	s.position.clock, s.position.ply = uint16(halfmoveClock), uint32(max(moveNumber, 1)-1)*2
	return nil
}

func (s *setup) setChecksLeft(white, black uint64) error {
	switch {
	case white > checksToWin || black > checksToWin:
		return badPosition("In three-check each side's count of checks is from 0 to 3.")
	case s.position.variant.CountsChecks():
	case s.reader.VariantGiven:
		why := fmt.Sprintf("This position counts checks, as only three-check does, but the variant is %s.", s.position.variant)
		return &PositionError{why, ThreeCheck, true}
	default:
		s.position.variant = ThreeCheck
		s.warn("This position counts checks, so the variant was taken to be three-check.")
	}
	s.position.checksLeft = [2]uint8{uint8(white), uint8(black)}
	return nil
}

// verify refuses the few positions in which the rules would make no sense.
func (s *setup) verify() error {
	p := &s.position
	for _, c := range [...]Colour{White, Black} {
		switch kings := p.Pieces(c, King); {
		case kings == 0:
			return badPosition("%s has no king. Each side needs exactly one.", c.Title())
		case kings.Several():
			return badPosition("%s has %d kings. Each side needs exactly one.", c.Title(), kings.Count())
		case p.ByColour(c).Count() > maxPieces:
			return badPosition("%s has %d pieces, but a side has at most %d.", c.Title(), p.ByColour(c).Count(), maxPieces)
		}
	}
	if strays := p.kinds[Pawn] & endRanks; strays != 0 {
		return badPosition("There is a pawn on %s, but pawns never stand on the first or last rank.", strays.First())
	}
	if KingAttacks(p.King(White)).Has(p.King(Black)) {
		return badPosition("The kings on %s and %s stand side by side, which they never may.", p.King(White), p.King(Black))
	}
	return s.verifyWaitingKing()
}

func (s *setup) verifyWaitingKing() error {
	p := &s.position
	mover, waiter := p.Turn(), p.Turn().Other()
	checkers := p.checkersOf(mover)
	if checkers == 0 {
		return nil
	}
	turn := "it is " + mover.Title() + "'s turn"
	if !s.turnKnown {
		turn = "no side to move is given, which means " + mover.Title()
	}
	return badPosition("%s's king on %s is in check from %s, yet %s. A side cannot end its move in check: should %[1]s be to move?",
		waiter.Title(), p.King(waiter), p.nameOf(checkers.First()), turn)
}

// grantEnPassant takes the square that a pawn has just skipped. Many programs
// name it even when no capture is possible, so that alone is worth no warning.
func (s *setup) grantEnPassant(target Square) {
	if p := &s.position; p.couldHaveSkipped(target) {
		p.offerEnPassant(target)
		return
	}
	s.warn("The en passant square %s was dropped: no %s pawn can just have moved two squares past it.",
		target, s.position.Turn().Other())
}

// couldHaveSkipped reports whether the last move may have been a pawn's double
// step over target.
func (p *Position) couldHaveSkipped(target Square) bool {
	us := p.Turn()
	return RelativeRank(us.Other(), target) == 2 &&
		p.At(target-pawnStep(us)) == NewPiece(us.Other(), Pawn) &&
		p.At(target) == NoPiece && p.At(target+pawnStep(us)) == NoPiece
}
