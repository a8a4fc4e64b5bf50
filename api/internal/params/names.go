// Package params reads the parameters of a request, however they were sent,
// and checks each one once.
package params

import "math/bits"

// Name is a parameter.
type Name uint8

// Every parameter.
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
	Player
	Colour
	Level
	Seed
	Render
	Ply
	Resign
	Draw
	Clock
	WhiteMS
	BlackMS
	ClockAt
	Format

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

	count
)

// Set is a set of parameters.
type Set uint64

// The parameters that each sort of route takes.
const (
	ForAnyRoute Set = 1 << Format
	ForGame     Set = 1<<(Format+1) - 1
	ForMoves        = ForGame | 1<<Square | 1<<TreeDepth
	ForAnalysis     = ForGame | 1<<Lines | 1<<Depth | 1<<Nodes | 1<<TimeMS
	ForPicture      = ForGame | 1<<Size | 1<<Orientation | 1<<Coordinates | 1<<Light | 1<<Dark | 1<<Arrows | 1<<Highlight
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

// String returns the name as clients spell it.
func (n Name) String() string { return specs[n].name }

type kind uint8

const (
	text    kind = iota
	list         // text, which JSON may give as an array
	integer      // checked against the spec's rule
	boolean
	side
)

// spec says how to read one parameter.
type spec struct {
	name     string
	kind     kind
	fallback int64  // the value of an integer or boolean that is absent
	rule     string // for the validator
	want     string // finishes the sentence "name must be…"
}

const (
	wantSide    = "white or black"
	wantBoolean = "true or false"
	ruleTime    = "min=0,max=1000000000000"
	wantTime    = "the milliseconds left, a whole number from 0 to 10^12"
)

var specs = [count]spec{
	FEN:      {name: "fen", want: "a position in FEN"},
	Bitboard: {name: "bitboard", kind: list, want: "hexadecimal words joined by -"},
	PGN:      {name: "pgn", want: "the text of a PGN"},
	Game:     {"game", integer, 0, "min=1,max=1000000", "the number of a game in the PGN, counting from 1"},
	Variant:  {name: "variant", want: "standard, chess960 or three-check"},
	Number:   {"number", integer, 0, "min=0,max=959", "a Chess960 start from 0 to 959"},
	Turn:     {name: "turn", kind: side, want: wantSide},
	Moves:    {name: "moves", kind: list, want: `moves such as "e4,e5" or ["e4", "e5"]`},
	Move:     {name: "move", want: `one move, such as "e4"`},
	Player:   {name: "name", rule: "max=64", want: "text of up to 64 characters"},
	Colour:   {name: "colour", kind: side, want: wantSide},
	Level:    {"level", integer, 1, "min=0,max=10", "a whole number from 1 (gentle) to 10 (merciless), or 0 for no AI"},
	Seed:     {"seed", integer, 0, "min=0,max=4294967295", "a whole number from 0 to 4294967295"},
	Render:   {name: "render", kind: boolean, fallback: 1, want: wantBoolean},
	Ply:      {"ply", integer, 0, "min=0,max=2000", "a count of half-moves, from 0 to the number played"},
	Resign:   {name: "resign", kind: side, want: "the side that gives up, white or black"},
	Draw:     {name: "draw", kind: boolean, want: wantBoolean},
	Clock:    {name: "clock", want: `seconds and increment, such as "180+2"`},
	WhiteMS:  {"white_ms", integer, 0, ruleTime, wantTime},
	BlackMS:  {"black_ms", integer, 0, ruleTime, wantTime},
	ClockAt:  {"clock_at", integer, 0, "min=0,max=9007199254740991", "a Unix time in milliseconds"},
	Format:   {name: "format", want: "json, text or pgn"},

	Square:    {name: "square", want: "a square such as e2"},
	TreeDepth: {"depth", integer, 1, "min=1,max=2", "1 or 2 (to look further, ask again from any move's fen)"},

	Lines:  {"lines", integer, 1, "min=1,max=10", "a whole number from 1 to 10"},
	Depth:  {"depth", integer, 0, "min=1,max=64", "a number of half-moves from 1 to 64"},
	Nodes:  {"nodes", integer, 0, "min=1,max=10000000", "a whole number from 1 to 10000000"},
	TimeMS: {"time_ms", integer, 0, "min=1,max=5000", "a number of milliseconds from 1 to 5000"},

	Size:        {"size", integer, 480, "min=64,max=2048", "a number of pixels from 64 to 2048"},
	Orientation: {name: "orientation", kind: side, want: "the side at the bottom, white or black"},
	Coordinates: {name: "coordinates", kind: boolean, fallback: 1, want: wantBoolean},
	Light:       {name: "light", want: "a hex colour such as f0d9b5"},
	Dark:        {name: "dark", want: "a hex colour such as b58863"},
	Arrows:      {name: "arrows", kind: list, want: "up to 64 pairs of squares, such as e2e4,g1f3"},
	Highlight:   {name: "highlight", kind: list, want: "squares such as e4,d5"},
}

// spellings gives the parameters that a word can name: "depth" is one thing
// to /moves and another to /analyse.
var spellings = func() map[string]Set {
	words := map[string]Set{"color": 1 << Colour}
	for n := range count {
		words[specs[n].name] |= 1 << n
	}
	return words
}()
