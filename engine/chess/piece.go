package chess

// Colour is a side of the board.
type Colour uint8

// The two sides.
const (
	White Colour = iota
	Black
)

// Other returns the opposing side.
func (c Colour) Other() Colour { return c ^ 1 }

// String returns "white" or "black".
func (c Colour) String() string { return [...]string{White: "white", Black: "black"}[c&1] }

// Title returns "White" or "Black".
func (c Colour) Title() string { return [...]string{White: "White", Black: "Black"}[c&1] }

// Kind is a type of piece, whatever its colour.
type Kind uint8

// The kinds of piece.
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

var kindNames = [8]string{"", "pawn", "knight", "bishop", "rook", "queen", "king"}

// String returns the kind's name in lower case, or "" for [NoKind].
func (k Kind) String() string { return kindNames[k&7] }

// Piece is a kind and a colour in one byte. Its value is below 16, so it can
// index a table.
type Piece uint8

// NoPiece is what stands on an empty square.
const NoPiece Piece = 0

// NewPiece returns the piece of that colour and kind.
func NewPiece(c Colour, k Kind) Piece { return Piece(c)<<3 | Piece(k) }

// Colour returns the piece's side.
func (p Piece) Colour() Colour { return Colour(p >> 3 & 1) }

// Kind returns the piece's type.
func (p Piece) Kind() Kind { return Kind(p & 7) }

const pieceLetters = ".PNBRQK..pnbrqk."

// Letter returns the piece's letter in FEN: a capital for White, '.' for [NoPiece].
func (p Piece) Letter() byte { return pieceLetters[p&15] }
