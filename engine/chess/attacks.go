package chess

//go:generate go run ../internal/magicgen magics.go

// PawnAttacks returns the squares that pawns of colour c on the given squares attack.
func PawnAttacks(c Colour, pawns Bitboard) Bitboard {
	return pawns.Forward(c).Sideways()
}

// KnightAttacks returns the squares that a knight on s attacks.
func KnightAttacks(s Square) Bitboard { return knightTable[s&63] }

// KingAttacks returns the squares that a king on s attacks.
func KingAttacks(s Square) Bitboard { return kingTable[s&63] }

// BishopAttacks returns the squares that a bishop on s attacks, up to and
// including the first occupied one in each direction.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	return sliderTable[bishopSliders[s&63].index(occupied)]
}

// RookAttacks returns the squares that a rook on s attacks, up to and
// including the first occupied one in each direction.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	return sliderTable[rookSliders[s&63].index(occupied)]
}

// Attacks returns the squares that a piece on s attacks.
func Attacks(piece Piece, s Square, occupied Bitboard) Bitboard {
	switch piece.Kind() {
	case Pawn:
		return pawnTable[piece.Colour()][s&63]
	case Knight:
		return KnightAttacks(s)
	case Bishop:
		return BishopAttacks(s, occupied)
	case Rook:
		return RookAttacks(s, occupied)
	case Queen:
		return BishopAttacks(s, occupied) | RookAttacks(s, occupied)
	case King:
		return KingAttacks(s)
	default:
		return 0
	}
}

// slider finds a rook's or bishop's attacks from one square: multiplying the
// blockers by a magic number gathers them into an index.
type slider struct {
	blockers Bitboard
	magic    uint64
	shift    uint64
	offset   uint64
}

// sliderTableSize is a power of two, so that a mask replaces the bounds check.
const sliderTableSize = 1 << 17

func (s *slider) index(occupied Bitboard) uint64 {
	return (uint64(occupied&s.blockers)*s.magic>>(s.shift&63) + s.offset) % sliderTableSize
}
