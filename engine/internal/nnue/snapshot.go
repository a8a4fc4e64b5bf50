package nnue

import "github.com/dchess/dchess/engine/chess"

// viewsInBucket are each side's, mirrored or not.
const viewsInBucket = 4

// snapshot is the board as it last stood in one view, whose sums are kept. A
// king that comes back to that view finds most of the pieces where they were.
type snapshot [2][chess.King + 1]chess.Bitboard

// rebuild works out a side's sums without those of the step before.
func (e *Evaluator) rebuild(pos *chess.Position, side chess.Colour) {
	view := e.network.View(side, pos.King(side))
	index := int(view.first)/Inputs*viewsInBucket + int(side)*2 + int(view.flip&1)
	last, sums, zeros := &e.snapshots[index], &e.rows[(firstSnapshotRow+index)*e.width], e.zeros()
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
				shift(sums, sums, added, removed, zeros, e.width)
			}
			last[colour][kind] = now
		}
	}
	shift(e.sums(e.top, side), sums, zeros, zeros, zeros, e.width)
	e.steps[e.top].ready[side] = true
}
