package review

import (
	"math"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
)

// Judgement grades a move by the winning chance that it gave away.
type Judgement uint8

// The judgements, from best to worst.
const (
	Best Judgement = iota
	Good
	Inaccuracy
	Mistake
	Blunder
)

// String returns the judgement's name in lower case.
func (j Judgement) String() string {
	return [...]string{"best", "good", "inaccuracy", "mistake", "blunder"}[min(j, Blunder)]
}

// The least winning chance lost, out of 1, for each fault. Lichess draws the lines at 0.05, 0.10
// and 0.15, but its scores are larger than ours for the same advantage.
const (
	inaccuracyLoss = 0.04
	mistakeLoss    = 0.06
	blunderLoss    = 0.14
)

// decidedScore is a lead that seldom slips. A move that changes nothing about it is no blunder,
// and in a game that is lost outright it is no mistake either.
const decidedScore = 350

// isChoice reports whether the mover had a decision to be judged on.
func (t turn) isChoice() bool { return t.played != chess.NullMove && t.before.CountMoves() > 1 }

// loss returns the winning chance that the move gave away.
func (t turn) loss() float64 {
	if !t.isChoice() || t.played == t.before.PV[0] || t.score() >= analysis.Won {
		return 0
	}
	const places = 1e4
	return max(math.Round(places*(t.before.Score.WinChance()-t.score().WinChance()))/places, 0)
}

func (t turn) judgement() Judgement {
	switch loss := t.loss(); {
	case t.played == t.before.PV[0], t.after.Lost:
		return Best
	case loss >= blunderLoss && t.before.Score > -decidedScore && t.score() < decidedScore:
		return Blunder
	case loss >= mistakeLoss && t.before.Score > -analysis.Won:
		return Mistake
	case loss >= inaccuracyLoss:
		return Inaccuracy
	}
	return Good
}

const (
	// halvingLoss is the winning chance lost that halves a move's accuracy.
	halvingLoss = 0.15
	// accuracyFloor stops one move from sinking the harmonic mean to nothing.
	accuracyFloor = 10
)

// accuracy lies halfway between the mean of the moves' accuracies and their
// harmonic mean, in which one blunder outweighs many easy moves. It has one decimal.
func accuracy(losses []float64) float64 {
	if len(losses) == 0 {
		return 100
	}
	var sum, reciprocals float64
	for _, loss := range losses {
		// Whole numbers hide the last bits of Exp2, which differ between processors.
		each := math.Round(100 * math.Exp2(-loss/halvingLoss))
		sum += each
		reciprocals += 1 / max(each, accuracyFloor)
	}
	count := float64(len(losses))
	return math.Round((sum/count+count/reciprocals)*5) / 10
}
