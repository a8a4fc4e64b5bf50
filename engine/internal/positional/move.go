package positional

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// Aim words the standard idea behind a line's first move, unless the other line's has it too.
// That says nothing of its worth, which the caller must know.
func Aim(l, other tactics.Line) string {
	if words := GainsTime(l, other); words != "" {
		return words
	}
	switch pawn, nears := nearsPassedPawn(l); {
	case TakesOpposition(l):
		return "takes the opposition"
	case nears && other.Mover(0) != chess.King:
		return "brings the king nearer to the passed pawn on " + pawn.String()
	case isBreak(l) && !isBreak(other):
		return strings.TrimSuffix("is a strong pawn break and "+l.Attack(), " and ")
	case QueenTrade(l, other).Len() > 0 && l.Captures(0):
		return "leads to a trade of queens"
	}
	return ""
}

// Sacrifice words the first move of a line if it gives up a piece, and what that is for if it is plain.
func Sacrifice(l tactics.Line) string {
	const leastAttack = 60
	if !l.Sacrifices() {
		return ""
	}
	words, defender := "sacrifices the "+l.Mover(0).String(), l.At(1).Turn()
	example := ", as in " + l.Trim(3, near-1).String()
	for ply := 2; ply <= min(l.Len(), far); ply++ {
		if kingDanger(l.At(ply), defender)-kingDanger(l.At(0), defender) >= leastAttack {
			return words + " for an attack on the king" + example
		}
	}
	if l.Trim(near, far).Net(defender) <= 0 {
		return ""
	}
	return words + example
}

// Attacks reports whether the first side in a line builds up far more against the king than in another line.
// Both lines start with its move.
func Attacks(l, other tactics.Line) bool {
	const leastGap = 70
	if l.Len() < near || other.Len() < near {
		return false
	}
	defender, gap := l.At(1).Turn(), 0
	// An attack is measured over several moves, as the defence beats one piece back and another comes.
	for ply := 2; ply <= near; ply += 2 {
		gap += kingDanger(l.At(ply), defender) - kingDanger(other.At(ply), defender)
	}
	return gap >= leastGap*near/2 && attackers(l.At(near), defender).Several() && kingDanger(l.At(near), defender) > kingDanger(l.At(0), defender)
}

// GainsTime words a move that drives a dearer piece away, unless the other line has it too.
func GainsTime(l, other tactics.Line) string {
	if l.Len() < 2 || l.Captures(0) || l.Captures(1) || PhaseOf(l.At(0)) == Endgame || other.Len() > 0 && other.Moves[0] == l.Moves[0] {
		return ""
	}
	from := l.Moves[1].From()
	if tactics.Pawns(l.Mover(1)) <= tactics.Pawns(l.Mover(0)) || l.Mover(1) == chess.King || !tactics.Reach(l.At(1), l.To(0)).Has(from) {
		return ""
	}
	return "gains time by driving " + tactics.Call(l.At(1), from) + " away"
}

// TakesOpposition reports whether a line starts with a king's move to face the other, in a pawn ending.
func TakesOpposition(l tactics.Line) bool {
	pos := l.At(1)
	a, b := pos.King(chess.White), pos.King(chess.Black)
	return l.Mover(0) == chess.King && !l.Captures(0) && tactics.Pieces(pos) == 0 && chess.Distance(a, b) == 2 && (a.File() == b.File() || a.Rank() == b.Rank())
}

// nearsPassedPawn returns a passed pawn, past the middle of the board, that a king's move in an ending comes close to.
func nearsPassedPawn(l tactics.Line) (chess.Square, bool) {
	pos := l.At(0)
	if l.Mover(0) != chess.King || PhaseOf(pos) != Endgame || pos.InCheck() {
		return 0, false
	}
	for _, side := range [...]chess.Colour{pos.Turn().Other(), pos.Turn()} {
		for s := range passed(pos, side).Squares() {
			if is := chess.Distance(l.To(0), s); chess.RelativeRank(side, s) >= 4 && is <= 2 && is < chess.Distance(l.Moves[0].From(), s) {
				return s, true
			}
		}
	}
	return 0, false
}

// isBreak reports whether a line starts with a pawn's advance against another pawn.
func isBreak(l tactics.Line) bool {
	return l.Mover(0) == chess.Pawn && !l.Captures(0) && tactics.Reach(l.At(1), l.To(0))&l.At(1).Pieces(l.At(1).Turn(), chess.Pawn) != 0
}

// QueenTrade returns the first moves of a line if they trade queens, and the other line keeps them on.
func QueenTrade(l, other tactics.Line) tactics.Line {
	const soon = 3
	for ply := 2; ply <= min(l.Len(), soon); ply++ {
		if l.At(ply).ByKind(chess.Queen) == 0 && other.Cut(far).End().ByKind(chess.Queen).Several() {
			return l.Cut(ply)
		}
	}
	return l.Cut(0)
}
