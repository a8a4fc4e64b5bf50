package review

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
)

// A Summary adds up one side's moves. Its maps are never nil, and hold only what occurred.
type Summary struct {
	// Judgements counts the moves, by [Judgement].
	Judgements [Blunder + 1]int
	Labels     map[Label]int
	Causes     map[Cause]int
	// Motifs counts the tactics that were allowed or missed.
	Motifs   map[string]int
	Accuracy map[Phase]float64
	// TurningPoints are the side's worst few mistakes among those that changed
	// who stood better, as half-moves counted from 1, in order.
	TurningPoints []int
	// KeyMoments are the side's few mistakes that there is most to learn from, by [Move.AvoidableLoss], the greatest first.
	KeyMoments []int
}

const maxMoments = 3

// summarise returns a side's summary, and its accuracy over the whole game.
func (r *reviewer) summarise(moves []Move, side chess.Colour) (Summary, float64) {
	sum := Summary{Labels: map[Label]int{}, Causes: map[Cause]int{}, Motifs: map[string]int{}, Accuracy: map[Phase]float64{}}
	var all []float64
	byPhase := map[Phase][]float64{}
	for ply, m := range moves {
		t := r.turn(ply)
		if t.mover() != side {
			continue
		}
		sum.count(&m)
		if t.isChoice() {
			all, byPhase[m.Phase] = append(all, m.countedLoss()), append(byPhase[m.Phase], m.countedLoss())
		}
		if m.Judgement >= Mistake {
			sum.KeyMoments = append(sum.KeyMoments, ply+1)
		}
		if m.Judgement >= Mistake && analysis.Standing(t.before.Score) != analysis.Standing(t.score()) {
			sum.TurningPoints = append(sum.TurningPoints, ply+1)
		}
	}
	for phase, losses := range byPhase {
		sum.Accuracy[phase] = accuracy(losses)
	}
	sum.KeyMoments = greatest(sum.KeyMoments, func(ply int) float64 { return moves[ply-1].AvoidableLoss() })
	sum.TurningPoints = greatest(sum.TurningPoints, func(ply int) float64 { return moves[ply-1].Loss })
	slices.Sort(sum.TurningPoints)
	return sum, accuracy(all)
}

func greatest(plies []int, size func(ply int) float64) []int {
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(size(b), size(a)) })
	return plies[:min(len(plies), maxMoments)]
}

// AvoidableLoss is the winning chance that a person of the mover's rating could expect to have kept.
func (m *Move) AvoidableLoss() float64 { return m.Loss * m.Avoidable }

func (s *Summary) count(m *Move) {
	s.Judgements[m.Judgement]++
	if m.Label != "" {
		s.Labels[m.Label]++
	}
	if m.Cause != "" {
		s.Causes[m.Cause]++
	}
	for _, motif := range m.Motifs {
		s.Motifs[string(motif.Name)]++
	}
}

// countedLoss is the loss that counts against accuracy: for a fault, never less than an inaccuracy's.
func (m *Move) countedLoss() float64 {
	if m.Judgement >= Inaccuracy {
		return max(m.Loss, inaccuracyLoss)
	}
	return m.Loss
}
