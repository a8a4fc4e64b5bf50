package review

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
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
}

const maxTurningPoints = 3

// summarise returns a side's summary, and its accuracy over the whole game.
func (s *study) summarise(moves []Move, side chess.Colour) (Summary, float64) {
	sum := Summary{Labels: map[Label]int{}, Causes: map[Cause]int{}, Motifs: map[string]int{}, Accuracy: map[Phase]float64{}}
	var all []float64
	byPhase := map[Phase][]float64{}
	for ply, m := range moves {
		t := s.turn(ply)
		if t.mover() != side {
			continue
		}
		sum.count(&m)
		if t.isChoice() {
			all, byPhase[m.Phase] = append(all, m.blame()), append(byPhase[m.Phase], m.blame())
		}
		if m.Judgement >= Mistake && standing(t.before.score) != standing(-t.after.score) {
			sum.TurningPoints = append(sum.TurningPoints, ply+1)
		}
	}
	for phase, losses := range byPhase {
		sum.Accuracy[phase] = accuracy(losses)
	}
	slices.SortStableFunc(sum.TurningPoints, func(a, b int) int { return cmp.Compare(moves[b-1].Loss, moves[a-1].Loss) })
	sum.TurningPoints = sum.TurningPoints[:min(len(sum.TurningPoints), maxTurningPoints)]
	slices.Sort(sum.TurningPoints)
	return sum, accuracy(all)
}

func (s *Summary) count(m *Move) {
	s.Judgements[m.Judgement]++
	if m.Label != "" {
		s.Labels[m.Label]++
	}
	if m.Cause != "" {
		s.Causes[m.Cause]++
	}
	for _, motif := range m.Motifs {
		s.Motifs[motif.Name]++
	}
}

// blame is the loss that counts against accuracy: for a fault, never less than an inaccuracy's.
func (m *Move) blame() float64 {
	if m.Judgement >= Inaccuracy {
		return max(m.Loss, inaccuracyLoss)
	}
	return m.Loss
}

// clearLead is in centipawns: a winning chance of about two in three.
const clearLead = 180

// standing returns 1 for a side that is clearly better, -1 for one that is clearly worse, or else 0.
func standing(score search.Score) int { return max(min(int(score)/clearLead, 1), -1) }
