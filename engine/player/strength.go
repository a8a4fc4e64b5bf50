package player

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/human"
)

// MaxLevel is full strength. The weakest level is 1.
const MaxLevel = 10

// The Lichess ratings that the AI can play at.
const (
	MinElo = 600
	MaxElo = 2600
)

// The first humanLevels are ratings, levelStep apart from [MinElo].
const (
	humanLevels = 7
	levelStep   = 300
)

var descriptions = [MaxLevel]string{
	"A beginner, who leaves pieces hanging and overlooks mates.",
	"A novice, who takes what is offered but misses simple threats.",
	"A casual player, who develops soundly and falls for short tactics.",
	"A regular player, who never misses a mate in one and finishes won games.",
	"A club player, who punishes loose moves.",
	"A strong club player, who seldom blunders.",
	"An expert, who wins by small advantages.",
	"The engine at a glance, which is already beyond nearly every person.",
	"The engine with a little time to think.",
	"The engine at full strength.",
}

// Strength is how well the AI plays: as a person of some rating, or above
// that as the engine. The zero Strength is level 1.
type Strength struct {
	// index is the level less one, and aboveMin the rating less [MinElo].
	index, aboveMin int
}

// AtLevel returns a level's strength. A level out of range is taken as the nearest one.
func AtLevel(level int) Strength {
	if level = min(max(level, 1), MaxLevel); level > humanLevels {
		return Strength{index: level - 1}
	}
	return AtElo(MinElo + (level-1)*levelStep)
}

// AtElo returns the strength of a person with that Lichess rating. A rating out
// of range is taken as the nearest one.
func AtElo(elo int) Strength {
	aboveMin := min(max(elo, MinElo), MaxElo) - MinElo
	return Strength{min((aboveMin+levelStep/2)/levelStep, humanLevels-1), aboveMin}
}

// Ladder returns the levels, weakest first.
func Ladder() []Strength {
	ladder := make([]Strength, MaxLevel)
	for i := range ladder {
		ladder[i] = AtLevel(i + 1)
	}
	return ladder
}

// Level returns the nearest level.
func (s Strength) Level() int { return s.index + 1 }

// Elo returns the rating, or 0 above the range of people.
func (s Strength) Elo() int {
	if s.Level() > humanLevels {
		return 0
	}
	return MinElo + s.aboveMin
}

// Description says in a sentence how the nearest level plays.
func (s Strength) Description() string { return descriptions[s.index] }

// rankNodes allows for [human.Rank] in a position with many moves and much to capture.
const rankNodes = 2000

// Nodes returns about the most positions that one move, or [Chances], looks at: a measure of its cost.
func (s Strength) Nodes() int {
	if s.Elo() == 0 {
		return engineLevels[s.index-humanLevels].nodes
	}
	return rankNodes + max(human.ParamsAt(s.Elo(), chess.Standard).Nodes, human.FinishingNodes)
}
