package service

import "github.com/dchess/dchess/engine/chess"

// Optional is a value that may be left out, where its zero would mean something.
type Optional[T any] struct {
	Value T
	Given bool
}

// Some returns a value that was given.
func Some[T any](value T) Optional[T] { return Optional[T]{value, true} }

// Or returns the value if it was given, and fallback if not.
func (o Optional[T]) Or(fallback T) T {
	if o.Given {
		return o.Value
	}
	return fallback
}

// GameRequest describes a game, and is part of every request that is about one.
// Its fields are the parameters of openapi.yaml. A door checks that numbers are
// in range; text comes as the user typed it. The zero value is a new game at level 1.
type GameRequest struct {
	// Where the game starts.
	FEN, Bitboard, PGN string
	Game               int // of the PGN, from 1
	Variant            string
	Number             Optional[int]
	Turn               Optional[chess.Colour]

	// What has been played.
	Moves, Move string
	Language    string
	Ply         Optional[int]
	Resign      Optional[chess.Colour]
	Draw        bool

	// Who plays.
	Name   string    // the player's
	Names  [2]string // by colour
	Colour Optional[chess.Colour]
	// RandomColour draws Colour by the seed.
	RandomColour bool
	Elo          int
	Level        Optional[int]
	Seed         Optional[uint32]

	Clock   string
	LeftMS  [2]Optional[int64] // by colour
	ClockAt Optional[int64]
}
