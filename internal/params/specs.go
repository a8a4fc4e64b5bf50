package params

import (
	"math"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/render"
	"github.com/dchess/dchess/internal/service"
)

type kind uint8

const (
	text    kind = iota
	list         // text, which JSON may give as an array
	person       // text that is shown to people, up to max characters
	integer      // from min to max
	boolean
	side
)

// spec says how to read one parameter.
type spec struct {
	name     string
	kind     kind
	min, max int64
	want     string // finishes the sentence "name must be…", with MIN and MAX for those
}

func (s *spec) wanted() string {
	return strings.NewReplacer("MIN", strconv.FormatInt(s.min, 10), "MAX", strconv.FormatInt(s.max, 10)).Replace(s.want)
}

const (
	wantSide    = "white or black"
	wantBoolean = "true or false"
	wantWhole   = "a whole number from MIN to MAX"
	wantTime    = "the milliseconds left, a whole number from 0 to 10^12"
	// maxExact is the largest whole number that JavaScript can hold.
	maxExact = 1<<53 - 1
)

var specs = [count]spec{
	FEN:      {name: "fen", want: "a position in FEN"},
	Bitboard: {name: "bitboard", kind: list, want: "hexadecimal words joined by -"},
	PGN:      {name: "pgn", want: "the text of a PGN"},
	Game:     {"game", integer, 1, 1e6, "the number of a game in the PGN, counting from 1"},
	Variant:  {name: "variant", want: "the name of a variant, such as chess960"},
	Number:   {"number", integer, 0, chess.Chess960Starts - 1, "a Chess960 start from MIN to MAX"},
	Turn:     {name: "turn", kind: side, want: wantSide},
	Moves:    {name: "moves", kind: list, want: `moves such as "e4,e5" or ["e4", "e5"]`},
	Move:     {name: "move", want: `one move, such as "e4"`},
	Player:   {"name", person, 0, 64, "text of up to MAX characters"},
	Colour:   {name: "colour", kind: side, want: wantSide},
	Level:    {"level", integer, 0, player.MaxLevel, "a whole number from 1 (gentle) to MAX (merciless), or 0 for no AI"},
	Seed:     {"seed", integer, 0, math.MaxUint32, wantWhole},
	Render:   {name: "render", kind: boolean, want: wantBoolean},
	Ply:      {"ply", integer, 0, game.MaxPlies, "a count of half-moves, from 0 to the number played"},
	Resign:   {name: "resign", kind: side, want: "the side that gives up, white or black"},
	Draw:     {name: "draw", kind: boolean, want: wantBoolean},
	Clock:    {name: "clock", want: `seconds and increment, such as "180+2"`},
	WhiteMS:  {"white_ms", integer, 0, 1e12, wantTime},
	BlackMS:  {"black_ms", integer, 0, 1e12, wantTime},
	ClockAt:  {"clock_at", integer, 0, maxExact, "a Unix time in milliseconds"},
	Format:   {name: "format", want: "json, text or pgn"},

	Square:    {name: "square", want: "a square such as e2"},
	TreeDepth: {"depth", integer, 1, 2, "1 or 2 (to look further, ask again from any move's fen)"},

	Lines:  {"lines", integer, 1, 10, wantWhole},
	Depth:  {"depth", integer, 1, 64, "a number of half-moves from MIN to MAX"},
	Nodes:  {"nodes", integer, 1, service.MaxNodes, wantWhole},
	TimeMS: {"time_ms", integer, 1, 5000, "a number of milliseconds from MIN to MAX"},

	Size:        {"size", integer, render.MinSize, render.MaxSize, "a number of pixels from MIN to MAX"},
	Orientation: {name: "orientation", kind: side, want: "the side at the bottom, white or black"},
	Coordinates: {name: "coordinates", kind: boolean, want: wantBoolean},
	Light:       {name: "light", want: "a hex colour such as f0d9b5"},
	Dark:        {name: "dark", want: "a hex colour such as b58863"},
	Arrows:      {"arrows", list, 0, render.MaxArrows, "up to MAX pairs of squares, such as e2e4,g1f3"},
	Highlight:   {name: "highlight", kind: list, want: "squares such as e4,d5"},
}

// spellings gives the parameters that a word can name: "depth" is one thing
// to /moves and another to /analyse.
var spellings = func() map[string]Set {
	words := map[string]Set{"color": SetOf(Colour)}
	for n := range count {
		words[specs[n].name] |= SetOf(n)
	}
	return words
}()
