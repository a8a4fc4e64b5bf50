package tune

import (
	"math"
	"math/rand/v2"
)

// Tuner is simultaneous perturbation (SPSA). Each round moves every number up
// or down at once, plays that engine against the one with the opposite perturbations,
// and moves toward the winner. It is all that must be kept to continue.
type Tuner struct {
	Round      int
	Parameters []Parameter
}

// Parameter is a number being tuned.
type Parameter struct {
	Name                string
	Value, Perturbation float64
}

// Each game won moves the numbers by this share of their perturbations at the start.
// It falls in a line to a tenth of that.
const firstRate = 0.02

// New starts from the numbers' present values. Each is perturbed by that share of itself, and by at least 1.
func New(numbers []Number, share float64) *Tuner {
	t := new(Tuner)
	for _, n := range numbers {
		t.Parameters = append(t.Parameters, Parameter{n.Name, float64(n.Value), max(float64(n.Value)*share, 1)})
	}
	return t
}

// Numbers returns the best values so far.
func (t *Tuner) Numbers() []Number {
	return t.perturbed(make([]float64, len(t.Parameters)), 0)
}

// perturbed keeps every number at 1 or more, as some are divisors.
func (t *Tuner) perturbed(perturbations []float64, direction float64) []Number {
	numbers := make([]Number, len(t.Parameters))
	for i, d := range t.Parameters {
		numbers[i] = Number{d.Name, max(int(math.Round(d.Value+direction*perturbations[i])), 1)}
	}
	return numbers
}

// Step plays one of so many rounds. play returns the first engine's wins less its losses.
func (t *Tuner) Step(rounds int, play func(first, second []Number) (lead int, err error)) error {
	random, perturbations := rand.New(rand.NewPCG(uint64(t.Round), 1)), make([]float64, len(t.Parameters))
	for i, d := range t.Parameters {
		perturbations[i] = d.Perturbation * float64(2*random.IntN(2)-1)
	}
	lead, err := play(t.perturbed(perturbations, 1), t.perturbed(perturbations, -1))
	if err != nil {
		return err
	}
	rate := firstRate * (1 - 0.9*float64(t.Round)/float64(rounds))
	for i := range t.Parameters {
		t.Parameters[i].Value = max(t.Parameters[i].Value+rate*float64(lead)*perturbations[i], 1)
	}
	t.Round++
	return nil
}
