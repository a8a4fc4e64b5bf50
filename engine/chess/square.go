package chess

// Square is one of the 64 squares: a1 is 0, h1 is 7 and h8 is 63.
type Square uint8

// Files and ranks that the rules name, counted from 0.
const (
	fileA, fileC, fileD, fileE, fileF, fileG, fileH = 0, 2, 3, 4, 5, 6, 7
	firstRank, lastRank                             = 0, 7
)

// NewSquare returns the square on a file and a rank, each from 0 to 7.
func NewSquare(file, rank int) Square { return Square(rank<<3 | file) }

// ParseSquare reads a name such as "e4" or "E4".
func ParseSquare(name string) (Square, bool) {
	if len(name) != 2 {
		return 0, false
	}
	const lowerCase = 'a' - 'A'
	file, rank := (name[0]|lowerCase)-'a', name[1]-'1'
	if file > fileH || rank > lastRank {
		return 0, false
	}
	return NewSquare(int(file), int(rank)), true
}

// File returns 0 for the a-file up to 7 for the h-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for the first rank up to 7 for the eighth.
func (s Square) Rank() int { return int(s >> 3 & 7) }

const squareNames = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4" +
	"a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8"

// String returns the square's name, such as "e4".
func (s Square) String() string {
	at := int(s&63) * 2
	return squareNames[at : at+2]
}

// Bitboard returns the set that holds only this square.
func (s Square) Bitboard() Bitboard { return 1 << (s & 63) }

// homeRank is where a side's pieces start.
func homeRank(c Colour) int { return int(c) * lastRank }

// pawnStep is what a pawn of that colour adds to its square, modulo 256.
func pawnStep(c Colour) Square { return 8 - Square(c)<<4 }
