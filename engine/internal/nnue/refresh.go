package nnue

import "github.com/dchess/dchess/engine/chess"

// viewsInBucket are each side's, mirrored or not.
const viewsInBucket = 4

// refreshEntry is the board as it last stood in one view, whose accumulator is kept. A
// king that comes back to that view finds most of the pieces where they were.
type refreshEntry [2][chess.King + 1]chess.Bitboard

// refresh works out a side's accumulator from the cache, not from the move before.
func (e *Evaluator) refresh(pos *chess.Position, side chess.Colour) {
	view := e.network.View(side, pos.King(side))
	index := int(view.first)/Inputs*viewsInBucket + int(side)*2 + int(view.flip&1)
	last, accumulator, zeros := &e.refreshCache[index], &e.rows[(firstCacheRow+index)*e.width], e.zeros()
	for colour := range chess.Colour(2) {
		for kind := chess.Pawn; kind <= chess.King; kind++ {
			piece, now := chess.NewPiece(colour, kind), pos.Pieces(colour, kind)
			came, went := now&^last[colour][kind], last[colour][kind]&^now
			for ; came|went != 0; came, went = came&(came-1), went&(went-1) {
				added, removed := zeros, zeros
				if came != 0 {
					added = e.weights(view, place(piece, came.First()))
				}
				if went != 0 {
					removed = e.weights(view, place(piece, went.First()))
				}
				update(accumulator, accumulator, added, removed, zeros, e.width)
			}
			last[colour][kind] = now
		}
	}
	update(e.accumulator(e.top, side), accumulator, zeros, zeros, zeros, e.width)
	e.deltas[e.top].computed[side] = true
}
