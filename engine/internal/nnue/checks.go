package nnue

import "github.com/dchess/dchess/engine/chess"

// The network knows standard chess only. These terms, each indexed by the
// checks that a side still needs, add the race to give them.
var (
	checksGivenBonus = [4]int{1: 650, 2: 220}
	// openLineBonus is for each empty square from which the enemy king could be checked.
	openLineBonus = [4]int{1: 36, 2: 20, 3: 12}
)

// raceForChecks returns that race from the side to move's view.
func raceForChecks(pos *chess.Position) int {
	return checkRace(pos, pos.Turn()) - checkRace(pos, pos.Turn().Other())
}

func checkRace(pos *chess.Position, side chess.Colour) int {
	king, occupied := pos.King(side.Other()), pos.Occupied()
	queens := pos.Pieces(side, chess.Queen)
	var lines chess.Bitboard
	if queens|pos.Pieces(side, chess.Bishop) != 0 {
		lines |= chess.BishopAttacks(king, occupied)
	}
	if queens|pos.Pieces(side, chess.Rook) != 0 {
		lines |= chess.RookAttacks(king, occupied)
	}
	needed := pos.ChecksLeft(side)
	return checksGivenBonus[needed] + openLineBonus[needed]*(lines&^occupied).Count()
}
