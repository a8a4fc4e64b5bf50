package syzygy

import "encoding/binary"

// values is a compressed list. Frequent pairs of symbols have been replaced by
// new symbols again and again, and what remains is Huffman coded in blocks of
// one size.
type values struct {
	flags int
	only  int // every value, with flagOneValue

	codes   []codeRange // shortest first
	symbols []symbol

	// index locates the value in the middle of each stride: four bytes for its
	// block, and two for its place there.
	index      []byte
	strideBits int
	// lengths has two bytes for each block: how many values it holds, less one.
	lengths     []byte
	lengthCount int

	blocks                []byte
	blockSize, blockCount int
}

// A codeRange is the codes of one length. Shorter codes are higher numbers.
type codeRange struct {
	length int
	lowest uint64 // in the top bits
	symbol int    // of the lowest code
}

// A symbol is a pair of symbols, or a value with leaf for its right half.
type symbol struct {
	left, right uint16
	span        int32 // how many values it stands for
}

const (
	leaf          = 1<<12 - 1
	maxCodeLength = 32
	maxSpan       = 1 << 16 // no block holds more values
	indexSize     = 6
)

func (v *values) parseCodes(c *cursor) error {
	if v.flags = c.uint8(); v.flags&flagOneValue != 0 {
		v.only = c.uint8()
		return nil
	}
	v.blockSize, v.strideBits = 1<<c.uint8(), c.uint8()
	spare := c.uint8()
	v.blockCount = c.uint32()
	v.lengthCount = v.blockCount + spare
	longest, shortest := c.uint8(), c.uint8()
	if shortest == 0 || shortest > longest || longest > maxCodeLength {
		return errNoSense
	}
	for length := shortest; length <= longest; length++ {
		v.codes = append(v.codes, codeRange{length: length, symbol: c.uint16()})
	}
	// Symbols are numbered from the longest code, which is all zeros.
	for i := len(v.codes) - 2; i >= 0; i-- {
		longer := v.codes[i+1]
		v.codes[i].lowest = longer.lowest + uint64(v.codes[i].symbol-longer.symbol)<<(64-longer.length)
	}

	v.symbols = make([]symbol, c.uint16())
	for i := range v.symbols {
		pair := c.uint16() | c.uint8()<<16
		v.symbols[i] = symbol{left: uint16(pair & leaf), right: uint16(pair >> 12)}
	}
	c.align(2)
	for i := range v.symbols {
		if v.measure(uint16(i)) > maxSpan {
			return errNoSense
		}
	}
	return nil
}

// measure sets a symbol's span. One that is part of itself gets more than maxSpan.
func (v *values) measure(number uint16) int32 {
	s := &v.symbols[number]
	switch {
	case s.span != 0:
	case s.right == leaf:
		s.span = 1
	default:
		s.span = maxSpan + 1
		s.span = min(v.measure(s.left)+v.measure(s.right), maxSpan+1)
	}
	return s.span
}

func (v *values) parseIndex(c *cursor, size int) {
	if v.flags&flagOneValue == 0 {
		v.index = c.take(indexSize * ((size-1)>>v.strideBits + 1))
	}
}

func (v *values) parseLengths(c *cursor) { v.lengths = c.take(2 * v.lengthCount) }

// parseBlocks keeps eight bytes more, so that a whole word can be read at any
// code. The file ends with a checksum, so they are always there.
func (v *values) parseBlocks(c *cursor) {
	blocks := c.take(v.blockCount * v.blockSize)
	v.blocks = blocks[:len(blocks)+8]
}

func (v *values) length(block int) int {
	return int(binary.LittleEndian.Uint16(v.lengths[2*block:])) + 1
}

// at returns one value.
func (v *values) at(i int) int {
	if v.flags&flagOneValue != 0 {
		return v.only
	}
	entry, stride := v.index[indexSize*(i>>v.strideBits):], 1<<v.strideBits
	block := int(binary.LittleEndian.Uint32(entry))
	place := int(binary.LittleEndian.Uint16(entry[4:])) + i&(stride-1) - stride/2
	for place < 0 {
		block--
		place += v.length(block)
	}
	for place >= v.length(block) {
		place -= v.length(block)
		block++
	}
	s, place := v.find(block, place)
	for s.right != leaf {
		if left := v.symbols[s.left]; place < int(left.span) {
			s = left
		} else {
			s, place = v.symbols[s.right], place-int(left.span)
		}
	}
	return int(s.left)
}

// find returns the symbol that covers a place in a block, and the place within it.
func (v *values) find(block, place int) (symbol, int) {
	bytes := v.blocks[block*v.blockSize:][:v.blockSize+8]
	for bit := 0; ; {
		window, codes := binary.BigEndian.Uint64(bytes[bit>>3:])<<(bit&7), v.codes
		for window < codes[0].lowest {
			codes = codes[1:]
		}
		s := v.symbols[codes[0].symbol+int((window-codes[0].lowest)>>(64-codes[0].length))]
		if place < int(s.span) {
			return s, place
		}
		place, bit = place-int(s.span), bit+codes[0].length
	}
}
