package tune

import (
	"math"
	"math/rand/v2"
)

// Tuner is simultaneous perturbation (SPSA). Each round nudges every number up
// or down at once, plays that engine against the one with the opposite nudges,
// and moves toward the winner. It is all that must be kept to continue.
type Tuner struct {
	Round int
	Dials []Dial
}

// Dial is a number being tuned.
type Dial struct {
	Name         string
	Value, Nudge float64
}

// Each game won moves the numbers by this share of their nudges at the start.
// It falls in a line to a tenth of that.
const firstRate = 0.02

// New starts from the numbers' present values. Each is nudged by that share of itself, and by at least 1.
func New(numbers []Number, nudgeShare float64) *Tuner {
	t := new(Tuner)
	for _, n := range numbers {
		t.Dials = append(t.Dials, Dial{n.Name, float64(n.Value), max(float64(n.Value)*nudgeShare, 1)})
	}
	return t
}

// Numbers returns the best values so far.
func (t *Tuner) Numbers() []Number {
	return t.nudged(make([]float64, len(t.Dials)), 0)
}

// nudged keeps every number at 1 or more, as some are divisors.
func (t *Tuner) nudged(nudges []float64, direction float64) []Number {
	numbers := make([]Number, len(t.Dials))
	for i, d := range t.Dials {
		numbers[i] = Number{d.Name, max(int(math.Round(d.Value+direction*nudges[i])), 1)}
	}
	return numbers
}

// Step plays one of so many rounds. play returns the first engine's wins less its losses.
func (t *Tuner) Step(rounds int, play func(first, second []Number) (lead int, err error)) error {
	random, nudges := rand.New(rand.NewPCG(uint64(t.Round), 1)), make([]float64, len(t.Dials))
	for i, d := range t.Dials {
		nudges[i] = d.Nudge * float64(2*random.IntN(2)-1)
	}
	lead, err := play(t.nudged(nudges, 1), t.nudged(nudges, -1))
	if err != nil {
		return err
	}
	rate := firstRate * (1 - 0.9*float64(t.Round)/float64(rounds))
	for i := range t.Dials {
		t.Dials[i].Value = max(t.Dials[i].Value+rate*float64(lead)*nudges[i], 1)
	}
	t.Round++
	return nil
}
