package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// defences are what the first move of a line does about the harm that comes in the other.
var defences = [...]func(l, other tactics.Line) Remark{prevents, guards}

// covered returns the squares that the first move of a line newly bears on, and that of the other line does not.
func covered(l, other tactics.Line) chess.Bitboard {
	from := l.Moves[0].From()
	return tactics.Reach(l.At(1), l.To(0)) &^ tactics.Reach(l.At(0), from) &^ from.Bitboard() &^ tactics.Reach(other.At(1), other.To(0))
}

// prevents is a move that rules out the reply in the other line, which was there to be played already, or takes its sting.
func prevents(l, other tactics.Line) Remark {
	reply := other.Moves[1]
	if other.SAN(1) == l.SAN(0) || other.Captures(1) || l.At(0).InCheck() || l.At(1).InCheck() || l.Captures(0) || l.Plays(reply) {
		return Remark{}
	}
	safe := func(pos *chess.Position) bool { return pos.IsLegal(reply) && tactics.Gain(pos, reply) >= 0 }
	switch isPawn := other.Mover(1) == chess.Pawn; {
	case !safe(l.At(1)) && safe(tactics.Pass(l.At(0))) && safe(other.At(1)):
		// A pawn may well be pushed to where it can be taken.
		if isPawn && l.At(1).IsLegal(reply) {
			return says(64, "guards against", other.SAN(1))
		}
		return says(72, "prevents", other.SAN(1))
	case !isPawn && covered(l, other).Has(other.To(1)) && !l.Takes(1, l.To(0)) && chess.RelativeRank(l.At(0).Turn(), other.To(1)) <= 4:
		return says(64, "guards against", other.SAN(1))
	}
	return Remark{}
}

// guards is a move that defends a man which the other line soon loses.
func guards(l, other tactics.Line) Remark {
	pos := l.At(0)
	if l.Takes(1, l.To(0)) {
		return Remark{}
	}
	for s := range (covered(l, other) & pos.ByColour(pos.Turn()) & l.At(1).Occupied()).Squares() {
		for ply := 1; ply < near; ply += 2 {
			if other.Takes(ply, s) && other.Origin(s, ply) == s && other.Cut(far).Loses(s) && !l.Cut(far).Loses(s) {
				return says(73-5*ply, "guards", tactics.Call(pos, s))
			}
		}
	}
	return Remark{}
}
