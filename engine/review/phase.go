package review

import "github.com/dchess/dchess/engine/chess"

// A Phase is a part of the game.
type Phase string

// The phases.
const (
	Opening    Phase = "opening"
	Middlegame Phase = "middlegame"
	Endgame    Phase = "endgame"
)

// Pieces are counted for both sides, without kings and pawns.
const (
	mostEndgamePieces  = 6
	leastOpeningPieces = 11
	lastOpeningMove    = 15
)

func pieces(pos *chess.Position) chess.Bitboard {
	return pos.Occupied() &^ pos.ByKind(chess.Pawn) &^ pos.ByKind(chess.King)
}

func minors(pos *chess.Position, side chess.Colour) chess.Bitboard {
	return pos.Pieces(side, chess.Knight) | pos.Pieces(side, chess.Bishop)
}

func phaseOf(pos *chess.Position) Phase {
	undeveloped := minors(pos, chess.White)&rankOf(chess.White, 0) | minors(pos, chess.Black)&rankOf(chess.Black, 0)
	switch count := pieces(pos).Count(); {
	case count <= mostEndgamePieces:
		return Endgame
	case count >= leastOpeningPieces && pos.MoveNumber() <= lastOpeningMove && undeveloped|pos.CastlingRights() != 0:
		return Opening
	}
	return Middlegame
}

// phases returns the phase that each move is played in. A game never goes back to an earlier one.
func (s *study) phases() []Phase {
	phases, phase := make([]Phase, len(s.moves)), Opening
	for ply := range phases {
		if next := phaseOf(&s.findings[ply].pos); phase == Opening || next == Endgame {
			phase = next
		}
		phases[ply] = phase
	}
	return phases
}
