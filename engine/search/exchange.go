package search

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/eval"
)

// exchangeWins reports whether m gains at least margin centipawns once both
// sides have captured on its square for as long as that pays. Pins are ignored.
func exchangeWins(pos *chess.Position, m chess.Move, margin int) bool {
	if m.IsCastle() || m.IsEnPassant() {
		return margin <= 0
	}
	to, standing := m.To(), pos.At(m.From()).Kind()
	surplus := eval.Values[pos.At(to).Kind()] - margin
	if promotion := m.Promotion(); promotion != chess.NoKind {
		standing = promotion
		surplus += eval.Values[promotion&7] - eval.Values[chess.Pawn]
	}
	if surplus < 0 {
		return false
	}
	// From here on, surplus is what the side that just captured has if its piece is taken.
	if surplus -= eval.Values[standing&7]; surplus >= 0 {
		return true
	}

	occupied := pos.Occupied() &^ m.From().Bitboard()
	attackers, side := pos.Attackers(to, occupied), pos.Turn().Other()
	for {
		attackers &= occupied
		own := attackers & pos.ByColour(side)
		if own == 0 {
			return side != pos.Turn()
		}
		kind := chess.Pawn
		for own&pos.ByKind(kind) == 0 {
			kind++
		}
		if kind == chess.King && attackers != own {
			return side != pos.Turn()
		}
		if surplus = -surplus - 1 - eval.Values[kind&7]; surplus >= 0 {
			return side == pos.Turn()
		}
		occupied &^= (own & pos.ByKind(kind)).First().Bitboard()
		attackers |= slidersAt(pos, to, occupied)
		side = side.Other()
	}
}

// slidersAt returns the bishops, rooks and queens that attack s.
func slidersAt(pos *chess.Position, s chess.Square, occupied chess.Bitboard) chess.Bitboard {
	queens := pos.ByKind(chess.Queen)
	return chess.BishopAttacks(s, occupied)&(pos.ByKind(chess.Bishop)|queens) |
		chess.RookAttacks(s, occupied)&(pos.ByKind(chess.Rook)|queens)
}
