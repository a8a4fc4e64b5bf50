package tune_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/lab/internal/tune"
)

func TestNumbersAreReadAndRewritten(t *testing.T) {
	const source tune.Source = "package search\n\nconst unit = 8\n\nconst (\n\tlead    = 10 // why\n\tleading = 40\n\tderived = unit / 4\n)\n"
	if got := source.Numbers(); !slices.Equal(got, []tune.Number{{"lead", 10}, {"leading", 40}}) {
		t.Errorf("got %v", got)
	}
	const want = "package search\n\nconst unit = 8\n\nconst (\n\tlead    = 125 // why\n\tleading = 40\n\tderived = unit / 4\n)\n"
	if got, err := source.With([]tune.Number{{"lead", 125}}); err != nil || string(got) != want {
		t.Errorf("got %s, error %v", got, err)
	}
}

func TestTheBestValuesAreFoundThroughNoise(t *testing.T) {
	const rounds, games = 4000, 8
	best := []float64{150, 600, 30}
	strength := func(numbers []tune.Number) (sum float64) {
		for i, n := range numbers {
			sum -= math.Pow(float64(n.Value)/best[i]-1, 2)
		}
		return sum
	}
	tuner, random := tune.New([]tune.Number{{"low", 100}, {"high", 900}, {"right", 30}}, 0.15), rand.New(rand.NewPCG(1, 2))
	for tuner.Round < rounds {
		if err := tuner.Step(rounds, func(first, second []tune.Number) (lead int, _ error) {
			for range games {
				if lead--; random.Float64() < 0.5+(strength(first)-strength(second))/2 {
					lead += 2
				}
			}
			return lead, nil
		}); err != nil {
			t.Fatal(err)
		}
	}
	for i, n := range tuner.Numbers() {
		if math.Abs(float64(n.Value)/best[i]-1) > 0.12 {
			t.Errorf("%s ended at %d, far from %v", n.Name, n.Value, best[i])
		}
	}
}
