package tablegen

import (
	"math"

	"github.com/dchess/dchess/engine/internal/table"
)

// A choice is the values that a table may hold for one position. The wider it
// is, the better the table packs.
type choice struct{ low, high byte }

var anything = choice{0, math.MaxUint8}

// choiceFor says what a table of some kind must hold for a legal position.
func choiceFor(kind table.Kind, c cell) choice {
	switch result := byte(c.score.sign() + 1); {
	case c.stuck, kind != table.Results && c.score <= 0, kind == table.Distances && c.exit > 0:
		return anything
	case kind != table.Results:
		distance := byte(c.score.distance()) &^ table.OmittedBit
		return choice{distance, distance}
	case c.noisy.sign() == c.score.sign():
		return choice{0, result}
	default:
		return choice{result, result}
	}
}

// chooseRuns picks the values that make the longest runs.
func chooseRuns(choices []choice) []byte {
	values := make([]byte, len(choices))
	for start := 0; start < len(choices); {
		run, end := anything, start
		for ; end < len(choices) && choices[end].low <= run.high && choices[end].high >= run.low; end++ {
			run = choice{max(run.low, choices[end].low), min(run.high, choices[end].high)}
		}
		for ; start < end; start++ {
			values[start] = run.low
		}
	}
	return values
}
