package tablegen

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/table"
)

// A source is one side of a solved ending, as a table sees it: with White to move.
type source struct {
	kind     table.Kind
	material material
	ending   *ending
	turn     chess.Colour // in the ending
}

func (s *solver) source(kind table.Kind, m material) source {
	if m.isSolvedSwapped() {
		return source{kind, m, s.ending(m.swapped()), chess.Black}
	}
	return source{kind, m, s.ending(m), chess.White}
}

// longest returns the greatest distance of a win or a loss.
func (s *source) longest() (plies int) {
	for _, c := range s.ending.cells[s.turn] {
		if c.score != none && c.score != 0 {
			plies = max(plies, c.score.distance())
		}
	}
	return plies
}

// isNeeded reports whether any position needs a value.
func (s *source) isNeeded() bool {
	return slices.ContainsFunc(s.ending.cells[s.turn], func(c cell) bool { return c.score != none && rangeFor(s.kind, c) != dontCare })
}

// appendRanges adds those of the indexes from first up to end.
func (s *source) appendRanges(ranges []valueRange, layout *table.Layout, first, end int) []valueRange {
	for index := first; index < end; index++ {
		next := dontCare
		if squares, ok := layout.Squares(index); ok {
			b := board{men: layout.Men, squares: squares}
			if s.turn == chess.Black {
				b = b.swapped()
			}
			if c := s.ending.at(newNode(b.arranged(s.ending.layout.Men), s.turn)); c.score != none {
				next = rangeFor(s.kind, *c)
			}
		}
		ranges = append(ranges, next)
	}
	return ranges
}

// blockSize trades the time to read a value against the size of the list of blocks.
const blockSize = 96

// pack returns a table in the order of men that suits it best.
func (p *compressor) pack(s source) []byte {
	layout := table.NewLayout(p.bestOrder(s))
	ranges := s.appendRanges(nil, &layout, 0, layout.Size())
	g := p.grammar(chooseRuns(ranges))
	g.reparse(ranges)
	return g.encode(layout.Men, s.longest(), blockSize)
}

// bestOrder packs a sample in each order, as the sizes differ severalfold.
func (p *compressor) bestOrder(s source) (best table.Men) {
	const samples, sampleSize = 37, 64 * 64
	least := -1
	for _, men := range orders(s.material.men(), 0) {
		layout := table.NewLayout(men)
		var ranges []valueRange
		for i := range samples {
			first := i * (layout.Size() / sampleSize) / samples * sampleSize
			ranges = s.appendRanges(ranges, &layout, first, first+sampleSize)
		}
		g := p.grammar(chooseRuns(ranges))
		if size := len(g.encode(men, 0, blockSize)); least < 0 || size < least {
			best, least = men, size
		}
	}
	return best
}

// orders returns the different ways to arrange the men from one on. An absent man stays first.
func orders(men table.Men, from int) (all []table.Men) {
	if from == len(men) {
		return []table.Men{men}
	}
	for i := from; i < len(men); i++ {
		if i == from || men[from] != chess.NoPiece && !slices.Contains(men[from:i], men[i]) {
			swapped := men
			swapped[from], swapped[i] = men[i], men[from]
			all = append(all, orders(swapped, from+1)...)
		}
	}
	return all
}
