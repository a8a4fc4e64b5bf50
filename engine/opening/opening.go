// Package opening names the opening of a game, and finds an opening by its name.
//
// The names are the work of the Lichess contributors, who gave them to the
// public domain (CC0): https://github.com/lichess-org/chess-openings.
package opening

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

//go:generate go run -C ../../bench ./cmd/openings ../engine/opening/table.go

// An Opening is a named position.
type Opening struct {
	ECO  string // its code in the Encyclopaedia of Chess Openings, like "C60"
	Name string // like "Ruy Lopez: Berlin Defense"
}

// An entry is one row of the table, which the compiler lays out in full, so
// that nothing is parsed or built when a program starts.
type entry struct {
	hash  uint64
	text  string // the code and then the name
	moves string // in SAN
}

func (e *entry) opening() Opening { return Opening{e.text[:codeLength], e.text[codeLength:]} }

const codeLength = 3

// Find returns the latest named position of a game, by whatever order of moves
// it was reached. history is the hashes of the positions before pos, oldest
// first, and may be nil.
func Find(pos *chess.Position, history []uint64) (Opening, bool) {
	if opening, ok := lookUp(pos.Hash()); ok {
		return opening, true
	}
	for _, hash := range slices.Backward(history) {
		if opening, ok := lookUp(hash); ok {
			return opening, true
		}
	}
	return Opening{}, false
}

func lookUp(hash uint64) (Opening, bool) {
	bucket := hash >> (64 - bucketBits)
	for i := buckets[bucket]; i < buckets[bucket+1]; i++ {
		if table[i].hash == hash {
			return table[i].opening(), true
		}
	}
	return Opening{}, false
}
