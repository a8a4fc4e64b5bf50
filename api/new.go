package api

import (
	"math/rand/v2"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/engine/chess"
)

// answerNew is /game with the dice thrown.
func answerNew(x *exchange) error {
	x.match.fresh = true
	x.match.seed = uint32(x.params.Int64(params.Seed))
	if !x.params.Has(params.Seed) {
		x.match.seed, x.momentary = rand.Uint32(), true
	}
	return x.playTurn()
}

// drawStart picks a Chess960 start by the seed, so that one seed is one game.
func drawStart(seed uint32) int {
	return int(rand.NewPCG(uint64(seed), chess.Chess960Starts).Uint64() % chess.Chess960Starts)
}
