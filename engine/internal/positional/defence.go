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

// isOn reports whether a move can be played, and loses nothing on its own square.
func isOn(pos *chess.Position, m chess.Move) bool { return pos.IsLegal(m) && tactics.Gain(pos, m) >= 0 }

// avoids reports whether a line does without the reply in the other, and not because its first move is a check.
func avoids(l, other tactics.Line) bool {
	return other.SAN(1) != l.SAN(0) && isOn(other.At(1), other.Moves[1]) && !l.At(1).InCheck() && !l.Plays(other.Moves[1])
}

// prevents is a move that rules out the reply in the other line, which was there to be played already, or takes its sting.
func prevents(l, other tactics.Line) Remark {
	if !avoids(l, other) || other.Captures(1) || l.At(0).InCheck() || l.Captures(0) {
		return Remark{}
	}
	switch reply, isPawn := other.Moves[1], other.Mover(1) == chess.Pawn; {
	case !isOn(l.At(1), reply) && isOn(tactics.Pass(l.At(0)), reply):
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
