package match

import (
	"fmt"
	"math"
)

// Results is the first engine's results.
type Results struct {
	Wins, Draws, Losses int
	// pairs counts the openings by the half-points that their two games gave.
	// The two are not independent, so errors are worked out from the pairs.
	pairs [5]int
}

// add takes the half-points of both games of an opening.
func (t *Results) add(first, second int) {
	t.pairs[first+second]++
	for _, halfPoints := range [2]int{first, second} {
		*[3]*int{&t.Losses, &t.Draws, &t.Wins}[halfPoints]++
	}
}

// Games returns the number played.
func (t Results) Games() int { return t.Wins + t.Draws + t.Losses }

// Score returns the share of the points, from 0 to 1.
func (t Results) Score() float64 { return (float64(t.Wins) + float64(t.Draws)/2) / float64(t.Games()) }

// variance returns that of Score.
func (t Results) variance() (sum float64) {
	for halfPoints, count := range t.pairs {
		off := float64(halfPoints)/4 - t.Score()
		sum += float64(count) * off * off
	}
	pairs := float64(t.Games() / 2)
	return sum / pairs / pairs
}

// Elo returns the rating difference and half the width of its 95% interval.
func (t Results) Elo() (difference, margin float64) {
	reach := 1.96 * math.Sqrt(t.variance())
	return elo(t.Score()), (elo(t.Score()+reach) - elo(t.Score()-reach)) / 2
}

func (t Results) String() string {
	difference, margin := t.Elo()
	return fmt.Sprintf("%d games, +%d =%d -%d, %.1f%%, Elo %+.0f ± %.0f",
		t.Games(), t.Wins, t.Draws, t.Losses, 100*t.Score(), difference, margin)
}

func elo(score float64) float64 {
	const nearly = 0.999 // a clean sweep has no finite rating
	score = min(max(score, 1-nearly), nearly)
	return 400 * math.Log10(score/(1-score))
}

func expectedScore(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// SPRT is a sequential test of whether the first engine is High Elo ahead or
// only Low, wrong at most one time in twenty either way.
type SPRT struct{ Low, High float64 }

// Bound is the log-likelihood ratio that decides an SPRT: ln(0.95 / 0.05).
const Bound = 2.944

// minTestGames must be played before their variance is worth trusting.
const minTestGames = 40

// Ratio returns the log-likelihood ratio, by the normal approximation.
func (test SPRT) Ratio(t Results) float64 {
	if t.Games() < minTestGames {
		return 0
	}
	// Identical pairs have no variance; grant that of one pair a half-point off.
	pairs := float64(t.Games() / 2)
	variance := max(t.variance(), 1/(16*pairs*pairs))
	low, high := expectedScore(test.Low), expectedScore(test.High)
	return (high - low) * (2*t.Score() - low - high) / (2 * variance)
}
