package tablegen

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/dchess/dchess/engine/internal/table"
)

// A code is a symbol's Huffman code, and its number in the file.
type code struct {
	bits   uint32 // at the top
	length int    // zero for a symbol that only other symbols use
	number symbol
}

// encode returns the bytes that [table.Table] reads.
func (g *grammar) encode(men table.Men, longest, blockSize int) []byte {
	codes, order, rows := assignCodes(g.codeLengths())
	starts, blocks := g.fillBlocks(codes, blockSize)

	out := []byte{byte(men[0]), byte(men[1]), byte(men[2]), byte(men[3]), byte(longest), byte(blockSize), byte(len(rows) / table.RowSize)}
	out = binary.LittleEndian.AppendUint16(out, uint16(len(order)))
	out = append(appendUint24(out, len(blocks)/blockSize), rows...)
	for _, s := range order {
		r := g.rules[s]
		if r.right != table.Leaf {
			r.left, r.right = codes[r.left].number, codes[r.right].number
		}
		out = appendUint24(out, int(r.right)<<table.SymbolBits|int(r.left))
		out = binary.LittleEndian.AppendUint16(out, uint16(r.span-1))
	}
	return append(append(out, starts...), blocks...)
}

// codeLengths is Huffman's algorithm. Merged nodes come in rising order, so two
// queues serve as a heap.
func (g *grammar) codeLengths() []int {
	type node struct{ uses, symbol, parent, depth int }
	bySymbol := make([]node, len(g.rules))
	for _, s := range g.text {
		bySymbol[s].symbol = int(s)
		bySymbol[s].uses++
	}
	nodes := slices.DeleteFunc(bySymbol, func(n node) bool { return n.uses == 0 })
	slices.SortStableFunc(nodes, func(a, b node) int { return cmp.Compare(a.uses, b.uses) })

	leaves := len(nodes)
	for leaf, merged := 0, leaves; len(nodes) < 2*leaves-1; {
		var parent node
		for range 2 {
			next := &merged
			if leaf < leaves && (merged == len(nodes) || nodes[leaf].uses <= nodes[merged].uses) {
				next = &leaf
			}
			parent.uses += nodes[*next].uses
			nodes[*next].parent = len(nodes)
			*next++
		}
		nodes = append(nodes, parent)
	}
	for i := len(nodes) - 2; i >= 0; i-- {
		nodes[i].depth = nodes[nodes[i].parent].depth + 1
	}
	lengths := make([]int, len(g.rules))
	for _, n := range nodes[:leaves] {
		lengths[n.symbol] = max(n.depth, 1)
	}
	return lengths
}

// assignCodes numbers the symbols from the longest code to the shortest, and
// gives them rising codes in that order.
func assignCodes(lengths []int) (codes []code, order []symbol, rows []byte) {
	for s := range lengths {
		order = append(order, symbol(s))
	}
	slices.SortStableFunc(order, func(a, b symbol) int { return cmp.Compare(lengths[b], lengths[a]) })
	codes = make([]code, len(order))
	var next uint32
	for number, s := range order {
		length := lengths[s]
		codes[s] = code{next, length, symbol(number)}
		if length > 0 && (number == 0 || length != lengths[order[number-1]]) {
			row := binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint32(nil, next), uint16(number))
			rows = slices.Concat(row, []byte{byte(length)}, rows)
		}
		next += 1 << (32 - length)
	}
	return codes, order, rows
}

// fillBlocks puts as many whole codes in each block as fit, and lists the index
// of the first value of each.
func (g *grammar) fillBlocks(codes []code, blockSize int) (starts, blocks []byte) {
	index, bit := 0, 0
	for _, s := range g.text {
		c := codes[s]
		if bit+c.length > 8*len(blocks) {
			bit = 8 * len(blocks)
			starts, blocks = appendUint24(starts, index), append(blocks, make([]byte, blockSize)...)
		}
		for i := range c.length {
			blocks[bit/8] |= byte(c.bits>>(31-i)&1) << (7 - bit%8)
			bit++
		}
		index += g.rules[s].span
	}
	return starts, blocks
}

func appendUint24(dst []byte, n int) []byte { return append(dst, byte(n), byte(n>>8), byte(n>>16)) }
