package table

import (
	"encoding/binary"
	"sort"

	"github.com/dchess/dchess/engine/chess"
)

// A Kind is what a table tells. White is to move in all of them.
type Kind int

// The kinds.
const (
	// WDL tables hold 0 for a loss, 1 for a draw and 2 for a win. They may hold less
	// where a capture or a promotion does as well, and anything where no move is legal.
	WDL Kind = iota
	// DTZ tables hold, for a won position, the half-moves to the next capture,
	// pawn move or mate, without [OmittedBit]. They may hold anything where a
	// capture or a pawn move wins at once.
	DTZ
	// DTM tables hold, for a won position, the half-moves to mate, without [OmittedBit].
	DTM
	Kinds
)

// String returns the kind's name.
func (k Kind) String() string { return [Kinds]string{"WDL", "DTZ", "DTM"}[k] }

// OmittedBit is left out of every distance, so a stored n means n or n+2. That
// saves space, and looking a move ahead tells which it is.
const OmittedBit = 2

// The sizes of a file's parts, in bytes.
const (
	DirectorySize = int(Kinds) * 16 * 16 * 4
	HeaderSize    = 12
	RowSize       = 7
	SymbolSize    = 5
	StartSize     = 3
	// Padding ends the file, so that a whole word can be read at any code.
	Padding = 8
)

// A symbol is a pair of symbols, or a value with Leaf for its right half.
const (
	SymbolBits = 12
	Leaf       = 1<<SymbolBits - 1
	MaxSpan    = 1 << 16 // the most values that one symbol stands for
)

// Slot returns where the directory keeps a table's offset. a and b are the men
// besides the kings, in either order.
func Slot(kind Kind, a, b chess.Piece) int {
	return (int(kind)<<8 | int(min(a, b))<<4 | int(max(a, b))) * 4
}

// A Table is a packed list of small values. Frequent pairs have been replaced by
// new symbols again and again, and what remains is Huffman coded in blocks of
// one size, so that a value is found without unpacking any other.
type Table []byte

// Find returns a table of a file, or nil if it has none such.
func Find(file []byte, kind Kind, a, b chess.Piece) Table {
	offset := binary.LittleEndian.Uint32(file[Slot(kind, a, b):])
	if offset == 0 {
		return nil
	}
	return file[offset:]
}

// Men returns the order of the table's [Layout].
func (t Table) Men() Men {
	return Men{chess.Piece(t[0]), chess.Piece(t[1]), chess.Piece(t[2]), chess.Piece(t[3])}
}

// Longest returns the most half-moves that any of the table's wins or losses needs.
func (t Table) Longest() int { return int(t[4]) }

// Value returns the value at an index.
func (t Table) Value(index int) int {
	blockSize, rowCount := int(t[5]), int(t[6])
	symbolCount, blockCount := int(binary.LittleEndian.Uint16(t[7:])), uint24(t[9:])
	rows := t[HeaderSize:]
	symbols := symbolList(rows[rowCount*RowSize:])
	starts := symbols[symbolCount*SymbolSize:]

	block := sort.Search(blockCount, func(i int) bool { return uint24(starts[i*StartSize:]) > index }) - 1
	index -= uint24(starts[block*StartSize:])
	codes := starts[blockCount*StartSize+block*blockSize:]
	for bit := 0; ; {
		symbol, length := decode(rows, uint32(binary.BigEndian.Uint64(codes[bit>>3:])<<(bit&7)>>32))
		span := symbols.span(symbol)
		if index < span {
			return symbols.value(symbol, index)
		}
		index, bit = index-span, bit+length
	}
}

// decode reads the code at the top of window. There is a row for each length,
// shortest first, and shorter codes are higher numbers.
func decode(rows []byte, window uint32) (symbol, length int) {
	for window < binary.LittleEndian.Uint32(rows) {
		rows = rows[RowSize:]
	}
	lowest, first, length := binary.LittleEndian.Uint32(rows), binary.LittleEndian.Uint16(rows[4:]), int(rows[6])
	return int(first) + int((window-lowest)>>((32-length)&31)), length
}

type symbolList []byte

// span returns how many values a symbol stands for.
func (s symbolList) span(symbol int) int {
	return int(binary.LittleEndian.Uint16(s[symbol*SymbolSize+3:])) + 1
}

// value returns one of the values that a symbol stands for.
func (s symbolList) value(symbol, index int) int {
	for {
		pair := uint24(s[symbol*SymbolSize:])
		left, right := pair&Leaf, pair>>SymbolBits
		if right == Leaf {
			return left
		}
		if span := s.span(left); index < span {
			symbol = left
		} else {
			symbol, index = right, index-span
		}
	}
}

func uint24(b []byte) int { return int(binary.LittleEndian.Uint32(b) & (1<<24 - 1)) }
