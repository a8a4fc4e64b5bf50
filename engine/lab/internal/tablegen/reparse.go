package tablegen

import (
	"slices"

	"github.com/dchess/dchess/engine/internal/table"
)

// reparse writes the text anew with the longest symbols that the ranges allow.
// The values were picked before there were symbols, so this saves a twentieth.
func (g *grammar) reparse(ranges []valueRange) {
	book := newDictionary(g.rules)
	for g.text = nil; len(ranges) > 0; {
		s, span := book.longest(book.leaves, ranges, 0)
		g.text, ranges = append(g.text, s), ranges[span:]
	}
}

// A dictionary is the symbols of a grammar, spelt out.
type dictionary struct {
	leaves  []symbol
	phrases [][]byte   // by symbol, the values that it stands for
	longer  [][]symbol // by symbol, those whose left half it is
}

func newDictionary(rules []rule) *dictionary {
	b := &dictionary{phrases: make([][]byte, len(rules)), longer: make([][]symbol, len(rules))}
	for s, r := range rules {
		if r.right == table.Leaf {
			b.phrases[s], b.leaves = []byte{byte(r.left)}, append(b.leaves, symbol(s))
		} else {
			b.phrases[s], b.longer[r.left] = slices.Concat(b.phrases[r.left], b.phrases[r.right]), append(b.longer[r.left], symbol(s))
		}
	}
	return b
}

// longest returns the longest symbol that ranges begin with, among some whose
// first known values are sure to fit and those that extend them.
func (b *dictionary) longest(among []symbol, ranges []valueRange, known int) (best symbol, span int) {
	for _, s := range among {
		phrase := b.phrases[s]
		if len(phrase) > len(ranges) || !allows(ranges[known:], phrase[known:]) {
			continue
		}
		if len(phrase) > span {
			best, span = s, len(phrase)
		}
		if longer, longerSpan := b.longest(b.longer[s], ranges, len(phrase)); longerSpan > span {
			best, span = longer, longerSpan
		}
	}
	return best, span
}

func allows(ranges []valueRange, values []byte) bool {
	for i, value := range values {
		if value < ranges[i].low || value > ranges[i].high {
			return false
		}
	}
	return true
}
