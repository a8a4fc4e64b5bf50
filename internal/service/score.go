package service

import (
	"fmt"
	"math"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

// Score is a position's worth to White.
type Score struct {
	Centipawns *int    `json:"cp,omitempty"`
	Mate       *int    `json:"mate,omitempty"`
	WinChance  float64 `json:"win_chance"`
}

func scoreOf(forWhite search.Score) Score {
	const places = 1e3
	chance := math.Round(forWhite.WinChance()*places) / places
	if moves, ok := forWhite.Mate(); ok {
		return Score{Mate: &moves, WinChance: chance}
	}
	return Score{Centipawns: new(int(forWhite)), WinChance: chance}
}

// wonBy is the score of a game that a side has just won.
func wonBy(side chess.Colour) Score {
	if side == chess.White {
		return Score{Mate: new(0), WinChance: 1}
	}
	return Score{Mate: new(0)}
}

// figure writes the score as chess programs do: +0.31, or #-2.
func (s Score) figure() string {
	switch {
	case s.Mate == nil:
		return fmt.Sprintf("%+.2f", float64(*s.Centipawns)/100)
	case *s.Mate == 0:
		return "mate"
	}
	return fmt.Sprintf("#%d", *s.Mate)
}
