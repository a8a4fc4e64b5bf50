package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// With few pieces, the search sees far and a plan takes many moves.

// kingMarch is a king that walks in and takes a pawn, which the other line keeps.
func kingMarch(l, other tactics.Line, first int) Remark {
	const mostPieces = 2
	if tactics.Pieces(l.At(first)).Count() > mostPieces {
		return Remark{}
	}
	steps := 0
	for ply := first; ply < min(l.Len(), first+far); ply += 2 {
		switch pos, s := l.At(ply), l.To(ply); {
		case l.Mover(ply) != chess.King:
		case !l.Captures(ply):
			steps++
		case steps == 0 || 2*steps < (ply-first)/2 || pos.At(s).Kind() != chess.Pawn || l.Cut(ply+2).Net(pos.Turn()) <= 0 || l.TakesBack(ply) || l.Captures(ply+1) || other.Loses(l.Origin(s, ply)):
		default:
			r := says(62, "brings the king in to take", tactics.Call(pos, s)).about(s)
			r.Line, r.WinsMaterial = l.Cut(ply+1), true
			return r
		}
	}
	return Remark{}
}
