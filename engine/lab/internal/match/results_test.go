package match

import (
	"math"
	"testing"
)

func resultsOf(repeats int, pairs ...[2]int) (t Results) {
	for range repeats {
		for _, pair := range pairs {
			t.add(pair[0], pair[1])
		}
	}
	return t
}

func TestEloAndItsError(t *testing.T) {
	// Pair scores of 1 and 1/2 have a deviation of 1/4, so 100 of them err by 0.025.
	if got := resultsOf(50, [2]int{2, 2}, [2]int{1, 1}).String(); got != "200 games, +100 =100 -0, 75.0%, Elo +191 ± 46" {
		t.Errorf("got %s", got)
	}
	// An opening that White always wins says nothing about the players.
	if difference, margin := resultsOf(50, [2]int{2, 0}).Elo(); difference != 0 || margin != 0 {
		t.Errorf("got %v ± %v", difference, margin)
	}
}

func TestSequentialTest(t *testing.T) {
	test, won, lost := SPRT{Low: 0, High: 20}, [2]int{2, 1}, [2]int{0, 1}
	if ratio := test.Ratio(resultsOf(100, won, won, lost)); ratio < Bound {
		t.Errorf("a clear lead gives %v", ratio)
	}
	if ratio := test.Ratio(resultsOf(300, won, lost)); ratio > -Bound {
		t.Errorf("a long tie gives %v", ratio)
	}
	if ratio := test.Ratio(resultsOf(15, won, lost)); math.Abs(ratio) > 1 {
		t.Errorf("a short tie gives %v", ratio)
	}
}
