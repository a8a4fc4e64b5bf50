package api

import (
	"fmt"
	"math"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

// score is a position's worth to White, as /analyse and /review give it.
type score struct {
	Centipawns *int    `json:"cp,omitempty"`
	Mate       *int    `json:"mate,omitempty"`
	WinChance  float64 `json:"win_chance"`
}

func scoreOf(forWhite search.Score) score {
	const places = 1e3
	chance := math.Round(forWhite.WinChance()*places) / places
	if moves, ok := forWhite.Mate(); ok {
		return score{Mate: &moves, WinChance: chance}
	}
	return score{Centipawns: new(int(forWhite)), WinChance: chance}
}

// wonBy is the score of a game that a side has just won.
func wonBy(side chess.Colour) score {
	if side == chess.White {
		return score{Mate: new(0), WinChance: 1}
	}
	return score{Mate: new(0)}
}

// String writes the score as chess programs do: +0.31, or #-2.
func (s score) String() string {
	switch {
	case s.Mate == nil:
		return fmt.Sprintf("%+.2f", float64(*s.Centipawns)/100)
	case *s.Mate == 0:
		return "mate"
	}
	return fmt.Sprintf("#%d", *s.Mate)
}

// moveName is a move in both notations.
type moveName struct {
	SAN string `json:"san"`
	UCI string `json:"uci"`
}

func nameMove(pos *chess.Position, move chess.Move) moveName {
	return moveName{SAN: pos.SAN(move), UCI: pos.UCI(move)}
}

func nameLine(pos chess.Position, line []chess.Move) []moveName {
	names := make([]moveName, len(line))
	for i, move := range line {
		names[i] = nameMove(&pos, move)
		pos.Play(move)
	}
	return names
}
