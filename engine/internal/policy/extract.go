package policy

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// The ratings that the network tells apart.
const (
	lowestRating = 600
	ratingStep   = 100
	ratingSteps  = 22
)

// Input is what a player has before them.
type Input struct {
	Position *chess.Position
	// History holds the hashes of the earlier positions, and Played the moves that
	// led here, both oldest first. Either may be cut short, or empty.
	History []uint64
	Played  []chess.Move
	Rating  int
	// Moves are the legal moves, and Evals what an [Evaluator] made of each.
	Moves []chess.Move
	Evals []MoveEval
}

// Features are the rows of the network that an input switches on.
type Features struct {
	rows []uint16
	ends []int

	Input
	us, them  chess.Colour
	flip      chess.Square
	now, next attackMaps
	kings     [2]kingSafety
	pawns     [2]pawnShape
	best      MoveEval
	after     chess.Position
	// recent are the last moves, newest first, or NoMove.
	recent [4]chess.Move
}

// Board returns the rows for the position as a whole.
func (f *Features) Board() []uint16 { return f.rows[:f.ends[0]] }

// Len returns the number of moves extracted.
func (f *Features) Len() int { return len(f.ends) - 1 }

// Move returns the rows for one of the moves extracted.
func (f *Features) Move(i int) []uint16 { return f.rows[f.ends[i]:f.ends[i+1]] }

func (f *Features) add(of *feature, a, b, c int) { f.rows = append(f.rows, of.row(a, b, c)) }

// Extract replaces the features with those of an input and all its moves.
func (f *Features) Extract(input Input) {
	f.ExtractBoard(input)
	for i := range input.Moves {
		f.ExtractMove(i)
	}
}

// ExtractBoard replaces the features with those of an input, but none of its moves.
func (f *Features) ExtractBoard(input Input) {
	pos := input.Position
	f.Input, f.rows, f.ends = input, f.rows[:0], f.ends[:0]
	f.us, f.them, f.flip = pos.Turn(), pos.Turn().Other(), 56*chess.Square(pos.Turn())
	f.now.make(pos)
	f.kings = [2]kingSafety{f.now.kingSafety(pos, chess.White), f.now.kingSafety(pos, chess.Black)}
	f.pawns, f.recent = pawnShapes(pos), [4]chess.Move{}
	for i := range min(len(f.recent), len(input.Played)) {
		if m := input.Played[len(input.Played)-1-i]; m != chess.NullMove {
			f.recent[i] = m
		}
	}

	f.addBoard()
	f.addBestEvals()
	f.addLastMoves()
	f.ends = append(f.ends, len(f.rows))
}

// ExtractMove adds the features of one of the input's moves.
func (f *Features) ExtractMove(i int) {
	f.addMove(f.Moves[i], f.Evals[i])
	f.ends = append(f.ends, len(f.rows))
}

// side is 0 for the mover and 1 for the other.
func (f *Features) side(c chess.Colour) int { return int(c ^ f.us) }

func kindOn(pos *chess.Position, s chess.Square) int { return int(pos.At(s).Kind()) - 1 }

// pieceOn numbers a piece from the mover's pawn to the other side's king.
func (f *Features) pieceOn(pos *chess.Position, s chess.Square) int {
	return f.side(pos.At(s).Colour())*kinds + kindOn(pos, s)
}

func (f *Features) addBoard() {
	pos := f.Position
	for s := range pos.Occupied().Squares() {
		f.add(&pieceOn, f.side(pos.At(s).Colour()), kindOn(pos, s), int(s^f.flip))
	}
	for step := range min(max(f.Rating-lowestRating+ratingStep/2, 0)/ratingStep+1, ratingSteps) {
		f.add(&ratedAbove, step, 0, 0)
	}
	number := pos.MoveNumber()
	if len(f.Played) == 0 && pos.Occupied().Count() < 32 {
		number = 0 // a position that was set up has no number to trust
	}
	f.add(&stage, int(f.us), min(number, 12+number/5), 0)
	f.add(&lead, tactics.Lead(pos, f.us)+10, 0, 0)
	f.add(&moveCount, bit(pos.InCheck()), min(len(f.Moves), 3+len(f.Moves)/6), 0)
	f.add(&halfmoveClock, min(pos.HalfmoveClock(), 3+pos.HalfmoveClock()/6), 0, 0)
	for c := range chess.Black + 1 {
		f.add(&material, f.side(c), (tactics.Material(pos, c)+3)/4, bit(pos.Pieces(c, chess.Queen) != 0))
		f.add(&kingSafetyNow, f.side(c), f.kings[c].checks, f.kings[c].pressure/2)
		for s := range f.now[c].loose.Squares() {
			f.add(&looseNow, f.side(c), kindOn(pos, s), 0)
		}
	}
}

func (f *Features) addBestEvals() {
	f.best = MoveEval{-Won, -Won, -Won}
	second := int16(-Won)
	for _, g := range f.Evals {
		second = max(second, min(g.Quiescent, f.best.Quiescent))
		f.best.Static, f.best.Quiescent = max(f.best.Static, g.Static), max(f.best.Quiescent, g.Quiescent)
	}
	f.add(&bestEval, signedLogBucket(int(f.best.Quiescent)), 0, 0)
	f.add(&secondBestGap, logBucket(int(f.best.Quiescent)-int(second)), 0, 0)
}

func (f *Features) addLastMoves() {
	pos := f.Position
	for i, m := range f.recent[:2] {
		if to := pos.Destination(m); m != chess.NoMove && pos.At(to) != chess.NoPiece && f.side(pos.At(to).Colour()) != i {
			f.add(&lastMoveTo, 1-i, kindOn(pos, to), int(to^f.flip))
		}
	}
	last := f.recent[0]
	if last == chess.NoMove {
		f.add(&lastMove, 0, 0, 0)
		return
	}
	kind := pos.At(pos.Destination(last)).Kind()
	pushed := (kind == chess.Pawn || last.Promotion() != chess.NoKind) && last.From().File() == last.To().File()
	f.add(&lastMove, bit(pos.HalfmoveClock() == 0 && !pushed), int(kind), 0)
}
