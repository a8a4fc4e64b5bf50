package tablegen

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/table"
)

// A board is a position cut down to what a table needs. Unlike a
// [chess.Position] it is made from an index at no cost, and may be illegal.
type board struct {
	men     table.Men
	squares table.Squares
	turn    chess.Colour
}

func (b *board) occupied() (squares chess.Bitboard) {
	for man, piece := range b.men {
		if piece != chess.NoPiece {
			squares |= b.squares.At(man).Bitboard()
		}
	}
	return squares
}

func (b *board) owns(c chess.Colour, man int) bool {
	return b.men[man] != chess.NoPiece && b.men[man].Colour() == c
}

// manOn returns the man on a square, or -1.
func (b *board) manOn(s chess.Square) int {
	for man, piece := range b.men {
		if piece != chess.NoPiece && b.squares.At(man) == s {
			return man
		}
	}
	return -1
}

func (b *board) attacks(man int, occupied chess.Bitboard) chess.Bitboard {
	return chess.Attacks(b.men[man], b.squares.At(man), occupied)
}

func (b *board) inCheck(c chess.Colour) bool {
	var king, attacked chess.Bitboard
	occupied := b.occupied()
	for man, piece := range b.men {
		if b.owns(c.Other(), man) {
			attacked |= b.attacks(man, occupied)
		} else if piece.Kind() == chess.King {
			king = b.squares.At(man).Bitboard()
		}
	}
	return attacked&king != 0
}

func (b *board) isLegal() bool {
	count := 0
	for man, piece := range b.men {
		if piece != chess.NoPiece {
			count++
		}
		if piece.Kind() == chess.Pawn && b.squares.At(man).Rank()%7 == 0 {
			return false
		}
	}
	return b.occupied().Count() == count && !b.inCheck(b.turn.Other())
}

// reversibleMoves yields where the men stand after each move of one side that neither
// captures nor moves a pawn, legal or not. Such moves are their own undoing, so
// for the side that has just moved they lead to the positions before.
func (b *board) reversibleMoves(c chess.Colour, yield func(table.Squares) bool) {
	occupied := b.occupied()
	for man, piece := range b.men {
		if !b.owns(c, man) || piece.Kind() == chess.Pawn {
			continue
		}
		for targets := b.attacks(man, occupied) &^ occupied; targets != 0; targets &= targets - 1 {
			if !yield(b.squares.With(man, targets.First())) {
				return
			}
		}
	}
}

// A zeroingMove resets the fifty-move counter: a capture or a pawn's move.
type zeroingMove struct {
	after board
	noisy bool // it captures or promotes
	// doublePush is the pawn that has just moved two squares, or -1.
	doublePush int
}

// zeroingMoves appends the legal ones.
func (b *board) zeroingMoves(list []zeroingMove) []zeroingMove {
	occupied := b.occupied()
	for man, piece := range b.men {
		if !b.owns(b.turn, man) {
			continue
		}
		targets := b.attacks(man, occupied) & occupied
		if piece.Kind() == chess.Pawn {
			targets |= b.pushes(man, occupied)
		}
		for to := range targets.Squares() {
			list = b.appendZeroing(list, man, to, b.manOn(to))
		}
	}
	return list
}

func (b *board) pushes(pawn int, occupied chess.Bitboard) chess.Bitboard {
	from := b.squares.At(pawn)
	step := ahead(b.turn, from)
	if occupied.Has(step) {
		return 0
	}
	if chess.RelativeRank(b.turn, from) == 1 {
		return step.Bitboard() | ahead(b.turn, step).Bitboard()&^occupied
	}
	return step.Bitboard()
}

// appendZeroing adds a move, once for each promotion, if it is legal. victim may be -1.
func (b *board) appendZeroing(list []zeroingMove, man int, to chess.Square, victim int) []zeroingMove {
	e := zeroingMove{after: board{b.men, b.squares.With(man, to), b.turn.Other()}, doublePush: -1}
	if victim >= 0 {
		e.after.men[victim], e.noisy = chess.NoPiece, true
	}
	switch {
	case victim >= 0 && b.owns(b.turn, victim), e.after.inCheck(b.turn):
		return list
	case b.men[man].Kind() != chess.Pawn:
	case chess.RelativeRank(b.turn, to) == 7:
		for kind := chess.Knight; kind <= chess.Queen; kind++ {
			e.after.men[man], e.noisy = chess.NewPiece(b.turn, kind), true
			list = append(list, e)
		}
		return list
	case chess.RelativeRank(b.turn, to)-chess.RelativeRank(b.turn, b.squares.At(man)) == 2:
		e.doublePush = man
	}
	return append(list, e)
}

// enPassants appends the legal captures of a pawn that has just moved two squares.
func (b *board) enPassants(list []zeroingMove, doublePush int) []zeroingMove {
	skipped := ahead(b.turn, b.squares.At(doublePush))
	for man, piece := range b.men {
		if piece == chess.NewPiece(b.turn, chess.Pawn) && b.attacks(man, 0).Has(skipped) {
			list = b.appendZeroing(list, man, skipped, doublePush)
		}
	}
	return list
}

// advancement is how far the pawns have come. Every zeroing move that keeps the men raises it.
func (b *board) advancement() (sum int) {
	for man, piece := range b.men {
		if piece.Kind() == chess.Pawn {
			sum += chess.RelativeRank(piece.Colour(), b.squares.At(man))
		}
	}
	return sum
}

// swapped returns the same position with the colours exchanged.
func (b *board) swapped() board {
	other := board{turn: b.turn.Other()}
	for man, piece := range b.men {
		if piece != chess.NoPiece {
			other.men[man] = otherColour(piece)
			other.squares = other.squares.With(man, b.squares.At(man)^56)
		}
	}
	return other
}

// arranged returns the squares for the same men in another order.
func (b *board) arranged(order table.Men) (squares table.Squares) {
	left := b.men
	for place, piece := range order {
		for man := range left {
			if piece != chess.NoPiece && left[man] == piece {
				squares, left[man] = squares.With(place, b.squares.At(man)), chess.NoPiece
				break
			}
		}
	}
	return squares
}

func otherColour(piece chess.Piece) chess.Piece {
	if piece == chess.NoPiece {
		return piece
	}
	return chess.NewPiece(piece.Colour().Other(), piece.Kind())
}

func ahead(c chess.Colour, s chess.Square) chess.Square {
	return chess.NewSquare(s.File(), s.Rank()+1-2*int(c))
}
