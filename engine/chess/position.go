package chess

// Position is everything that decides which moves are legal. Get one from
// [Start] or by parsing; the zero value is not a position.
type Position struct {
	kinds    [King + 1]Bitboard // kinds[NoKind] stays empty
	colours  [2]Bitboard
	board    [64]Piece
	hash     uint64
	checkers Bitboard // the pieces that check the side to move
	castling Bitboard // the rooks that may still castle
	ply      uint32   // half-moves since the game began
	clock    uint16   // half-moves since a capture or a pawn move
	// enPassant is the square that a legal capture lands on. It is never a1,
	// so zero means none.
	enPassant  Square
	turn       Colour
	variant    Variant
	checksLeft [2]uint8 // checks that each side still needs; they fall only in three-check
	won        bool     // by the variant's goal, which leaves no legal move
	winner     Colour
}

// At returns the piece on s, or [NoPiece].
func (p *Position) At(s Square) Piece { return p.board[s&63] }

// Turn returns the side to move.
func (p *Position) Turn() Colour { return p.turn & 1 }

// Variant returns the rules that the position is played by.
func (p *Position) Variant() Variant { return p.variant }

// Occupied returns the squares that hold a piece.
func (p *Position) Occupied() Bitboard { return p.colours[White] | p.colours[Black] }

// ByColour returns the squares of one side's pieces.
func (p *Position) ByColour(c Colour) Bitboard { return p.colours[c&1] }

// ByKind returns the squares of both sides' pieces of one kind.
func (p *Position) ByKind(k Kind) Bitboard { return p.kinds[k] }

// Pieces returns the squares of one side's pieces of one kind.
func (p *Position) Pieces(c Colour, k Kind) Bitboard { return p.colours[c&1] & p.kinds[k] }

// King returns the square of a side's king.
func (p *Position) King(c Colour) Square { return p.Pieces(c, King).First() }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checkers != 0 }

// Checkers returns the pieces that give check to the side to move.
func (p *Position) Checkers() Bitboard { return p.checkers }

// CastlingRights returns the squares of both sides' rooks that may castle, now
// or once the way is clear.
func (p *Position) CastlingRights() Bitboard { return p.castling }

// EnPassant returns the square where a pawn can capture en passant, if such a
// capture is legal.
func (p *Position) EnPassant() (Square, bool) { return p.enPassant, p.enPassant != 0 }

// WithTurn returns the same pieces, rights and counters with c to move, such as
// a start from which Black moves first. It reports false, and changes nothing,
// if that would leave the waiting side in check.
func (p *Position) WithTurn(c Colour) (Position, bool) {
	turned := *p
	if c == p.Turn() || p.InCheck() {
		return turned, c == p.Turn()
	}
	turned.turn, turned.ply, turned.enPassant = p.Turn().Other(), p.ply^1, 0
	turned.settle()
	return turned, true
}

// Hash identifies the position for the repetition rule: it covers the pieces,
// the turn, castling, a legal en passant capture and the checks given.
func (p *Position) Hash() uint64 { return p.hash }

// HalfmoveClock returns the half-moves since the last capture or pawn move.
func (p *Position) HalfmoveClock() int { return int(p.clock) }

// MoveNumber returns the number of the move about to be played, from 1. It
// stops counting at a thousand million.
func (p *Position) MoveNumber() int { return int(p.ply/2) + 1 }

// ChecksLeft returns the checks that a side still needs to win at three-check.
// In other variants it stays 3.
func (p *Position) ChecksLeft(c Colour) int { return int(p.checksLeft[c&1]) }

// Attackers returns the pieces of both sides that attack s when only the
// squares in occupied block the way.
func (p *Position) Attackers(s Square, occupied Bitboard) Bitboard {
	return pawnTable[Black][s&63]&p.Pieces(White, Pawn) |
		pawnTable[White][s&63]&p.Pieces(Black, Pawn) |
		KnightAttacks(s)&p.kinds[Knight] |
		KingAttacks(s)&p.kinds[King] |
		BishopAttacks(s, occupied)&p.diagonalSliders() |
		RookAttacks(s, occupied)&p.straightSliders()
}

func (p *Position) diagonalSliders() Bitboard { return p.kinds[Bishop] | p.kinds[Queen] }
func (p *Position) straightSliders() Bitboard { return p.kinds[Rook] | p.kinds[Queen] }

// enemyAttackers returns the attackers of s that the side to move must fear.
func (p *Position) enemyAttackers(s Square, occupied Bitboard) Bitboard {
	return p.Attackers(s, occupied) & p.ByColour(p.turn.Other())
}

// put places a piece on an empty square.
func (p *Position) put(piece Piece, s Square) {
	p.toggle(piece, s)
	p.board[s&63] = piece
}

// remove lifts the piece that stands on s.
func (p *Position) remove(piece Piece, s Square) {
	p.toggle(piece, s)
	p.board[s&63] = NoPiece
}

func (p *Position) toggle(piece Piece, s Square) {
	p.kinds[piece.Kind()] ^= s.Bitboard()
	p.colours[piece.Colour()] ^= s.Bitboard()
	p.hash ^= keys.piece[piece&15][s&63]
}

// settle derives the checkers, the hash and the winner of a position that was set up by hand.
func (p *Position) settle() {
	p.checkers = p.enemyAttackers(p.King(p.turn), p.Occupied())
	p.hash = p.computeHash()
	p.noteGoal(p.Turn())
	p.noteGoal(p.Turn().Other())
}
