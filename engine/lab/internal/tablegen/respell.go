package tablegen

import (
	"slices"

	"github.com/dchess/dchess/engine/internal/table"
)

// respell writes the text anew with the longest symbols that the choices allow.
// The values were picked before there were symbols, so this saves a twentieth.
func (g *grammar) respell(choices []choice) {
	book := newPhrasebook(g.rules)
	for g.text = nil; len(choices) > 0; {
		s, span := book.longest(book.leaves, choices, 0)
		g.text, choices = append(g.text, s), choices[span:]
	}
}

// A phrasebook is the symbols of a grammar, spelt out.
type phrasebook struct {
	leaves  []symbol
	phrases [][]byte   // by symbol, the values that it stands for
	longer  [][]symbol // by symbol, those whose left half it is
}

func newPhrasebook(rules []rule) *phrasebook {
	b := &phrasebook{phrases: make([][]byte, len(rules)), longer: make([][]symbol, len(rules))}
	for s, r := range rules {
		if r.right == table.Leaf {
			b.phrases[s], b.leaves = []byte{byte(r.left)}, append(b.leaves, symbol(s))
		} else {
			b.phrases[s], b.longer[r.left] = slices.Concat(b.phrases[r.left], b.phrases[r.right]), append(b.longer[r.left], symbol(s))
		}
	}
	return b
}

// longest returns the longest symbol that choices begin with, among some whose
// first known values are sure to fit and those that extend them.
func (b *phrasebook) longest(among []symbol, choices []choice, known int) (best symbol, span int) {
	for _, s := range among {
		phrase := b.phrases[s]
		if len(phrase) > len(choices) || !allows(choices[known:], phrase[known:]) {
			continue
		}
		if len(phrase) > span {
			best, span = s, len(phrase)
		}
		if longer, longerSpan := b.longest(b.longer[s], choices, len(phrase)); longerSpan > span {
			best, span = longer, longerSpan
		}
	}
	return best, span
}

func allows(choices []choice, values []byte) bool {
	for i, value := range values {
		if value < choices[i].low || value > choices[i].high {
			return false
		}
	}
	return true
}
