package tablegen

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/internal/table"
)

type symbol = uint16

// A grammar is a list of values written with symbols, each of which stands for
// one value or for a pair of earlier symbols.
type grammar struct {
	rules []rule // by symbol
	text  []symbol
}

type rule struct {
	left, right symbol // or the value and table.Leaf
	span        int
}

// A compressor makes grammars by Re-Pair. It is kept for the sake of its large array.
type compressor struct {
	counts [1 << (2 * table.SymbolBits)]int32 // by pair; all zero between rounds
	seen   []pair
}

type pair uint32

func newPair(left, right symbol) pair { return pair(left)<<table.SymbolBits | pair(right) }

func (p pair) halves() (left, right symbol) {
	return symbol(p >> table.SymbolBits), symbol(p & table.Leaf)
}

// minUses is about how often a symbol must be used to pay for its rule.
const minUses = 10

// grammar replaces frequent pairs by new symbols until none is seen minUses times.
func (p *compressor) grammar(values []byte) grammar {
	g := grammar{text: make([]symbol, len(values))}
	var leaves [256]symbol // each one above the value's symbol
	for i, value := range values {
		if leaves[value] == 0 {
			g.rules = append(g.rules, rule{symbol(value), table.Leaf, 1})
			leaves[value] = symbol(len(g.rules))
		}
		g.text[i] = leaves[value] - 1
	}
	for {
		known := len(g.rules)
		p.addRules(&g, p.frequentPairs(&g))
		if len(g.rules) == known {
			return g
		}
		g.rewrite(known)
	}
}

// frequentPairs returns the pairs that are nearly as frequent as any, best first.
func (p *compressor) frequentPairs(g *grammar) (frequent []pair) {
	p.seen = p.seen[:0]
	var last pair
	for i := 1; i < len(g.text); i++ {
		next := newPair(g.text[i-1], g.text[i])
		if next == last && i > 1 {
			last = ^pair(0) // in a run, only every other pair can be replaced
			continue
		}
		if p.counts[next] == 0 {
			p.seen = append(p.seen, next)
		}
		p.counts[next]++
		last = next
	}
	var most int32
	for _, candidate := range p.seen {
		if left, right := candidate.halves(); p.counts[candidate] >= minUses && g.rules[left].span+g.rules[right].span <= table.MaxSpan {
			frequent, most = append(frequent, candidate), max(most, p.counts[candidate])
		}
	}
	frequent = slices.DeleteFunc(frequent, func(candidate pair) bool { return p.counts[candidate] < most/2 })
	slices.SortFunc(frequent, func(a, b pair) int { return cmp.Or(cmp.Compare(p.counts[b], p.counts[a]), cmp.Compare(a, b)) })
	for _, counted := range p.seen {
		p.counts[counted] = 0
	}
	return frequent
}

// addRules takes the pairs that cannot overlap a better one.
func (p *compressor) addRules(g *grammar, pairs []pair) {
	var isLeft, isRight [table.Leaf]bool
	for _, candidate := range pairs {
		left, right := candidate.halves()
		if !isRight[left] && !isLeft[right] && len(g.rules) < table.Leaf {
			isLeft[left], isRight[right] = true, true
			g.rules = append(g.rules, rule{left, right, g.rules[left].span + g.rules[right].span})
		}
	}
}

// rewrite uses the rules from first on wherever they fit.
func (g *grammar) rewrite(first int) {
	var byLeft [table.Leaf][]symbol
	for s := first; s < len(g.rules); s++ {
		byLeft[g.rules[s].left] = append(byLeft[g.rules[s].left], symbol(s))
	}
	text := g.text[:0]
	for i := 0; i < len(g.text); i++ {
		next := g.text[i]
		for _, s := range byLeft[next] {
			if i+1 < len(g.text) && g.rules[s].right == g.text[i+1] {
				next, i = s, i+1
				break
			}
		}
		text = append(text, next)
	}
	g.text = text
}
