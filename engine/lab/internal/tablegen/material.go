package tablegen

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/table"
)

// A material is the men besides the kings, the lower piece first. With three
// men that is [chess.NoPiece].
type material [2]chess.Piece

func newMaterial(a, b chess.Piece) material { return material{min(a, b), max(a, b)} }

func materialOf(men table.Men) (m material) {
	for _, piece := range men {
		if piece != chess.NoPiece && piece.Kind() != chess.King {
			m = newMaterial(m[1], piece)
		}
	}
	return m
}

// materials lists every ending of three men up to that many, each way round.
func materials(men int) (all []material) {
	pieces := []chess.Piece{chess.NoPiece}
	for _, c := range colours {
		for kind := chess.Pawn; kind < chess.King; kind++ {
			pieces = append(pieces, chess.NewPiece(c, kind))
		}
	}
	for i, a := range pieces {
		for _, b := range pieces[max(i, 1):] {
			if a == chess.NoPiece || men == table.MaxMen {
				all = append(all, material{a, b})
			}
		}
	}
	return all
}

var colours = [...]chess.Colour{chess.White, chess.Black}

func (m material) swapped() material { return newMaterial(otherColour(m[0]), otherColour(m[1])) }

// isSolvedSwapped picks one of the two ways round that an ending can be.
func (m material) isSolvedSwapped() bool {
	other := m.swapped()
	return slices.Compare(other[:], m[:]) < 0
}

func (m material) men() table.Men {
	return table.Men{m[0], m[1], chess.NewPiece(chess.White, chess.King), chess.NewPiece(chess.Black, chess.King)}
}

// String returns a name like KQKR, with White's men first.
func (m material) String() string {
	names := [2]string{"K", "K"}
	for _, piece := range slices.Backward(m[:]) {
		if piece != chess.NoPiece {
			names[piece.Colour()] += string(chess.NewPiece(chess.White, piece.Kind()).Letter())
		}
	}
	return names[chess.White] + names[chess.Black]
}
