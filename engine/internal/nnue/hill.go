package nnue

import "github.com/dchess/dchess/engine/chess"

// The network knows standard chess only, and would keep its king at home.
// These terms, each indexed by a number of steps, add the race to the hill.
var (
	// nearnessBonus goes by the steps on an empty board.
	nearnessBonus = [4]int{1: 150, 2: 70, 3: 25}
	// pathBonus goes by the steps that it takes over squares where the king is safe.
	pathBonus = [5]int{1: 300, 2: 120, 3: 45, 4: 15}
)

const (
	// The race counts for more as the pieces that could stop a king leave: in
	// percent, fullUrgency with none, and urgencyPerPiece less for each.
	fullUrgency     = 240
	urgencyPerPiece = 20
	leastUrgency    = 100
	// leadBonus, times the urgency, is for being the first to arrive if both kings just walk.
	leadBonus = 40
)

// raceForHill returns the race for the centre from the side to move's view.
func raceForHill(pos *chess.Position) int {
	us, them := pos.Turn(), pos.Turn().Other()
	ours, theirs := stepsToHill(pos, us), stepsToHill(pos, them)
	return hillRace(pos, us, ours, ours <= theirs) - hillRace(pos, them, theirs, theirs < ours)
}

func hillRace(pos *chess.Position, side chess.Colour, steps int, first bool) int {
	king := pos.King(side)
	score := nearnessBonus[max(abs(2*king.File()-7), abs(2*king.Rank()-7))/2]
	if steps < len(pathBonus) {
		if score += pathBonus[steps]; first {
			score += leadBonus
		}
	}
	guards := pos.ByColour(side.Other()) &^ (pos.ByKind(chess.Pawn) | pos.ByKind(chess.King))
	return score * max(fullUrgency-urgencyPerPiece*guards.Count(), leastUrgency) / 100
}

// stepsToHill counts a king's moves to the hill if all else stood still. It
// gives up at len(pathBonus).
func stepsToHill(pos *chess.Position, side chess.Colour) (steps int) {
	reached := pos.Pieces(side, chess.King)
	open := ^attacked(pos, side.Other(), pos.Occupied()&^reached) &^ pos.ByColour(side)
	for ; steps < len(pathBonus) && reached&chess.Hill == 0; steps++ {
		reached |= around(reached) & open
	}
	return steps
}
