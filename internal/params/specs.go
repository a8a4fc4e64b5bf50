package params

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/render"
	"github.com/dchess/dchess/engine/review"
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
	choice // one of words
)

// spec says how to read one parameter.
type spec struct {
	name     string
	kind     kind
	min, max int64
	words    []string // that a choice takes, or a side beyond the two colours
	want     string   // finishes the sentence "name must be…", with MIN and MAX for those
}

// find returns which of the spec's words value is, or -1.
func (s *spec) find(value string) int {
	return slices.IndexFunc(s.words, func(word string) bool { return strings.EqualFold(word, value) })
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
	Game:     {name: "game", kind: integer, min: 1, max: 1e6, want: "the number of a game in the PGN, counting from 1"},
	Variant:  {name: "variant", want: "the name of a variant, such as chess960"},
	Number:   {name: "number", kind: integer, max: chess.Chess960Starts - 1, want: "a Chess960 start from MIN to MAX"},
	Turn:     {name: "turn", kind: side, want: wantSide},
	Moves:    {name: "moves", kind: list, want: `moves such as "e4,e5" or ["e4", "e5"]`},
	Move:     {name: "move", want: `one move, such as "e4"`},
	Language: {name: "language", want: "the code of a language, such as de"},
	Player:   {name: "name", kind: person, max: service.MaxName, want: "text of up to MAX characters"},
	White:    {name: "white", kind: person, max: service.MaxName, want: "a name of up to MAX characters"},
	Black:    {name: "black", kind: person, max: service.MaxName, want: "a name of up to MAX characters"},
	Colour:   {name: "colour", kind: side, words: []string{"random"}, want: "white, black or random"},
	Level:    {name: "level", kind: integer, max: player.MaxLevel, want: "a whole number from 1 (gentle) to MAX (merciless), or 0 for no AI"},
	Elo:      {name: "elo", kind: integer, min: player.MinElo, max: player.MaxElo, want: "a rating from MIN to MAX"},
	Seed:     {name: "seed", kind: integer, max: math.MaxUint32, want: wantWhole},
	Render:   {name: "render", kind: boolean, want: wantBoolean},
	Style:    {name: "style", kind: choice, words: []string{render.Unicode: "unicode", render.ASCII: "ascii", render.ANSI: "ansi"}, want: "unicode, ascii or ansi"},
	Ply:      {name: "ply", kind: integer, max: game.MaxPlies, want: "a count of half-moves, from 0 to the number played"},
	Resign:   {name: "resign", kind: side, want: "the side that gives up, white or black"},
	Draw:     {name: "draw", kind: boolean, want: wantBoolean},
	Clock:    {name: "clock", want: `seconds and increment, such as "180+2"`},
	WhiteMS:  {name: "white_ms", kind: integer, max: 1e12, want: wantTime},
	BlackMS:  {name: "black_ms", kind: integer, max: 1e12, want: wantTime},
	ClockAt:  {name: "clock_at", kind: integer, max: maxExact, want: "a Unix time in milliseconds"},
	Format:   {name: "format", want: "json, text or pgn"},
	Fields:   {name: "fields", kind: list, want: "the names of fields, such as fen,reply"},
	Offer:    {name: "offer", kind: choice, words: []string{"draw"}, want: "draw, the only offer that the AI considers"},

	Square:    {name: "square", want: "a square such as e2"},
	TreeDepth: {name: "depth", kind: integer, min: 1, max: 2, want: "1 or 2 (to look further, ask again from any move's fen)"},

	Lines:  {name: "lines", kind: integer, min: 1, max: 10, want: wantWhole},
	Depth:  {name: "depth", kind: integer, min: 1, max: 64, want: "a number of half-moves from MIN to MAX"},
	Nodes:  {name: "nodes", kind: integer, min: 1, max: service.MaxNodes, want: wantWhole},
	TimeMS: {name: "time_ms", kind: integer, min: 1, max: 5000, want: "a number of milliseconds from MIN to MAX"},

	Size:        {name: "size", kind: integer, min: render.MinSize, max: render.MaxSize, want: "a number of pixels from MIN to MAX"},
	Orientation: {name: "orientation", kind: side, want: "the side at the bottom, white or black"},
	Coordinates: {name: "coordinates", kind: boolean, want: wantBoolean},
	Light:       {name: "light", want: "a hex colour such as f0d9b5"},
	Dark:        {name: "dark", want: "a hex colour such as b58863"},
	Arrows:      {name: "arrows", kind: list, max: render.MaxArrows, want: "up to MAX pairs of squares, such as e2e4,g1f3"},
	Highlight:   {name: "highlight", kind: list, want: "squares such as e4,d5"},
	Delay:       {name: "delay", kind: integer, min: render.MinDelay.Milliseconds(), max: render.MaxDelay.Milliseconds(), want: "the milliseconds for each move, from MIN to MAX"},

	Effort:   {name: "effort", kind: choice, words: []string{review.Normal: "normal", review.Quick: "quick", review.Deep: "deep"}, want: "quick, normal or deep"},
	Solution: {name: "solution", kind: list, want: `the moves that solve the puzzle, such as "Nc7+,Kd7,Nxa8"`},
	Date:     {name: "date", want: "a day such as 2027-03-01"},
	Theme:    {name: "theme", want: "the name of a motif, such as fork"},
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
