package tablegen

import (
	"math"

	"github.com/dchess/dchess/engine/internal/table"
)

// A valueRange is the values that a table may hold for one position. The wider it
// is, the better the table packs.
type valueRange struct{ low, high byte }

var dontCare = valueRange{0, math.MaxUint8}

// rangeFor says what a table of some kind must hold for a legal position.
func rangeFor(kind table.Kind, c cell) valueRange {
	switch result := byte(c.score.sign() + 1); {
	case c.noMoves, kind != table.WDL && c.score <= 0, kind == table.DTZ && c.zeroing > 0:
		return dontCare
	case kind != table.WDL:
		distance := byte(c.score.distance()) &^ table.OmittedBit
		return valueRange{distance, distance}
	case c.noisy.sign() == c.score.sign():
		return valueRange{0, result}
	default:
		return valueRange{result, result}
	}
}

// chooseRuns picks the values that make the longest runs.
func chooseRuns(ranges []valueRange) []byte {
	values := make([]byte, len(ranges))
	for start := 0; start < len(ranges); {
		run, end := dontCare, start
		for ; end < len(ranges) && ranges[end].low <= run.high && ranges[end].high >= run.low; end++ {
			run = valueRange{max(run.low, ranges[end].low), min(run.high, ranges[end].high)}
		}
		for ; start < end; start++ {
			values[start] = run.low
		}
	}
	return values
}
