package tactics

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// A Name says which tactic a motif is.
type Name string

// The motifs, each with the order of its squares.
const (
	HangingPiece        Name = "hanging_piece"         // the piece, its taker
	Fork                Name = "fork"                  // the forker, its targets
	Pin                 Name = "pin"                   // the pinner, the pinned piece, the one behind
	Skewer              Name = "skewer"                // the attacker, the piece in front, the one behind
	DiscoveredAttack    Name = "discovered_attack"     // the uncovered piece, its target, where the cover went
	DoubleCheck         Name = "double_check"          // the two checkers, the king
	TrappedPiece        Name = "trapped_piece"         // the piece
	RemovingTheDefender Name = "removing_the_defender" // the defender, what it guarded
	Deflection          Name = "deflection"            // the defender, what it guarded, where it went
	Promotion           Name = "promotion"             // where the pawn promotes
	Sacrifice           Name = "sacrifice"             // where the piece is given up
	BackRankMate        Name = "back_rank_mate"        // the checker, the king
	SmotheredMate       Name = "smothered_mate"        // the checker, the king
	Mate                Name = "mate"                  // the checker, the king
)

// A Motif is a tactic in a line. Its squares are those of the moment when it appears.
type Motif struct {
	Name    Name
	Squares []chess.Square
	// ply is the move that makes it, and prize the one that it pays off with.
	ply, prize int
}

// A finder looks for one motif, made by one move of a line. A pattern counts
// only if the line goes on to profit by it.
type finder func(l Line, ply int) (Motif, bool)

// finders has the more telling motifs first.
var finders = [...]finder{
	smotheredMate, backRankMate, mate, doubleCheck, fork, skewer, discoveredAttack, pinnedPrey,
	pinnedGuard, hangingPiece, trappedPiece, removingTheDefender, deflection, promotion, sacrifice,
}

// Motifs returns the tactics of the side that starts the line, each once, the main one first.
func (l Line) Motifs() (motifs []Motif) {
	for _, find := range finders {
		for ply := 0; ply < l.Len(); ply += 2 {
			m, ok := find(l, ply)
			if ok && !slices.ContainsFunc(motifs, func(other Motif) bool { return other.Name == m.Name }) {
				m.ply = ply
				motifs = append(motifs, m)
			}
		}
	}
	if l.End().IsCheckmate() {
		// What is picked up on the way to mate is beside the point.
		motifs = slices.DeleteFunc(motifs, func(m Motif) bool { return !l.mates(m.prize) && m.Name != HangingPiece && m.Name != Promotion })
	}
	slices.SortStableFunc(motifs, func(a, b Motif) int { return cmp.Compare(l.payoff(b), l.payoff(a)) })
	return motifs
}

// payoff ranks a motif by what it brings in.
func (l Line) payoff(m Motif) int {
	switch {
	case m.Name == Sacrifice:
		return 0
	case l.mates(m.prize):
		return rank(chess.King)
	}
	return Haul(l.At(m.prize), l.Moves[m.prize])
}

func found(name Name, prize int, squares ...chess.Square) (Motif, bool) {
	return Motif{Name: name, Squares: squares, prize: prize}, true
}

// nextPrize returns the mover's first capture, promotion or mate from ply on, within two more moves.
func (l Line) nextPrize(ply int) (prize int, ok bool) {
	for at := ply; at < min(l.Len(), ply+5); at += 2 {
		if l.mates(at) {
			return at, true
		}
		if haul := Haul(l.At(at), l.Moves[at]); haul > 0 && (!ok || haul > Haul(l.At(prize), l.Moves[prize])) {
			prize, ok = at, true
		}
	}
	return prize, ok
}
