// Package params reads the parameters of a request, however they were sent,
// checks each one once, and makes of them a request for the service.
package params

import "math/bits"

// Name is a parameter.
type Name uint8

// Every parameter. Their order is only that in which they are checked and listed.
const (
	FEN Name = iota
	Bitboard
	PGN
	Game
	Variant
	Number
	Turn
	Moves
	Move
	Language
	Player
	White
	Black
	Colour
	Level
	Elo
	Seed
	Render
	Style
	Ply
	Resign
	Draw
	Clock
	WhiteMS
	BlackMS
	ClockAt
	Format
	Fields
	Offer
	Square
	TreeDepth
	Lines
	Depth
	Nodes
	TimeMS
	Size
	Orientation
	Coordinates
	Light
	Dark
	Arrows
	Highlight
	Delay
	Effort
	Solution
	Date
	Theme

	count
)

// String returns the name as clients spell it.
func (n Name) String() string { return specs[n].name }

// Set is a set of parameters.
type Set uint64

// A Set has a bit for each parameter, so this stops compiling at the 65th.
const _ = Set(1) << (count - 1)

// SetOf returns the set of those parameters.
func SetOf(names ...Name) (s Set) {
	for _, n := range names {
		s |= 1 << n
	}
	return s
}

// The parameters that each sort of route takes.
var (
	ForAnyRoute = SetOf(Format)
	ForAnyJSON  = SetOf(Format, Fields)
	// Every route that takes a game takes all of its state.
	forGame = SetOf(Format, FEN, Bitboard, PGN, Game, Variant, Number, Turn, Moves, Move, Language, Player, White, Black,
		Colour, Level, Elo, Seed, Render, Style, Ply, Resign, Draw, Clock, WhiteMS, BlackMS, ClockAt)
	ForPlay     = forGame | SetOf(Fields, Offer, Orientation)
	ForMoves    = forGame | SetOf(Fields, Square, TreeDepth)
	ForAnalysis = forGame | SetOf(Fields, Lines, Depth, Nodes, TimeMS)
	ForCoach    = forGame | SetOf(Fields, Effort)
	ForPicture  = forGame | SetOf(Size, Orientation, Coordinates, Light, Dark, Arrows, Highlight)
	ForGIF      = ForPicture | SetOf(Delay)
	ForGames    = ForAnyJSON | SetOf(PGN, Game, Variant, Language)
	ForPuzzle   = ForAnyJSON | SetOf(FEN, Variant, Move, Language, Elo, Seed, Style, Solution, Date, Theme)
)

// Has reports whether n is in the set.
func (s Set) Has(n Name) bool { return s&(1<<n) != 0 }

// All yields the parameters in the set.
func (s Set) All(yield func(Name) bool) {
	for s != 0 && yield(s.first()) {
		s &= s - 1
	}
}

func (s Set) first() Name { return Name(bits.TrailingZeros64(uint64(s))) }
