// Package endgame recognises textbook draws that lie beyond the tables.
package endgame

import (
	"math/bits"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/deadlock"
)

// Drawn reports whether a position is one that the textbooks call a draw,
// however far the leader is ahead. It is for an evaluation, and unlike the tables
// no proof: it sees no tactic, such as a piece that is about to be lost.
func Drawn(pos *chess.Position, leader chess.Colour) bool {
	if pos.Variant().Goal() != chess.GoalMate {
		return false
	}
	pieces := pos.ByColour(leader) &^ (pos.ByKind(chess.Pawn) | pos.ByKind(chess.King))
	switch {
	case pieces.Count() > 2:
		return false
	case pos.Pieces(leader, chess.Pawn) == 0:
		return isTooLittleToWin(pos, leader)
	case isOnOneFile(pos.Pieces(leader, chess.Pawn)):
		v := newView(pos, leader)
		return v.holdsTheCorner() || v.holdsBehindThePawn() || v.blocksOffColour() || v.holdsTheThirdRank()
	}
	return pieces&^pos.ByKind(chess.Bishop) == 0 && deadlock.IsShutOut(pos, leader)
}

// isTooLittleToWin judges a leader with no pawns and at most two pieces.
func isTooLittleToWin(pos *chess.Position, leader chess.Colour) bool {
	own, theirs := forceOf(pos, leader), forceOf(pos, leader.Other())
	switch own {
	case force{}, force{knights: 1}, force{bishops: 1}:
		return true
	case force{knights: 2}: // a pawn's moves would spare the defender from stalemate
		return theirs != force{} || pos.ByKind(chess.Pawn) == 0
	case force{knights: 1, bishops: 1}:
		return theirs != force{}
	case force{bishops: 2}: // they beat a knight
		return theirs != force{} && theirs != force{knights: 1} || isOfOneColour(pos.Pieces(leader, chess.Bishop))
	case force{rooks: 1}:
		return theirs.rooks > 0 || theirs.knights+theirs.bishops > 1
	case force{rooks: 1, knights: 1}:
		return theirs.rooks > 0
	}
	return false
}

// A force is a side's pieces.
type force struct{ knights, bishops, rooks, queens int }

func forceOf(pos *chess.Position, c chess.Colour) force {
	count := func(k chess.Kind) int { return pos.Pieces(c, k).Count() }
	return force{count(chess.Knight), count(chess.Bishop), count(chess.Rook), count(chess.Queen)}
}

const (
	f8, g8, h8 chess.Bitboard = 1 << 61, 1 << 62, 1 << 63
	f7, g7, h7                = f8 >> 8, g8 >> 8, h8 >> 8
)

func isOnOneFile(b chess.Bitboard) bool { return b&^chess.FileSquares(b.First().File()) == 0 }

func isOfOneColour(b chess.Bitboard) bool {
	return b&chess.LightSquares == 0 || b&^chess.LightSquares == 0
}

// A view is a position turned so that the leader's pawns, which share a file, go
// up the right half of the board.
type view struct {
	attacker, defender army
	ahead              chess.Bitboard // the squares in front of the first pawn
}

type army struct {
	king, pawns, bishops, rooks chess.Bitboard
	force                       force
}

func newView(pos *chess.Position, leader chess.Colour) view {
	mirrored := pos.Pieces(leader, chess.Pawn).First().File() < 4
	turned := func(c chess.Colour, k chess.Kind) chess.Bitboard {
		b := uint64(pos.Pieces(c, k))
		if mirrored {
			b = bits.Reverse64(b) // which turns the ranks over too
		}
		if mirrored != (leader == chess.Black) {
			b = bits.ReverseBytes64(b)
		}
		return chess.Bitboard(b)
	}
	armyOf := func(c chess.Colour) army {
		return army{turned(c, chess.King), turned(c, chess.Pawn), turned(c, chess.Bishop), turned(c, chess.Rook), forceOf(pos, c)}
	}
	v := view{attacker: armyOf(leader), defender: armyOf(leader.Other())}
	v.ahead = v.attacker.pawns.FrontSpan(chess.White) &^ (v.attacker.pawns | v.attacker.pawns.FrontSpan(chess.Black))
	return v
}

func (a *army) hasOnlyBishops() bool { return a.force == force{bishops: a.force.bishops} }

// holdsTheCorner is rook's pawns, alone or with the wrong bishop. A pawn of the
// defender's on the next file could be forced to let one of them off the edge.
func (v *view) holdsTheCorner() bool {
	return v.attacker.pawns&chess.FileSquares(7) != 0 && v.attacker.hasOnlyBishops() && v.attacker.bishops&^chess.LightSquares == 0 &&
		v.defender.king&(g7|h7|g8|h8) != 0 && v.defender.pawns&chess.FileSquares(6) == 0
}

// holdsBehindThePawn is a rook's or knight's pawn stopped on the sixth rank by a
// pawn that the king never has to leave.
func (v *view) holdsBehindThePawn() bool {
	stopper := v.attacker.pawns << 8 & v.defender.pawns
	return stopper&(g7|h7) != 0 && stopper == v.defender.pawns&(chess.FileSquares(6)|chess.FileSquares(7)) &&
		v.attacker.force == force{bishops: 1} && v.defender.king&(f7|f8|g8|h8) != 0
}

// blocksOffColour is a king in the pawn's way where the bishop cannot check it,
// with a piece to make waiting moves.
func (v *view) blocksOffColour() bool {
	return v.attacker.force == force{bishops: 1} && v.defender.force != force{} &&
		v.defender.king&v.ahead != 0 && !isOfOneColour(v.defender.king|v.attacker.bishops)
}

// holdsTheThirdRank is Philidor's defence: the king in front of the pawn, and
// the rook keeping the other king back.
func (v *view) holdsTheThirdRank() bool {
	sixthRank, lastTwoRanks := chess.RankSquares(5), chess.RankSquares(6)|chess.RankSquares(7)
	return v.attacker.force == force{rooks: 1} && v.attacker.pawns.Count() == 1 && (v.attacker.king|v.attacker.pawns)&(sixthRank|lastTwoRanks) == 0 &&
		v.defender.king&v.ahead&lastTwoRanks != 0 && v.defender.rooks&sixthRank != 0
}
