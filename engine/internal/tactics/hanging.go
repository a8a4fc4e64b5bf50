package tactics

import (
	"iter"

	"github.com/dchess/dchess/engine/chess"
)

// Gain returns the [Pawns] that m wins, or if negative loses, once both sides
// have captured on its square for as long as that pays. What is said to a
// player must be exact, so it plays only legal captures, where the search's
// [chess.Position.ExchangeWins] ignores pins for speed.
func Gain(pos *chess.Position, m chess.Move) int {
	if m.IsCastle() {
		return 0
	}
	return Haul(pos, m) - max(reprisal(pos.After(m), m.To()), 0)
}

// Haul returns the [Pawns] that m adds at once, by capture and promotion.
func Haul(pos *chess.Position, m chess.Move) int {
	haul := Pawns(pos.Captured(m))
	if m.Promotion() != chess.NoKind {
		haul += Pawns(m.Promotion()) - Pawns(chess.Pawn)
	}
	return haul
}

// reprisal returns the gain of taking on s with the cheapest piece that may.
func reprisal(pos *chess.Position, s chess.Square) int {
	cheapest := chess.NoMove
	for m := range Captures(pos, s) {
		if cheapest == chess.NoMove || rank(pos.At(m.From()).Kind()) < rank(pos.At(cheapest.From()).Kind()) {
			cheapest = m
		}
	}
	if cheapest == chess.NoMove {
		return 0
	}
	return Gain(pos, cheapest)
}

// Captures yields the legal moves that take the piece on s.
func Captures(pos *chess.Position, s chess.Square) iter.Seq[chess.Move] {
	return func(yield func(chess.Move) bool) {
		if Bearing(pos, pos.Turn(), s) == 0 && pos.At(s).Kind() != chess.Pawn {
			return
		}
		var room [chess.MaxMoves]chess.Move
		for _, m := range pos.NoisyMoves(room[:0]) {
			if pos.Captured(m) != chess.NoKind && Victim(m) == s && !yield(m) {
				return
			}
		}
	}
}

// Victim returns the square of the piece that a capture takes.
func Victim(m chess.Move) chess.Square {
	if m.IsEnPassant() {
		return chess.NewSquare(m.To().File(), m.From().Rank())
	}
	return m.To()
}

// BestCapture returns the way of taking the piece on s that gains most, if any gains.
func BestCapture(pos *chess.Position, s chess.Square) (best chess.Move, gain int) {
	for m := range Captures(pos, s) {
		if g := Gain(pos, m); g > gain {
			best, gain = m, g
		}
	}
	return best, gain
}

// Stake returns the [Pawns] that the other side would win by taking the piece
// on s, were it their move: 0 if the piece is safe.
func Stake(pos *chess.Position, s chess.Square) int {
	piece := pos.At(s)
	switch {
	case piece == chess.NoPiece || piece.Kind() == chess.King:
		return 0
	case piece.Colour() != pos.Turn():
		_, gain := BestCapture(pos, s)
		return gain
	case pos.InCheck():
		return stakeInCheck(pos, s)
	}
	return Stake(Pass(pos), s)
}

// stakeInCheck cannot play the exchange out, as a side in check cannot pass. So
// it counts only what is plain: no defender at all, or a cheaper attacker.
func stakeInCheck(pos *chess.Position, s chess.Square) (stake int) {
	worth, guarded := Pawns(pos.At(s).Kind()), Bearing(pos, pos.Turn(), s) != 0
	for from := range Bearing(pos, pos.Turn().Other(), s).Squares() {
		if by, pinned := Pinner(pos, from); pinned && by != s {
			continue
		}
		if !guarded {
			return worth
		}
		stake = max(stake, worth-rank(pos.At(from).Kind()))
	}
	return stake
}

// hanging returns a side's pieces whose capture wins material.
func hanging(pos *chess.Position, side chess.Colour) (squares chess.Bitboard) {
	for s := range pos.ByColour(side).Squares() {
		if Stake(pos, s) > 0 {
			squares |= s.Bitboard()
		}
	}
	return squares
}

// Pass returns the position with the other side to move. It must not be check.
func Pass(pos *chess.Position) *chess.Position { return pos.After(chess.NullMove) }
