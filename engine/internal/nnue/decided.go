package nnue

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/endgame"
)

// MaxScore bounds every score, well below those that mean mate.
const MaxScore = 20000

const (
	// To the network one won position is much like another. Between wonScore
	// and wonScore+wonRamp, material and driving back the king are blended in,
	// so that there is always a way to make progress.
	wonScore = 600
	wonRamp  = 600

	// Material counts this many times against a lone king, about as the network has it.
	bareKingWeight = 2
	edgeBonus      = 20
	cornerBonus    = 60
	approachBonus  = 16
	boxBonus       = 4
	advanceBonus   = 20

	// hopelessDivisor shrinks the lead of a side that cannot force mate.
	hopelessDivisor = 16
	// drawnDivisor leaves a textbook draw just enough of a slope to keep trying.
	drawnDivisor = 32
)

// adjustDecided corrects the network's score where the game is as good as decided.
func adjustDecided(pos *chess.Position, score int) int {
	leader, sign := pos.Turn(), 1
	if score < 0 {
		leader, sign = leader.Other(), -1
	}
	lead, defenders := sign*score, pos.ByColour(leader.Other()).Count()
	switch {
	case endgame.Drawn(pos, leader):
		lead /= drawnDivisor
	case defenders == 1 && canForceMate(pos, leader):
		lead = wonScore + bareKingWeight*materialLead(pos, leader) + mopUp(pos, leader)
	case pos.Pieces(leader, chess.Pawn) == 0 && !canForceMate(pos, leader):
		lead /= hopelessDivisor
	case lead > wonScore:
		lead += max(materialLead(pos, leader), 0) * min(lead-wonScore, wonRamp) / wonRamp / 2
	}
	return sign * lead
}

// canForceMate reports whether a side's pieces, pawns aside, mate a lone king.
func canForceMate(pos *chess.Position, side chess.Colour) bool {
	if pos.Pieces(side, chess.Rook)|pos.Pieces(side, chess.Queen) != 0 {
		return true
	}
	bishops, knights := pos.Pieces(side, chess.Bishop), pos.Pieces(side, chess.Knight)
	return bishops&chess.LightSquares != 0 && bishops&^chess.LightSquares != 0 || bishops != 0 && knights != 0 || knights.Count() > 2
}

// materialLead returns how far a side is ahead in centipawns.
func materialLead(pos *chess.Position, side chess.Colour) (lead int) {
	for kind := chess.Pawn; kind < chess.King; kind++ {
		lead += kind.Value() * (pos.Pieces(side, kind).Count() - pos.Pieces(side.Other(), kind).Count())
	}
	return lead
}

// mopUp rewards the steps of a mate: box the lone king in, drive it to the
// edge, and bring up one's own.
func mopUp(pos *chess.Position, winner chess.Colour) int {
	loneKing := pos.King(winner.Other())
	file, rank := loneKing.File(), loneKing.Rank()
	own := pos.King(winner)
	score := edgeBonus*(abs(2*file-7)+abs(2*rank-7))/2 -
		approachBonus*(abs(file-own.File())+abs(rank-own.Rank())) -
		boxBonus*kingRoom(pos, winner).Count()

	// Bishop and knight mate only in a corner of the bishop's colour.
	if bishops := pos.Pieces(winner, chess.Bishop); bishops.Count() == 1 && pos.ByColour(winner).Count() == 3 && pos.ByKind(chess.Knight) != 0 {
		if bishops&chess.LightSquares != 0 {
			file = 7 - file
		}
		score += cornerBonus * abs(file+rank-7)
	}
	for pawn := range pos.Pieces(winner, chess.Pawn).Squares() {
		score += advanceBonus * chess.RelativeRank(winner, pawn)
	}
	return score
}

// kingRoom returns the squares that the lone king could walk to if the winner stood still.
func kingRoom(pos *chess.Position, winner chess.Colour) chess.Bitboard {
	room := pos.King(winner.Other()).Bitboard()
	open := ^attacked(pos, winner, pos.Occupied()&^room)
	for {
		wider := room | around(room)&open
		if wider == room {
			return room
		}
		room = wider
	}
}
